### Model-written.

## Words

title = Hasenrennen
close = Schließen
done = Fertig
colour =
    { $rabbit ->
        [red] Rot
        [blue] Blau
        [white] Weiß
       *[purple] Lila
    }
motif =
    { $motif ->
        [snail] Schnecke
        [ladybird] Marienkäfer
        [butterfly] Schmetterling
        [bee] Biene
        [frog] Frosch
        [hedgehog] Igel
        [bird] Vogel
        [mouse] Maus
        [caterpillar] Raupe
        [mushroom] Pilz
        [sunflower] Sonnenblume
        [tulip] Tulpe
        [clover] Kleeblatt
        [apple] Apfel
        [strawberry] Erdbeere
       *[pear] Birne
    }
number =
    { $n ->
        [1] Eins
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [10] Zehn
       *[other] { $n }
    }
labelled = { $who }: { $what }
word-carrots =
    { $n ->
        [one] { $n } Karotte
       *[other] { $n } Karotten
    }
word-hops =
    { $n ->
        [one] { $n } Sprung
       *[other] { $n } Sprünge
    }
word-way =
    { $way ->
        [clockwise] im Uhrzeigersinn
       *[anticlockwise] gegen den Uhrzeigersinn
    }
word-dice =
    { $n ->
        [1] einem Würfel
       *[other] zwei Würfeln
    }
word-der =
    { $motif ->
        [ladybird] der
        [butterfly] der
        [frog] der
        [hedgehog] der
        [bird] der
        [mushroom] der
        [apple] der
        [clover] das
       *[other] die
    }
word-den-anderen =
    { $motif ->
        [ladybird] den anderen
        [butterfly] den anderen
        [frog] den anderen
        [hedgehog] den anderen
        [bird] den anderen
        [mushroom] den anderen
        [apple] den anderen
        [clover] das andere
       *[other] die andere
    }
word-zum =
    { $motif ->
        [ladybird] zum
        [butterfly] zum
        [frog] zum
        [hedgehog] zum
        [bird] zum
        [mushroom] zum
        [apple] zum
        [clover] zum
       *[other] zur
    }
word-beim =
    { $motif ->
        [ladybird] beim
        [butterfly] beim
        [frog] beim
        [hedgehog] beim
        [bird] beim
        [mushroom] beim
        [apple] beim
        [clover] beim
       *[other] bei der
    }

## Home

home-play = Spielen
home-resume = Weiter
home-nose = Die kleinste Nase fängt an. Wer hat die kleinste Nase?
home-who-begins = Wer fängt an?
home-begins = { $who } beginnt
home-draw = Auslosen
home-replace = Ein Spiel läuft noch. Aufgeben?
home-keep-game = Spiel behalten
home-new-game = Ja, neues Spiel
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
peg-computer = Der Computer spielt diesen Hasen!
peg-level = Stufe
peg-level-first = Erste Sprünge
peg-level-guided = Mit Hilfe
peg-level-myself = Ich zähle selbst
peg-level-sums = Ich rechne
peg-about-first = Eine Taste wirft die passenden Würfel. Das Kind wählt, wo es landet.
peg-about-guided = Das Kind wählt die Würfel, und Zahlen zeigen den Weg.
peg-about-myself = Keine Zahlen auf dem Weg: Das Kind zählt Karte für Karte.
peg-about-sums = Das Kind rechnet die Augen zusammen und findet dann die Zielkarte.
peg-bot = Wie schlau?
peg-bot-easy = Leicht
peg-bot-nearest = Schlau
peg-bot-perfect = Perfekt
peg-name = Name (freiwillig)
peg-picture = Bild
peg-who = Wer spielt?
peg-find = Wer spielt diesen Hasen? Tippe auf dein Bild!
peg-new = Neues Kind
peg-taken = Hallo, { $who }!

## The board, mostly for screen readers

board-label = Der Garten
board-pile = { word-carrots } im Vorrat
board-hamper = Unser Korb: { word-carrots }, noch { $left }
board-gardener = Der Gärtner ist { $n } von { $of } Steinen gegangen.
board-yellow = gelb
board-orange = orange
board-carrot = hier ist die Karotte
board-rabbit =
    { $rabbit ->
        [red] roter Hase
        [blue] blauer Hase
        [white] weißer Hase
       *[purple] lila Hase
    }
