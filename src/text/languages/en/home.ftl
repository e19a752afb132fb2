## Home

home-play = Play
home-resume = Continue
say-nose = The smallest nose goes first. Who has the smallest nose?
home-who-begins = Who goes first?
say-begins-first = { $who } begins
say-draw-lots = Draw lots
home-flat = Flat on the table
say-flat = Lay the tablet flat, and sit opposite each other!
say-side-by-side = Sit side by side!
home-online = Play online
home-garden = My garden
home-menu = Menu
home-go = Home
kind = Which game?
kind-short = Short game
kind-whole = Whole game
kind-together = Together
# $n: 5..5
say-kind-short = A short race, for { word-carrots }!
say-kind-whole = The big race, for all the carrots!
# $n: 10..10
say-kind-together = All together! { word-carrots } before the gardener comes.
seat-role-child = Child
seat-role-computer = Computer
seat-role-off = Asleep
seat-awake = Awake
seat-more = Name and level
# A rabbit wakes as the computer’s, with a robot on its sign.
say-woken = Good morning, { $who }! Is a child playing this rabbit? Then tap the robot.
say-to-bed = Good night, { $who }!
say-two-needed = We need two rabbits. Wake another one first!
