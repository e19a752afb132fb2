## Home

home-play = Play
home-resume = Continue
home-nose = The smallest nose goes first. Who has the smallest nose?
home-who-begins = Who goes first?
home-begins = { $who } begins
home-draw = Draw lots
home-online = Play online
home-garden = My garden
home-menu = Menu
home-go = Home
kind = Which game?
kind-short = Short game
kind-whole = Whole game
kind-together = Together
kind-short-told = A short race, for { word-carrots }!
kind-whole-told = The big race, for { word-carrots }!
kind-together-told = All together! { word-carrots } before the gardener comes.
seat-role-child = Child
seat-role-computer = Computer
seat-role-off = Asleep
seat-awake = Awake
seat-more = Name and level
# These are spoken on the home screen. A rabbit wakes as the computer’s, with a robot on its sign.
seat-woken = Good morning, { $who }! Is a child playing this rabbit? Then tap the robot.
seat-to-bed = Good night, { $who }!
seat-needed = We need two rabbits. Wake another one first!