board-basket = { $who }: { word-carrots }
board-basket-away = { $who }: { word-carrots }, nicht verbunden
board-goal = Die Karotte ist { word-beim } { motif }, { word-hops } { word-way }.
board-rolled = { $who } würfelt { $pips }.
board-pips =
    { $n ->
        [1] Ein Würfel zeigt: Punkt.
        [2] Ein Würfel zeigt: Punkt, Punkt.
       *[other] Ein Würfel zeigt: Punkt, Punkt, Punkt.
    }
board-hopped = { $who } hoppelt { $n }-mal { word-way } { word-zum } { motif }.
board-stayed = { $who } bleibt stehen.

## Buttons of the game

game-repeat = Noch einmal sagen
game-hint = Tipp
game-undo = Zurücknehmen
game-roll = Würfeln
game-answer = Antwort { $n }
game-one-die = Ein Würfel, 1 bis 3 Sprünge
game-two-dice = Zwei Würfel, 2 bis 6 Sprünge
game-stay = Hier bleiben
game-on-goal = dort ist die Karotte
game-meets = dort sitzt ein anderer Hase
game-gardener = der Gärtner käme einen Schritt näher
game-turn-over = { motif } umdrehen
game-hop = Hopple { word-way } { word-zum } { motif }
game-hop-back = Zurück { word-zum } { motif }
game-from-goal = noch { word-hops } bis zur Karotte
game-twin = Gelbe Karte: { motif }

## Spoken, and shown as captions

say-flip = { $who }, dreh eine Karte um!
    .or = Such dir eine Karte aus, { $who }!
say-turned = Das ist { word-der } { motif }!
    .or = Schau, { word-der } { motif }!
say-seek = Wo ist { word-der } andere { motif }?
    .or = Findest du { word-den-anderen } { motif }?
say-not-that = Such weiter! Wo ist { word-der } { motif }?
    .or = Nicht ganz. Wo ist { word-der } { motif }?
say-goal = Die Karotte ist { word-beim } { motif }!
    .or = Auf { word-zum } { motif }!
say-roll = { $who }, ein Würfel oder zwei?
    .or = Du bist dran, { $who }! Ein Würfel oder zwei?
    .or-2 = Wie viele Würfel, { $who }?
say-roll-first = { $who }, du darfst würfeln!
    .or = Du bist dran, { $who }!
say-sum = { $a } und { $b } macht { $sum }!
say-single = { number }!
say-way = In welche Richtung?
    .or = Wohin hoppelst du?
    .or-2 = Hier lang oder da lang?
say-count = Tippe Karte für Karte an!
    .or = Zähl deine Sprünge!
say-count-again = Immer nur eine Karte. Tippe die nächste an!
    .or = Fast! Tippe die Karte gleich daneben an.
say-how-many = Wie viele sind das?
    .or = Wie viele Punkte?
say-count-together = Komm, wir zählen!
say-land = Wo landest du?
say-how-far = { $who }, wie viele Sprünge bis zur Karotte?
say-so-far = Ja, { word-hops }!
say-who-more = Wer hat mehr, und wie viele mehr?
say-so-many-more = Ja! { $who } hat { word-carrots } mehr.
say-carrot = Eine Karotte für { $who }!
    .or = Lecker! Gut gemacht, { $who }!
    .or-2 = Knack! { $who } hat sie!
say-lucky = So ein Glück! { $who } ist schon da!
    .or = Eine Glückskarotte für { $who }!
say-turn-over = Dreh die Karte um!
    .or = Was ist unter der Karte?
say-again = Ein Freund! Würfle noch mal, { $who }!
    .or = Hallo, Hase! { $who } darf noch mal!
say-turn-of = { $who } ist dran.
    .or = Jetzt kommt { $who }.
say-close = So nah!
    .or = Fast da!
    .or-2 = Gleich daneben!
say-past = Hui, vorbeigehüpft!
    .or = Hoppla, etwas zu weit!
    .or-2 = So ein weiter Sprung!
say-keep-going = Weiter so, { $who }!
    .or = Guter Versuch, { $who }!
say-to-go = { number }, und noch { $left }!
say-full = { number }! Der Korb ist voll!
say-step = Der Gärtner macht einen Schritt.
    .or = Da kommt der Gärtner.
say-last = Die nächste Karotte ist die letzte!
say-picnic = Picknick! Wir zählen die Karotten.
say-longest = Die längste Reihe!
say-as-long = Gleich lang!
say-share = Und alle teilen!
say-scamper = Hallo, Gärtner! Schnell, wir hoppeln los!
say-won-together = Gemeinsam geschafft! Alle gewinnen!
say-got-away =
    { $n ->
        [0] Das war lustig! Tschüss, Gärtner!
       *[other] Das war lustig! Wir haben { word-carrots }. Tschüss, Gärtner!
    }
