### Model-written.

## Home

home-play = Spelen
home-resume = Verder
home-who-begins = Wie begint?
home-flat = Plat op tafel
home-online = Online spelen
home-garden = Mijn tuin
home-menu = Menu
home-go = Beginscherm
kind = Welk spel?
kind-short = Kort spel
kind-whole = Heel spel
kind-together = Samen
seat-role-child = Kind
seat-role-computer = Computer
seat-role-off = Slaapt
seat-awake = Wakker
seat-more = Naam en niveau
