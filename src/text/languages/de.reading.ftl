### Model-written. It goes on from de.ftl.

## Files that cannot be opened

file-title = Diese Datei lässt sich nicht öffnen.
file-too-large = Sie ist größer als 1 MB.
file-empty = Sie ist leer.
file-encoding = Zeile { $place } ist kein UTF-8-Text.
file-syntax = Zeile { $place } ist kein gültiges JSON.
file-not-a-record = Sie enthält kein Hasenrennen.
file-later-format = Sie stammt aus einer neueren Version des Spiels.
file-rules = Ihre Hausregeln sind fehlerhaft.
file-players = Ihre Liste der Mitspielenden ist fehlerhaft.
file-cards = Ihre Karten sind fehlerhaft.
file-action = Schritt { $place } ist nicht erlaubt.

## The rules

rules-title = So geht das Spiel
rules-flip = Dreh eine Karte um. Dort starten alle Hasen.
rules-twin = Finde ihren gelben Zwilling. Dort wächst die Karotte.
rules-roll = Wirf einen Würfel oder zwei. Hopple so viele Karten weit, links- oder rechtsherum.
rules-again = Landest du auf der Karte eines anderen Hasen, darfst du noch mal würfeln.
rules-carrot = Landest du genau auf der Karotte, gehört sie dir. Dreh die Karte um und finde den Zwilling.
rules-lucky = Du sitzt schon auf dem neuen Zwilling? Dann bekommst du eine Glückskarotte!
rules-end = Sind alle { $n } Karotten verteilt, gewinnt, wer die meisten hat.
rules-house = Hausregeln
rules-short = Kurzes Spiel: Leg nur { word-carrots } in die Mitte. Sind sie weg, ist das Spiel sofort zu Ende.
rules-together = Gemeinsam: Leg { word-carrots } in die Mitte. Alle kommen in einen Korb. Ist er voll, gewinnen alle.
rules-gardener = Endet dein Sprung allein auf einer orangen Karte, geht der Gärtner einen Stein weiter. Erreicht er vorher Stein { $stones }, ist das Spiel aus.
rules-friend = Sitzt ein Freund auf der Karte, bleibt er stehen, und du darfst wie immer noch mal würfeln.

## The review

review-title = Glück oder Können?
review-working = Wird berechnet…
review-failed = Die Auswertung ließ sich nicht berechnen. Bitte die Verbindung prüfen und noch einmal versuchen.
review-exact = Diese Chancen sind exakt und setzen ab jedem Zeitpunkt bestes Spiel voraus.
review-estimate = Diese Chancen sind geschätzt. Genaue Werte gibt es nur im ganzen Spiel zu zweit, mit der Tabelle des Lösers.
review-chart = Gewinnchance
review-step = Das Spiel Schritt für Schritt
review-previous = Voriger Schritt
review-next = Nächster Schritt
review-dealt = Die Karten liegen aus.
review-flipped = { $who } dreht die erste Karte um.
review-split = Glück und Können
review-start = Anfang
review-luck = Glück
review-skill = Können
review-result = Ergebnis
review-given-away = Vergeben
review-explained = Anfang + Glück + Können = Ergebnis. Glück ist, was Würfel und umgedrehte Karten verändert haben. Können ist, was die Entscheidungen der anderen eingebracht haben, abzüglich dessen, was die eigenen vergeben haben.
review-turning-points = Wendepunkte
review-point-dice = Der Wurf von { $who }
review-point-card = Das neue Ziel nach dem Zug von { $who }
review-point-choice = Die Wahl von { $who }
review-dice = Waren die Würfel fair?
review-pips = Jeder Würfel
review-sums = Summe zweier Würfel
review-tallies = In Klammern steht, was faire Würfel im Mittel ergeben. Alle Hasen werfen dieselben Würfel.
review-position = Schritt { $n } von { $of }
review-better =
    { $choice ->
        [one-die] Besser: ein Würfel.
        [two-dice] Besser: zwei Würfel.
        [stay] Besser: stehen bleiben.
        [clockwise] Besser: im Uhrzeigersinn.
       *[anticlockwise] Besser: gegen den Uhrzeigersinn.
    }

## Printing

print-title = Das Spiel auf Papier
print-about = Karten, Hasen, Karotten, Würfel und Regeln zum Drucken und Ausschneiden. Schwarzweiß geht auch.
print-paper = Papier
print-printer = Der Drucker druckt
print-both-sides = Beidseitig
print-one-side = Einseitig
print-download = PDF herunterladen

## Inside the PDF

paper-facts = 2 bis 4 Kinder, ab 5 Jahren, etwa 10 Minuten
paper-set-up = Legt die 16 Karten als Quadrat aus, fünf pro Seite, die eckigen Fenster nach oben. Die Karotten kommen in die Mitte. Wer die kleinste Hasennase hat, beginnt; dann geht es im Uhrzeigersinn weiter.
paper-details = Die Richtung wählt ihr nach dem Wurf. Umgedrehte Karten bleiben so liegen. Sitzen mehrere Hasen auf dem neuen Zwilling, bekommt die Karotte, wer am längsten dort ist. Nach einer Karotte ist das nächste Kind dran. Bei Gleichstand gewinnt ihr gemeinsam.
paper-house = Diese zwei Spiele stammen von uns, nicht aus der Originalregel. Alle 16 Karten beginnen gelb, und alle anderen Regeln bleiben gleich.
paper-together = Die nächste Seite ist der Spielplan. Der Gärtner beginnt im Gras vor Stein 1. Zählt seine Schritte von seinem Stein aus weiter. Er geht nicht, wenn ein Hase stehen bleibt oder eine gewonnene Karte umgedreht wird.
paper-making = Das Spiel basteln
paper-both-sides = Beidseitig in 100 % drucken, über die lange Kante gewendet. Dickes Papier scheint nicht durch. Die Karten an den Linien der gelben Seite ausschneiden.
paper-fold = Einseitig in 100 % drucken. Jedes Bilderpaar in einem Stück ausschneiden, an der gestrichelten Linie falten und Rücken an Rücken kleben.
paper-loop = Alle 16 Karten zusammen aufbewahren: Jede Rückseite führt zu einer anderen Karte, darum darf keine fehlen.
paper-sides = In Schwarzweiß ist die gelbe Seite die mit dem eckigen Fenster, die orange Seite hat das runde.
paper-standing = Hasen, Gärtner und Karottenspitze: ausschneiden, an den gestrichelten Linien falten und die Laschen unten zusammenkleben.
paper-carrots = { $n } Karotten: ausschneiden.
paper-dice = Zwei Würfel: ausschneiden, an den gestrichelten Linien falten, die grauen Laschen innen festkleben.
paper-licences = Bilder der Karten: Fluent Emoji, © Microsoft Corporation, MIT-Lizenz. Schrift: Fredoka, SIL Open Font License.
paper-ordinary-dice = Normale Würfel gehen auch: 4 zählt als 1, 5 als 2 und 6 als 3.