say-won =
    { $count ->
        [1] { $who } gewinnt! Toll gehoppelt, ihr alle!
       *[other] { $who } gewinnen zusammen! Toll gehoppelt, ihr alle!
    }

## Lessons

teach-flip = Wir suchen Karotten! Tippe eine Karte an.
teach-twin = Jedes Bild hat einen gelben Zwilling. Tippe auf { word-den-anderen } { motif }!
teach-roll = Hopple zur Karotte! Ist sie nah, nimm einen Würfel, sonst zwei.
teach-first = Hopple zur Karotte! Tippe auf den Würfel.
teach-hop = Beide Richtungen gehen. Tippe an, wo du landen willst!
teach-count = Tippe die Karte neben dir an, dann die nächste, und zähl mit!
teach-number = Tippe auf die Zahl!
teach-land = Zähl mit den Augen und tippe, wo du landest!
teach-turn = Genau getroffen! Tippe die Karte an, dann dreht sie sich um.
teach-lucky = Die Karotte ist bei dir gewachsen! Tippe auf die Karte und dreh sie um.
teach-again = Triffst du einen anderen Hasen, darfst du noch mal würfeln!
teach-together = Wir füllen den Korb, bevor der Gärtner kommt! Tippe eine Karte an.
teach-gardener = Landest du allein auf Orange, macht der Gärtner einen Schritt.

## Hints

hint-can-reach = Mit { word-dice } kannst du die Karotte erreichen!
hint-can-meet = Mit { word-dice } kannst du einen Freund treffen und noch mal würfeln!
hint-far-away = Die Karotte ist weit weg. Mit zwei Würfeln kommst du weiter!
hint-carrot = Hier landest du genau auf der Karotte!
hint-extra-roll = Dort sitzt ein Freund, dann darfst du noch mal!
hint-closer = Hier landest du näher an der Karotte als andersherum!
hint-gardener = So bleibt der Gärtner stehen!
hint-in-reach = Von dort kannst du die Karotte erreichen!
hint-either-way = Beide Wege sind gleich nah. Nimm diesen!

## The end

end-title = Wer hat die meisten Karotten?
end-score = { word-carrots }
end-winner = { word-carrots }, gewonnen
end-again = Noch mal spielen

## A child’s own garden
## Spoken too.

garden-title = Der Garten von { $who }
garden-gift =
    { $kind ->
        [rose] Eine Rose
        [hyacinth] Eine Hyazinthe
        [hibiscus] Eine rosa Blume
        [blossom] Eine Kirschblüte
        [lily] Eine Seerose
        [cactus] Ein Kaktus
        [tree] Ein Baum
        [fir] Eine Tanne
        [seedling] Ein Pflänzchen
        [duck] Eine Ente
        [tortoise] Eine Schildkröte
        [squirrel] Ein Eichhörnchen
        [cat] Eine Katze
        [dog] Ein Hund
        [swan] Ein Schwan
        [peacock] Ein Pfau
        [sheep] Ein Schaf
        [cockerel] Ein Hahn
        [deer] Ein Hirsch
        [teddy] Ein Teddy
        [balloon] Ein Luftballon
        [kite] Ein Drachen
        [drum] Eine Trommel
        [ball] Ein Ball
        [sofa] Ein Sofa
        [bed] Ein Bett
        [teapot] Eine Teekanne
        [tent] Ein Zelt
        [bell] Eine Glocke
       *[daisy] Ein Gänseblümchen
    }
garden-present = Geschenk!
garden-present-told = Es gibt ein Geschenk für deinen Garten!
garden-choose = { $who }, such dir ein Geschenk aus!
garden-take = Aussuchen: { garden-gift }
garden-place = { garden-gift }! Wohin damit? Tippe auf die Wiese.
garden-welcome = Dein Garten! Du kannst alles verschieben.
garden-empty = Dein Garten! Nach jedem Spiel kommt ein Geschenk dazu.
garden-challenge =
    { $bot ->
        [nearest] Gegen den Fuchs spielen
       *[perfect] Gegen die Eule spielen
    }
garden-challenge-told =
    { $bot ->
        [nearest] Der schlaue Fuchs möchte mit dir spielen!
       *[perfect] Die kluge Eule möchte mit dir spielen!
    }

