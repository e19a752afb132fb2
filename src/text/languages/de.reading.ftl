### Model-written. It goes on from de.ftl.

## Files that cannot be opened

file-title = Diese Datei lässt sich nicht öffnen.
file-too-large = Das ist kein gespeichertes Spiel: Die Datei ist größer als 1 MB.
file-empty = Sie ist leer.
file-encoding = Zeile { $place } enthält unlesbare Zeichen. Bitte die Datei als UTF-8 speichern.
file-syntax = Sie ist in Zeile { $place } beschädigt oder abgeschnitten.
file-not-a-record = Das ist kein gespeichertes Spiel.
file-later-format = Sie stammt aus einer neueren Version des Spiels.
file-rules = Ihre Hausregeln sind fehlerhaft.
file-players = Ihre Liste der Mitspielenden ist fehlerhaft.
file-player = Bei Hase Nummer { $place } stimmt etwas nicht.
file-cards = Ihre Karten sind fehlerhaft.
file-card = Bei Karte { $place } stimmt etwas nicht.
file-actions = Die Liste der Züge fehlt oder ist beschädigt.
file-action = Schritt { $place } des Spiels verstößt gegen die Regeln.
file-replace = Ja, gespeichertes Spiel öffnen

## The rules

rules-title = So geht das Spiel
rules-table = Mischt die 16 Karten und legt sie als eckigen Ring aus, fünf pro Seite, die gelbe Seite (eckiges Fenster) nach oben. Die { $n } Karotten kommen in die Mitte. Zwei bis vier spielen mit, jeder mit einem Hasen. Wer die kleinste Nase hat, beginnt; dann geht es im Uhrzeigersinn weiter.
rules-flip = Wer beginnt, dreht eine beliebige Karte auf die orange Seite (rundes Fenster). Dort starten alle Hasen. Eine Karotte gibt es dafür nicht.
rules-twin = Sucht die gelbe Karte mit demselben Bild: ihren Zwilling. Stellt als Zeichen die Karottenspitze darauf, das ist das Ziel. Wer die Karte umgedreht hat, würfelt auch als Erstes.
rules-roll = Bist du dran, wirf einen Würfel oder zwei, wie du magst. Wähle dann eine Richtung und hopple genau so viele Karten weit. Steht dort nichts, ist der Nächste dran.
rules-again = Landest du auf der Karte eines anderen Hasen, darfst du noch einmal würfeln und hoppeln. Oder du bleibst dort, und der Nächste ist dran.
rules-carrot = Landest du genau auf dem Ziel, nimm eine Karotte aus der Mitte. Dreh die Karte um und stell die Karottenspitze auf den gelben Zwilling des neuen Bildes. Alle Hasen bleiben auf ihren Karten. Nach möglichen Glückskarotten ist der Nächste dran.
rules-lucky = Sitzt auf diesem Zwilling schon ein Hase? Glückskarotte! Wem er gehört, der nimmt sofort eine Karotte aus der Mitte, dreht auch diese Karte um und stellt die Spitze auf den nächsten Zwilling. Das kann mehrmals hintereinander passieren.
rules-end = Sind alle { $n } Karotten verteilt, gewinnt, wer die meisten hat. Bei Gleichstand gewinnen mehrere zusammen.
rules-details = Gut zu wissen
rules-dice = Ein Würfel zeigt 1, 2 oder 3. Bei normalen Würfeln zählt 4 als 1, 5 als 2 und 6 als 3. Zwei Würfel werden zusammengezählt. Man hoppelt die ganze Zahl in eine Richtung, auch über das Ziel hinaus. Die Karte, auf der man sitzt, zählt nicht mit.
rules-path = Jede Karte ist ein Sprung, ob gelb oder orange, mit oder ohne Hasen. Es zählt nur die Karte, auf der man landet, und dort haben alle Hasen Platz. Orange Karten werden nie zurückgedreht, und unter gelbe schaut niemand.
rules-extra = Einen Extrawurf gibt es nur, wenn man auf der Karte eines anderen Hasen landet: genau einen, egal wie viele dort sitzen. Das gilt auch auf der Startkarte, aber nicht für den gemeinsamen Start. Würfel und Richtung wählt man neu, und ein Extrawurf kann den nächsten bringen.
rules-shared = Sitzen mehrere Hasen auf dem neuen Zwilling, bekommt nur der eine Glückskarotte, der am längsten dort ist. Das ist der von ihnen, der nach dem eben gehoppelten Hasen zuerst an die Reihe käme.
rules-next = Eine Glückskarotte ist kein Zug und bringt keinen Wurf. Sobald die Spitze auf einer Karte ohne Hasen steht, ist dran, wer nach dem eben gehoppelten Hasen kommt, egal wer die Glückskarotten bekommen hat.
rules-last = Gespielt wird bis zur letzten Karotte, auch wenn schon feststeht, wer gewinnt. Auch die letzte Karte wird umgedreht, zeigt aber kein neues Ziel. Die Karottenspitze markiert nur das Ziel und zählt nie als Karotte.
rules-house = Hausregeln
rules-ours = Diese zwei Spiele stammen von uns, nicht aus der Originalregel. Alle 16 Karten beginnen gelb, und alle anderen Regeln bleiben gleich.
rules-short = Kurzes Spiel: Legt nur { word-carrots } in die Mitte. Sind sie weg, ist das Spiel sofort zu Ende; auf die letzte folgt keine Glückskarotte.
rules-together = Gemeinsam: Legt { word-carrots } in die Mitte. Jede gewonnene Karotte, auch eine Glückskarotte, kommt in denselben Korb. Sind alle darin, gewinnen alle. Der Gärtner wartet neben den Karten vor einem Weg aus { $stones } Steinen.
rules-gardener = Immer wenn du allein auf einer orangen Karte landest, geht der Gärtner einen Stein weiter. Erreicht er Stein { $stones }, bevor der Korb voll ist, ist das Spiel aus, und niemand gewinnt.
rules-friend = Sitzt ein Freund auf der Karte, bleibt der Gärtner stehen, und du darfst wie immer noch einmal würfeln. Er geht auch nicht beim Start, wenn du auf den Extrawurf verzichtest oder wenn eine Karte unter einem Hasen umgedreht wird.

