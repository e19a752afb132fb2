### Model-written.

## Home

home-play = Spelen
home-resume = Verder
say-nose = De kleinste neus mag beginnen. Wie heeft de kleinste neus?
home-who-begins = Wie begint?
say-begins-first = { $who } begint
say-draw-lots = Loten
home-flat = Plat op tafel
say-flat = Leg de tablet plat en ga tegenover elkaar zitten!
say-side-by-side = Ga naast elkaar zitten!
home-online = Online spelen
home-garden = Mijn tuin
home-menu = Menu
home-go = Beginscherm
kind = Welk spel?
kind-short = Kort spel
kind-whole = Heel spel
kind-together = Samen
say-kind-short = Een korte race, om { word-carrots }!
say-kind-whole = De grote race, om alle wortels!
say-kind-together = Allemaal samen! { word-carrots } voordat de tuinman komt.
seat-role-child = Kind
seat-role-computer = Computer
seat-role-off = Slaapt
seat-awake = Wakker
seat-more = Naam en niveau
say-woken = Goedemorgen, { $who }! Speelt een kind met dit konijn? Tik dan op de robot.
say-to-bed = Welterusten, { $who }!
say-two-needed = We hebben twee konijnen nodig. Maak eerst een ander wakker!