## Notices

notice-unsaved = Dieser Browser kann nicht speichern. Bitte die Seite bis zum Spielende offen lassen.
notice-kept-aside = Gespeicherte Daten waren unlesbar. Sie sind beiseitegelegt: siehe Menü.
notice-other-tab = In einem anderen Tab hat ein anderes Spiel begonnen. Dieser Tab folgt ihm.
notice-no-table = Die Tabelle des perfekten Hasen ließ sich nicht laden. Er spielt so gut es ohne sie geht.
notice-offline = Dieser Teil ließ sich nicht laden. Bitte die Verbindung prüfen und die Seite neu laden.
notice-no-pdf = Das PDF ist nicht auf diesem Gerät gespeichert. Geh online und versuch es noch einmal.
notice-many-children = Dieses Gerät kann keine weiteren Kinder speichern. Diese Spiele werden nicht gemerkt.
trouble = Hoppla, die Hasen sind gestolpert! Dein Spiel ist noch da.
sorry-old = Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn, nimm einen anderen oder spiel auf Papier.
sorry-unloaded = Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.
sorry-paper = Das Spiel zum Ausdrucken (PDF)

## The menu for grown-ups

menu-title = Für Erwachsene
menu-back = Weiterspielen
menu-settings = Einstellungen
menu-last-carrot = Letzte Karotte
menu-play-on = Bis zum Ende weiterspielen
menu-rules = Regeln
menu-print = Drucken
menu-enter-code = Code eingeben
menu-download = Spiel herunterladen
menu-upload = Gespeichertes Spiel öffnen
menu-kept-aside = Unlesbare Daten herunterladen
menu-licences = Lizenzen
menu-credit = Eine inoffizielle Fassung von Rübenratz, einem Spiel von Heinz Meister.
settings-language = Sprache
settings-voice = Stimme
settings-which-voice = Wer spricht
settings-listen = Anhören
settings-sample = Eins, zwei, drei. Hopple zur Karotte!
settings-no-voice = Dieses Gerät hat keine Stimme für diese Sprache.
settings-sounds = Töne
settings-fast = Schnelleres Tempo
settings-teach = Regeln beim Spielen erklären

## For parents and teachers

class-title = Kinder
class-nobody = Noch keine Kinder. Jedes erscheint hier mit seinem ersten Spiel, oder Sie tragen eine ganze Klasse ein.
class-private = All das liegt nur auf diesem Gerät.
class-not-lasting = Dieser Browser sagt nicht zu, die Kinder zu behalten: Safari kann sie nach einer Woche ohne Spiel löschen. Speichern Sie sie ab und zu in einer Datei.
class-add = Kinder hinzufügen
class-paste = Namen tippen oder einfügen, einer pro Zeile
class-open-list = Liste öffnen (CSV)
class-known = Schon da: { $n }
class-add-these =
    { $n ->
        [0] Hinzufügen
        [one] 1 Kind hinzufügen
       *[other] { $n } Kinder hinzufügen
    }
class-share = An Tablets weitergeben
class-share-about = Scannen Sie das mit jedem Tablet. Es bekommt die Kinder, ihre Stufen und dieses Spiel. Die Namen stehen im Link selbst und gehen an keinen Server.
class-link = Link mit der Klasse
class-take =
    { $n ->
        [one] 1 Kind auf dieses Gerät übernehmen?
       *[other] { $n } Kinder auf dieses Gerät übernehmen?
    }
class-take-about = Kinder, die schon hier sind, behalten ihren Garten. Spiel: { $game }.
class-take-yes = Ja, übernehmen
class-take-no = Nein, danke
class-save = In Datei speichern
class-open = Dateien öffnen
class-opened =
    { $n ->
        [one] 1 Kind übernommen. Nichts zählt doppelt.
       *[other] { $n } Kinder übernommen. Nichts zählt doppelt.
    }
class-print = Klasse drucken
class-csv = Tabelle (CSV)
class-name = Name
class-next = Vorschlag
class-games-column = Spiele
class-right-column = { $what }: richtig
class-tries-column = { $what }: Versuche
class-games = Gespielte Spiele: { $games }.
class-lately = Ohne Hilfe richtig, in höchstens den letzten { $n } Versuchen
class-skill =
    { $skill ->
        [twin] Zwillinge finden
        [way] Auf der Karotte landen
        [dice] Würfel wählen
        [hops] Sprünge zählen
       *[die] Einen Würfel ablesen
    }
