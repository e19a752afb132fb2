### Model-written.

class-add = Kinder hinzufügen
class-paste = Namen tippen oder einfügen, einer pro Zeile
class-open-list = Liste öffnen (CSV)
class-add-these =
    { $n ->
        [0] Hinzufügen
        [one] 1 Kind hinzufügen
       *[other] { $n } Kinder hinzufügen
    }
class-print = Klasse drucken
class-csv = Tabelle (CSV)
class-games-column = Spiele
class-right-column = { $what }: richtig
class-tries-column = { $what }: Versuche
class-not-text = Das ist keine Textliste. Speichern Sie sie in der Tabellenkalkulation als CSV, oder fügen Sie die Namen hier ein.
class-no-names = Darin wurden keine Namen gefunden.
class-quote = Ein Anführungszeichen in Zeile { $n } wird nicht geschlossen.
class-long-name = „{ $name }…“ ist länger als { $n } Zeichen.
list-column = Die Namen stehen in dieser Spalte
list-every-cell = Jede Zelle ist ein Kind
list-child = Kind
list-line = In Ihrer Liste
list-take = Zeile { $n } übernehmen
list-correct = Zeile { $n } verbessern
list-left-out =
    { $why ->
        [heading] Überschrift
        [known] Schon da
       *[no-name] Kein Name
    }
list-summary = Angehakt: { $taken }. Ausgelassen: { $left }. Sie können jede Zeile anhaken und jeden Namen verbessern.
