### Model-written.

## Home

home-play = Spielen
home-resume = Weiter
home-nose = Die kleinste Nase fängt an. Wer hat die kleinste Nase?
home-who-begins = Wer fängt an?
home-begins = { $who } beginnt
home-draw = Auslosen
home-online = Online spielen
home-garden = Mein Garten
home-menu = Menü
home-go = Startseite
kind = Welches Spiel?
kind-short = Kurzes Spiel
kind-whole = Ganzes Spiel
kind-together = Gemeinsam
kind-short-told = Ein kurzes Rennen um { word-carrots }!
kind-whole-told = Das große Rennen um { word-carrots }!
kind-together-told = Alle zusammen! { word-carrots }, bevor der Gärtner kommt.
seat-role-child = Kind
seat-role-computer = Computer
seat-role-off = Schläft
seat-awake = Wach
seat-more = Name und Stufe
seat-woken = Guten Morgen, { $who }! Spielt ein Kind diesen Hasen? Dann tippe auf den Roboter.
seat-to-bed = Gute Nacht, { $who }!
seat-needed = Wir brauchen zwei Hasen. Weck erst einen anderen!