class-sum = Summe aus { $a } und { $b }
class-right = { $right } von { $tries } Mal
class-few =
    { $n ->
        [0] noch nicht versucht
       *[other] zu wenige Versuche
    }
class-dash = Ein Strich heißt: weniger als { $n } Versuche.
class-no-test = Das zeigt, was im Spiel geschah. Es ist kein Test.
class-too-early = Noch zu wenige Versuche, um eine andere Stufe vorzuschlagen.
class-stay = Auf dieser Stufe gibt es noch etwas zu üben.
class-top-level = Das ist die letzte Stufe.
class-ready = { class-skill }: zuletzt fast immer richtig.
class-suggested = Könnte „{ $level }“ versuchen.
class-delete = Dieses Kind löschen
class-delete-all = Alle Kinder löschen
class-delete-one = { $name } löschen?
class-delete-everybody = Alle Kinder ({ $n }) löschen?
class-delete-about = Namen, Gärten und Zahlen verschwinden von diesem Gerät. Nur eine gespeicherte Datei bringt sie zurück.
class-delete-yes = Ja, löschen
class-delete-no = Behalten
class-file = „{ $name }“ lässt sich nicht öffnen.
class-unchanged = Es wurde nichts geändert.
class-too-large = Die Datei ist größer als { $n } MB.
class-unreadable = Das Gerät konnte die Datei nicht lesen.
class-empty = Sie ist leer.
class-not-children = Das ist keine Datei mit gespeicherten Kindern. Eine Namensliste gehört zu „Kinder hinzufügen“.
class-is-game = Das ist ein gespeichertes Spiel, keine Datei mit Kindern.
class-damaged = Sie ist beschädigt oder unvollständig.
class-later = Das stammt aus einer neueren Version des Spiels. Laden Sie die Seite neu.
class-bad-child = Kind { $n } darin ist beschädigt, bei „{ $field }“.
class-too-many = Ein Gerät fasst höchstens { $n } Kinder.
class-bad-link = Dieser Klassenlink ist beschädigt oder unvollständig. Scannen Sie den Code noch einmal.
class-not-text = Das ist keine Textliste. Speichern Sie sie in der Tabellenkalkulation als CSV, oder fügen Sie die Namen hier ein.
class-no-names = Darin wurden keine Namen gefunden.
class-quote = Ein Anführungszeichen in Zeile { $n } wird nicht geschlossen.
class-long-name = „{ $name }…“ ist länger als { $n } Zeichen.

## Rooms

room-open = Raum öffnen
room-invite = Lade die anderen ein
room-arriving =
    { $n ->
        [one] Jemand kommt gerade
       *[other] { $n } Gäste kommen gerade
    }