## The review

review-title = Glück oder Können?
review-working = Wird berechnet…
review-failed = Die Auswertung ließ sich nicht berechnen. Bitte die Verbindung prüfen und noch einmal versuchen.
review-won =
    { $count ->
        [1] { $who } hat mit { word-carrots } gewonnen.
       *[other] { $who } haben mit je { word-carrots } gemeinsam gewonnen.
    }
review-won-by =
    { $cause ->
        [luck] Das war vor allem Glück: Würfel und Karten zählten mehr als die Entscheidungen.
        [choices] Gute Entscheidungen gaben den Ausschlag, Sprung für Sprung.
       *[both] Glück und Entscheidungen haben beide mitgespielt.
    }
review-filled = Ihr habt den Korb gemeinsam gefüllt.
review-filled-by =
    { $cause ->
        [luck] Das war vor allem Glück: Würfel und Karten haben euch gerettet.
        [choices] Das lag an euren guten Entscheidungen, Glück habt ihr kaum gebraucht.
       *[both] Glück und Entscheidungen haben beide mitgespielt.
    }
review-caught = Diesmal war der Gärtner schneller.
review-caught-by =
    { $cause ->
        [luck] Das war vor allem Pech mit Würfeln und Karten.
        [choices] Es lag an den Entscheidungen: Mit etwas Vorsicht könnt ihr es nächstes Mal schaffen.
       *[both] Pech und Entscheidungen haben beide mitgespielt.
    }
review-open = Dieses Spiel ist noch nicht zu Ende.
review-open-by =
    { $cause ->
        [luck] Bisher fallen die Entscheidungen neben dem Glück kaum ins Gewicht.
        [choices] Bisher zählten vor allem die Entscheidungen.
       *[both] Bisher haben Glück und Entscheidungen beide mitgespielt.
    }
review-care = Gute Entscheidungen: { $good } von { $of }
review-no-choices = Keine Entscheidung zu bewerten
review-care-means = Gut ist die beste Wahl von Würfeln oder Richtung, oder eine fast so gute. Gezählt wird nur, solange sie am Ergebnis noch etwas ändern kann.
review-fortune =
    { $dice ->
        [kind] Die Würfel meinten es gut.
        [unkind] Die Würfel waren geizig.
       *[usual] Die Würfel fielen wie üblich.
    }
review-hits =
    { $hits ->
        [one] { $hits } Wurf passte genau zur Karotte, im Schnitt etwa { $usual }.
       *[other] { $hits } Würfe passten genau zur Karotte, im Schnitt etwa { $usual }.
    }
review-lucky =
    { $n ->
        [one] Dazu kam eine Glückskarotte.
       *[other] Dazu kamen { $n } Glückskarotten.
    }
review-moments = Zum gemeinsamen Anschauen
review-no-moments = Hier gibt es nichts zu besprechen: Keine andere Wahl wäre sichtbar besser gewesen.
review-chose =
    { $choice ->
        [one-die] { $who } nahm einen Würfel.
        [two-dice] { $who } nahm zwei Würfel.
        [stay] { $who } blieb stehen.
        [clockwise] { $who } hoppelte im Uhrzeigersinn.
       *[anticlockwise] { $who } hoppelte gegen den Uhrzeigersinn.
    }
