### Model-written.

who-computer = Der Computer spielt diesen Hasen!
level = Stufe
level-first = Erste Sprünge
level-guided = Mit Hilfe
level-myself = Ich zähle selbst
level-sums = Ich rechne
level-about-first = Eine Taste wirft die passenden Würfel. Das Kind wählt, wo es landet.
level-about-guided = Das Kind wählt die Würfel, und Zahlen zeigen den Weg.
level-about-myself = Keine Zahlen auf dem Weg: Das Kind zählt Karte für Karte.
level-about-sums = Das Kind rechnet die Augen zusammen und findet dann die Zielkarte.
bot = Wie schlau?
bot-easy = Leicht
bot-nearest = Schlau
bot-perfect = Perfekt
child-name = Name (freiwillig)
child-picture = Bild
who-plays = Wer spielt?
who-find = Wer spielt diesen Hasen? Tippe auf dein Bild!
who-new = Neues Kind
who-hello = Hallo, { $who }!
