### Model-written.

## Home

home-play = Spielen
home-resume = Weiter
say-nose = Die kleinste Nase fängt an. Wer hat die kleinste Nase?
home-who-begins = Wer fängt an?
say-begins-first = { $who } beginnt
say-draw-lots = Auslosen
home-flat = Flach auf dem Tisch
say-flat = Legt das Tablet flach hin und setzt euch gegenüber!
say-side-by-side = Setzt euch nebeneinander!
home-online = Online spielen
home-garden = Mein Garten
home-menu = Menü
home-go = Startseite
kind = Welches Spiel?
kind-short = Kurzes Spiel
kind-whole = Ganzes Spiel
kind-together = Gemeinsam
say-kind-short = Ein kurzes Rennen um { word-carrots }!
say-kind-whole = Das große Rennen um alle Karotten!
say-kind-together = Alle zusammen! { word-carrots }, bevor der Gärtner kommt.
seat-role-child = Kind
seat-role-computer = Computer
seat-role-off = Schläft
seat-awake = Wach
seat-more = Name und Stufe
say-woken = Guten Morgen, { $who }! Spielt ein Kind diesen Hasen? Dann tippe auf den Roboter.
say-to-bed = Gute Nacht, { $who }!
say-two-needed = Wir brauchen zwei Hasen. Weck erst einen anderen!
