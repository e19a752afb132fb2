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
home-room = Raum { $code }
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
seat-by-child = Ein Kind spielt diesen Hasen!
seat-by-computer = Der Computer spielt diesen Hasen!
seat-level = Zählen
seat-level-guided = Mit Hilfe
seat-level-myself = Ich zähle selbst
seat-bot = Wie schlau?
seat-bot-easy = Leicht
seat-bot-nearest = Schlau
seat-bot-perfect = Perfekt
seat-name = Name (freiwillig)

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
board-hopped = { $who } hoppelt { $n }-mal { word-way } { word-zum } { motif }.
board-stayed = { $who } bleibt stehen.

## Buttons of the game

game-repeat = Noch einmal sagen
game-hint = Tipp
game-undo = Zurücknehmen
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
say-sum = { $a } und { $b } macht { $sum }!
say-single = { number }!
say-way = In welche Richtung?
    .or = Wohin hoppelst du?
    .or-2 = Hier lang oder da lang?
say-count = Tippe Karte für Karte an!
    .or = Zähl deine Sprünge!
say-count-again = Immer nur eine Karte. Tippe die nächste an!
    .or = Fast! Tippe die Karte gleich daneben an.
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
say-picnic = Picknick! Wir zählen.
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
teach-hop = Beide Richtungen gehen. Tippe an, wo du landen willst!
teach-count = Tippe die Karte neben dir an, dann die nächste, und zähl mit!
teach-turn = Genau getroffen! Tippe die Karte an, dann dreht sie sich um.
teach-lucky = Die Karotte ist bei dir gewachsen! Tippe auf die Karte und dreh sie um.
teach-again = Triffst du einen anderen Hasen, darfst du noch mal würfeln!
teach-together = Wir füllen den Korb, bevor der Gärtner kommt! Tippe eine Karte an.
teach-gardener = Landest du allein auf Orange, macht der Gärtner einen Schritt.

## Hints

hint-can-reach = Mit { word-dice } kannst du die Karotte erreichen!
hint-can-meet = Mit { word-dice } kannst du einen Freund treffen und noch mal würfeln!
hint-far-away = Die Karotte ist weit weg. Zwei Würfel kommen weiter!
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

## Notices

notice-unsaved = Dieser Browser kann nicht speichern. Bitte die Seite bis zum Spielende offen lassen.
notice-kept-aside = Gespeicherte Daten waren unlesbar. Sie sind beiseitegelegt: siehe Menü.
notice-other-tab = In einem anderen Tab hat ein anderes Spiel begonnen. Dieser Tab folgt ihm.
notice-no-table = Die Tabelle des perfekten Hasen ließ sich nicht laden. Er spielt so gut es ohne sie geht.
notice-offline = Dieser Teil ließ sich nicht laden. Bitte die Verbindung prüfen und die Seite neu laden.
notice-no-pdf = Das PDF ist nicht auf diesem Gerät gespeichert. Geh online und versuch es noch einmal.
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

## Rooms

room-open = Raum öffnen
room-invite = Lade die anderen ein
room-pick = Wähle deinen Hasen
room-wait-for-host = Gleich startet der Gastgeber das Spiel…
room-full = Alle Hasen sind vergeben. Du kannst zuschauen.
room-code = Raumcode
room-link = Link zu diesem Raum
room-qr = QR-Code des Links
room-copy = Link kopieren
room-copied = Kopiert
room-share = Teilen
room-reach-this-machine = Dieser Link geht nur auf diesem Computer. Zum Einladen den Server mit --lan starten oder hosten.
room-reach-home-network = Dieser Link geht nur in diesem Heimnetz.
room-join = Mitspielen
room-start = Los geht’s
room-add-child = Noch ein Kind hier
room-add-computer = Computer dazuholen
room-leave = Diesen Hasen freigeben
room-remove = Entfernen
room-people = Wer ist da
room-status-free = frei
room-status-here = an diesem Gerät
room-status-connected = verbunden
room-status-away = nicht verbunden
room-status-host = Gastgeber
room-watching = Du schaust zu
room-connecting = Verbindung wird aufgebaut…
room-reconnecting = Verbindung verloren. Neuer Versuch…
room-away = { $who } ist nicht verbunden.
room-hand-over = Computer spielen lassen
room-stand-in = Der Computer spielt für { $who }.
room-reclaim = Ich bin wieder da
room-ask = Das ist mein Hase
room-asked = Der Gastgeber muss dir { $who } noch geben…
room-asks = Ein anderes Gerät möchte { $who } spielen.
room-give = Erlauben
room-decline = Abbrechen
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
refusal-no-such-room = Diesen Raum gibt es nicht. Räume werden nach 30 Tagen ohne Spiel gelöscht.
refusal-removed = Der Gastgeber hat dieses Gerät aus dem Raum entfernt.
refusal-not-host = Das darf nur der Gastgeber.
refusal-not-seated = Das darf nur, wer mitspielt.
refusal-not-yours = Das ist nicht dein Hase.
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
