### Model-written.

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
