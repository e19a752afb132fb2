### Model-written.

## Home

home-play = Spelen
home-resume = Verder
home-nose = De kleinste neus mag beginnen. Wie heeft de kleinste neus?
home-who-begins = Wie begint?
home-begins = { $who } begint
home-draw = Loten
home-online = Online spelen
home-garden = Mijn tuin
home-menu = Menu
home-go = Beginscherm
kind = Welk spel?
kind-short = Kort spel
kind-whole = Heel spel
kind-together = Samen
kind-short-told = Een korte race, om { word-carrots }!
kind-whole-told = De grote race, om { word-carrots }!
kind-together-told = Allemaal samen! { word-carrots } voordat de tuinman komt.
seat-role-child = Kind
seat-role-computer = Computer
seat-role-off = Slaapt
seat-awake = Wakker
seat-more = Naam en niveau
seat-woken = Goedemorgen, { $who }! Speelt een kind met dit konijn? Tik dan op de robot.
seat-to-bed = Welterusten, { $who }!
seat-needed = We hebben twee konijnen nodig. Maak eerst een ander wakker!