review-better =
    { $choice ->
        [one-die] Ein Würfel wäre besser gewesen.
        [two-dice] Zwei Würfel wären besser gewesen.
        [stay] Stehenbleiben wäre besser gewesen.
       *[other] Andersherum wäre besser gewesen.
    }
review-why =
    { $reason ->
        [carrot] So landet man genau auf der Karotte.
        [gardener] So bleibt der Gärtner stehen.
        [extra-roll] So landet man bei einem Freund und darf noch einmal würfeln.
        [closer] So landet man näher an der Karotte.
        [can-reach] Damit landet man eher auf der Karotte.
        [can-meet] Damit trifft man eher einen Freund und darf noch einmal würfeln.
       *[far-away] Die Karotte ist weit weg, und mit zwei Würfeln kommt man weiter.
    }
review-dice = Waren die Würfel fair?
review-fair = Ja, soweit ein einzelnes Spiel das zeigen kann. Solche Würfe sind bei fairen Würfeln nichts Besonderes.
review-unfair = Diese Würfe waren sehr ungewöhnlich. Auch bei fairen Würfeln kommt das mal vor; auffällig wäre erst, wenn es sich wiederholt.
review-test = Der Test vergleicht alle Würfe mit fairen Würfeln. Falschen Alarm gibt er höchstens in einem von hundert Spielen.
review-figures = Gewinnchancen: Kurve und Zahlen
review-exact = Diese Chancen sind exakt, wenn von da an alle bestmöglich spielen.
review-estimate = Diese Chancen sind geschätzt. Genaue Werte gibt es nur im ganzen Spiel zu zweit, wenn die Rechentabelle geladen ist.
review-chart = Gewinnchance
review-step = Das Spiel Schritt für Schritt
review-previous = Voriger Schritt
review-next = Nächster Schritt
review-position = Schritt { $n } von { $of }
review-dealt = Die Karten liegen aus.
review-flipped = { $who } dreht die erste Karte um.
review-split = Was die Chancen verändert hat, in Punkten
review-start = Anfang
review-luck = Würfel, Karten
review-skill = Alle Züge
review-result = Ergebnis
review-explained = Ein sicherer Sieg sind 100 Punkte, und die ersten drei Zeilen ergeben zusammen das Ergebnis. Die dritte ist keine Note: Sie zeigt, wie sich die Entscheidungen aller auf diese Chance ausgewirkt haben.
review-turning-points = Wendepunkte
review-point-dice = Der Wurf von { $who }
review-point-card = Das neue Ziel nach dem Zug von { $who }
review-point-choice = Die Wahl von { $who }
review-pips = Jeder Würfel
review-sums = Summe zweier Würfel
review-tallies = In Klammern steht, was faire Würfel im Mittel ergeben. Alle Hasen werfen dieselben Würfel.

## Printing

print-title = Das Spiel auf Papier
print-about = Karten, Hasen, Karotten, Würfel und Regeln zum Drucken und Ausschneiden. Schwarzweiß geht auch.
print-paper = Papier
print-printer = Der Drucker druckt
print-both-sides = Beidseitig
print-one-side = Einseitig
print-ink = Tinte
print-full-colour = Volle Farbe
print-little-ink = Wenig Tinte
print-download = PDF herunterladen

## Inside the PDF

paper-facts = 2 bis 4 Kinder, ab 5 Jahren, etwa 10 Minuten
paper-together = Die nächste Seite ist der Spielplan dazu, mit Korb und Weg. Der Gärtner beginnt im Gras vor Stein 1. Zählt seine Schritte von seinem Stein aus weiter.
paper-making = Das Spiel basteln
paper-both-sides = Alles beidseitig in 100 % drucken, über die lange Kante gewendet. Dickes Papier scheint nicht durch. Die Karten an den Linien der gelben Seite ausschneiden.
paper-fold = Einseitig in 100 % drucken. Jedes Bilderpaar in einem Stück ausschneiden, an der gestrichelten Linie falten und Rücken an Rücken kleben.
paper-loop = Alle 16 Karten zusammen aufbewahren: Jede Rückseite führt zu einer anderen Karte, darum darf keine fehlen.
paper-sides = In Schwarzweiß ist die gelbe Seite die mit dem eckigen Fenster, die orange Seite hat das runde.
paper-standing = Hasen, Gärtner und Karottenspitze: ausschneiden, an den gestrichelten Linien falten und die Laschen unten zusammenkleben.
paper-carrots = { $n } Karotten: ausschneiden.
paper-dice = Zwei Würfel: ausschneiden, an den gestrichelten Linien falten, die grauen Laschen innen festkleben.
paper-licences = Bilder der Karten: Fluent Emoji, © Microsoft Corporation, MIT-Lizenz. Schrift: Fredoka, SIL Open Font License.