room-pick = Wähle deinen Hasen
room-wait-for-host = Gleich startet der Gastgeber das Spiel…
room-full = Alle Hasen sind vergeben. Du kannst zuschauen.
room-numbered = Raum { $code }
room-code = Raumcode
room-check-code = Kein Raum hat diesen Code. Bitte die Ziffern prüfen.
room-link = Link zu diesem Raum
room-qr = QR-Code des Links
room-no-qr = Zu lang für einen QR-Code: Schicken Sie den Link.
room-copy = Link kopieren
room-copied = Kopiert
room-share = Teilen
room-reach-this-machine = Dieser Link geht nur auf diesem Computer. Wie andere mitspielen können, steht im Handbuch unter „Hosting“.
room-reach-home-network = Dieser Link geht nur im selben WLAN, nicht für jemanden in der Ferne.
room-join = Mitspielen
room-start = Los geht’s
room-deed-add-child = Noch ein Kind hier
room-deed-add-computer = Computer dazuholen
room-deed-leave = Diesen Hasen freigeben
room-deed-free = Diesen Hasen freigeben
room-people = Wer ist da
room-people-about = Ein Tipp auf einen Hasen: Computer einspringen lassen, ihn freigeben oder den eigenen Link zeigen.
room-status-free = frei
room-status-here = an diesem Gerät
room-status-connected = verbunden
room-status-away = nicht verbunden
room-watching = Du schaust zu
room-next-game = Du spielst danach mit
room-show-link = Eigener Link…
room-own-link = Eigener Link: { $who }
room-own-about = Er holt diesen Hasen in jeden Browser. Nur an die Person schicken, die ihn spielt.
room-new-link = Diesen Link ersetzen
room-new-link-about = Der alte Link geht dann nicht mehr. Der Hase bleibt, wo er ist.
room-new-link-yes = Ja, neuen erstellen
room-visitors = Andere Geräte
room-visitor = Gast { $id }
room-no-rabbit = schaut zu, ohne Hasen
room-is-shut-out = ausgeschlossen
room-shut-out = Dieses Gerät ausschließen
room-shut-out-ask = Das Gerät von { $name } ausschließen?
room-shut-out-about = Es kann weder spielen noch zuschauen, bis es wieder hereingelassen wird.
room-shut-out-yes = Ja, ausschließen
room-let-in = Wieder hereinlassen
room-play-with = Mit { $who } spielen
room-nobody-yet = Noch ist niemand da
room-your-turn = Du bist dran!
room-turn-of = { $who } ist dran
room-between-games = Bereit für ein Spiel
room-result-waits = Ein neues Spiel wartet
room-all = Alle Räume
room-forget = Vergessen
room-forget-about = Diesen Raum von der Liste nehmen? Sein Link oder der Code { $code } führt weiter zum eigenen Hasen.
room-forget-yes = Ja, vergessen
room-connecting = Verbindung wird aufgebaut…
room-reconnecting = Verbindung verloren. Neuer Versuch…
room-away = { $who } ist nicht verbunden.
room-idle = Wir warten noch auf { $who }.
room-deed-stand-in = Computer spielen lassen
room-stand-in = Der Computer spielt für dich.
room-elsewhere = Dein Hase ist auf einem anderen Gerät.
room-deserted = Die Spieler sind weg.
room-which = Welcher Hase ist deiner?
room-welcome = Schön, dass du da bist!
room-join-as = Als { $who } mitspielen
room-deed-back = Ich bin wieder da
room-deed-here = Hier spielen
room-deed-take-up = Hasen nehmen
room-deed-give = Dem Gerät geben, das fragt
room-deed-decline = Dem Gerät absagen, das fragt
room-cancel = Abbrechen
room-retry = Noch einmal versuchen
room-cheer-clap = Bravo!
room-cheer-party = Hurra!
room-cheer-heart = Herzchen!
room-cheer-wow = Oho!
room-cheer-carrot = Lecker!
room-cheer-wave = Hallo!

## Why the server said no

refusal-version = Das Spiel wurde aktualisiert. Bitte die Seite neu laden.
refusal-bad-request = Der Server hat die Anfrage nicht verstanden.
refusal-too-large = Das ist zu lang zum Senden.
refusal-name-too-long = Dieser Name ist zu lang.
refusal-bad-code = Ein Raumcode hat 10 Ziffern.
refusal-no-such-room = Diesen Raum gibt es nicht. Ist der Link vollständig? Ein Raum wird nach 30 Tagen ohne Spiel gelöscht, oder nach einem Tag, wenn niemand kommt.
refusal-removed = Der Gastgeber hat dieses Gerät ausgeschlossen und kann es wieder hereinlassen.
refusal-not-host = Das darf nur der Gastgeber.
refusal-not-seated = Das darf nur, wer mitspielt.
refusal-not-yours = Das ist nicht dein Hase.
refusal-wrong-key = Dieser eigene Link ist unvollständig oder wurde ersetzt. Der Gastgeber kann ihn neu schicken.
refusal-not-your-turn = Du bist noch nicht dran.
refusal-illegal-move = Dieser Zug geht gerade nicht.
refusal-outdated = Das Spiel ist inzwischen weitergegangen.
refusal-rabbit-taken = Dieser Hase ist schon vergeben.
refusal-already-started = Das Spiel hat schon begonnen.
refusal-too-few-players = Es braucht zwei Hasen, und einen davon muss ein Mensch spielen.
refusal-still-connected = Wer diesen Hasen spielt, ist noch verbunden.
refusal-too-fast = Nicht so schnell! Warte einen Moment.
refusal-too-many-rooms = Zu viele neue Räume aus diesem Netz. Bitte später noch einmal versuchen.
refusal-too-many-codes = Zu viele falsche Codes. Bitte den Link des Raums nutzen oder es später versuchen.
refusal-too-many-connections = Zu viele Geräte sind verbunden. Bitte später noch einmal versuchen.
refusal-server-full = Der Server ist voll. Bitte später noch einmal versuchen.
refusal-unavailable = Der Server kann gerade nicht speichern. Nichts ist verloren: Bitte noch einmal versuchen.
refusal-offline = Der Server ist nicht erreichbar.
