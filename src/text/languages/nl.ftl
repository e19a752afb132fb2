### Model-written.

## Words

title = Konijnenrace
close = Sluiten
done = Klaar
colour =
    { $rabbit ->
        [red] Rood
        [blue] Blauw
        [white] Wit
       *[purple] Paars
    }
motif =
    { $motif ->
        [snail] slak
        [ladybird] lieveheersbeestje
        [butterfly] vlinder
        [bee] bij
        [frog] kikker
        [hedgehog] egel
        [bird] vogel
        [mouse] muis
        [caterpillar] rups
        [mushroom] paddenstoel
        [sunflower] zonnebloem
        [tulip] tulp
        [clover] klavertje
        [apple] appel
        [strawberry] aardbei
       *[pear] peer
    }
number =
    { $n ->
        [1] Eén
        [2] Twee
        [3] Drie
        [4] Vier
        [5] Vijf
        [6] Zes
        [7] Zeven
        [8] Acht
        [9] Negen
        [10] Tien
       *[other] { $n }
    }
labelled = { $who }: { $what }
word-carrots =
    { $n ->
        [one] { $n } wortel
       *[other] { $n } wortels
    }
word-hops =
    { $n ->
        [one] { $n } sprong
       *[other] { $n } sprongen
    }
word-way =
    { $way ->
        [clockwise] met de klok mee
       *[anticlockwise] tegen de klok in
    }
word-dice =
    { $n ->
        [1] één dobbelsteen
       *[other] twee dobbelstenen
    }
word-de =
    { $motif ->
        [ladybird] het
        [clover] het
       *[other] de
    }

## Home

home-play = Spelen
home-resume = Verder
home-nose = De kleinste neus mag beginnen. Wie heeft de kleinste neus?
home-who-begins = Wie begint?
home-begins = { $who } begint
home-draw = Loten
home-replace = Er is nog een spel bezig. Wil je daarmee stoppen?
home-keep-game = Dat spel houden
home-new-game = Ja, nieuw spel
home-online = Online spelen
home-garden = Mijn tuin
home-menu = Menu
home-go = Beginscherm
kind = Welk spel?
kind-short = Kort spel
kind-whole = Heel spel
kind-together = Samen
kind-short-told = Een korte race, om { word-carrots }!
kind-whole-told = De grote race, om { word-carrots }!
kind-together-told = Allemaal samen! { word-carrots } voordat de tuinman komt.
seat-role-child = Kind
seat-role-computer = Computer
seat-role-off = Slaapt
seat-awake = Wakker
seat-more = Naam en niveau
seat-woken = Goedemorgen, { $who }! Speelt een kind met dit konijn? Tik dan op de robot.
seat-to-bed = Welterusten, { $who }!
seat-needed = We hebben twee konijnen nodig. Maak eerst een ander wakker!
peg-computer = De computer speelt met dit konijn!
peg-level = Niveau
peg-level-first = Eerste sprongen
peg-level-guided = Met hulp
peg-level-myself = Ik tel zelf
peg-level-sums = Ik reken zelf
peg-about-first = Eén knop gooit de juiste dobbelstenen. Het kind kiest waar het landt.
peg-about-guided = Het kind kiest de dobbelstenen, en cijfers wijzen de weg.
peg-about-myself = Geen cijfers op de weg: het kind telt kaart voor kaart.
peg-about-sums = Het kind telt de ogen op en zoekt dan de kaart waar het landt.
peg-bot = Hoe slim?
peg-bot-easy = Makkelijk
peg-bot-nearest = Slim
peg-bot-perfect = Perfect
peg-name = Naam (niet verplicht)
peg-picture = Plaatje
peg-who = Wie speelt er?
peg-find = Wie speelt met dit konijn? Tik op jouw plaatje!
peg-new = Nieuw kind
peg-taken = Hallo, { $who }!

## The board, mostly for screen readers

board-label = De tuin
board-pile = { word-carrots } op de stapel
board-hamper = Onze mand: { word-carrots }, nog { $left }
board-gardener = De tuinman heeft { $n } van de { $of } stenen gelopen.
board-yellow = geel
board-orange = oranje
board-carrot = hier is de wortel
board-rabbit =
    { $rabbit ->
        [red] rood konijn
        [blue] blauw konijn
        [white] wit konijn
       *[purple] paars konijn
    }
board-basket = { $who }: { word-carrots }
board-basket-away = { $who }: { word-carrots }, niet verbonden
board-goal = De wortel staat bij { word-de } { motif }, { word-hops } { word-way }.
board-rolled = { $who } gooit { $pips }.
board-pips =
    { $n ->
        [1] Een dobbelsteen toont: stip.
        [2] Een dobbelsteen toont: stip, stip.
       *[other] Een dobbelsteen toont: stip, stip, stip.
    }
board-hopped = { $who } maakt { word-hops } { word-way } naar { word-de } { motif }.
board-stayed = { $who } blijft staan.

## Buttons of the game

game-repeat = Zeg het nog eens
game-hint = Tip
game-undo = Terugnemen
game-roll = Gooien
game-answer = Antwoord { $n }
game-one-die = Eén dobbelsteen, 1 tot 3 sprongen
game-two-dice = Twee dobbelstenen, 2 tot 6 sprongen
game-stay = Hier blijven
game-on-goal = daar is de wortel
game-meets = daar zit een ander konijn
game-gardener = de tuinman zou een stap zetten
game-turn-over = Draai { word-de } { motif } om
game-hop = Spring { word-way } naar { word-de } { motif }
game-hop-back = Terug naar { word-de } { motif }
game-from-goal = { word-hops } van de wortel
game-twin = Gele kaart met { word-de } { motif }

## Spoken, and shown as captions

say-flip = { $who }, draai een kaart om!
    .or = Kies een kaart, { $who }!
say-turned = Het is { word-de } { motif }!
    .or = Kijk, { word-de } { motif }!
say-seek = Waar is { word-de } andere { motif }?
    .or = Zoek { word-de } andere { motif }!
say-not-that = Zoek verder naar { word-de } { motif }!
    .or = Net niet. Waar is { word-de } { motif }?
say-goal = De wortel staat bij { word-de } { motif }!
    .or = Op naar { word-de } { motif }!
say-roll = { $who }, één dobbelsteen of twee?
    .or = Jouw beurt, { $who }! Eén dobbelsteen of twee?
    .or-2 = Hoeveel dobbelstenen, { $who }?
say-roll-first = { $who }, gooi maar!
    .or = Jouw beurt, { $who }!
say-sum = { $a } en { $b } is { $sum }!
say-single = { number }!
say-way = Welke kant op?
    .or = Waar spring je heen?
    .or-2 = Deze kant of die kant?
say-count = Tik kaart voor kaart aan!
    .or = Tel je sprongen!
say-count-again = Eén kaart per keer. Tik op de volgende!
    .or = Bijna! Tik op de kaart er vlak naast.
say-how-many = Hoeveel is dat?
    .or = Hoeveel stippen?
say-count-together = We tellen samen!
say-land = Waar kom je uit?
say-how-far = { $who }, hoeveel sprongen tot de wortel?
say-so-far = Ja, { word-hops }!
say-who-more = Wie heeft er meer, en hoeveel meer?
say-so-many-more = Ja! { $who } heeft { word-carrots } meer.
say-carrot = Een wortel voor { $who }!
    .or = Lekker! Goed zo, { $who }!
    .or-2 = Knabbel! { $who } heeft hem!
say-lucky = Wat een geluk! { $who } zit er al!
    .or = Een gelukswortel voor { $who }!
say-turn-over = Draai de kaart om!
    .or = Wat zit er onder de kaart?
say-again = Een vriendje! Gooi nog eens, { $who }!
    .or = Hallo, konijn! { $who } mag nog een keer!
say-turn-of = { $who } is aan de beurt.
    .or = Daar komt { $who }.
say-close = Zo dichtbij!
    .or = Bijna!
    .or-2 = Vlak ernaast!
say-past = Hup, eroverheen!
    .or = Oeps, net te ver!
    .or-2 = Wat een grote sprong!
say-keep-going = Ga zo door, { $who }!
    .or = Goed geprobeerd, { $who }!
say-to-go = { number }, en nog { $left } te gaan!
say-full = { number }! De mand is vol!
say-step = De tuinman zet een stap.
    .or = Daar komt de tuinman.
say-last = De volgende wortel is de laatste!
say-picnic = Picknick! We gaan tellen.
say-longest = De langste rij!
say-as-long = Even lang!
say-share = En iedereen deelt!
say-scamper = Dag, tuinman! Vlug, wegwezen!
say-won-together = Samen gelukt! Iedereen wint!
say-got-away =
    { $n ->
        [0] Wat een pret! Dag, tuinman!
       *[other] Wat een pret! We hebben { word-carrots }. Dag, tuinman!
    }
say-won =
    { $count ->
        [1] { $who } wint! Goed gesprongen, allemaal!
       *[other] { $who } winnen samen! Goed gesprongen, allemaal!
    }

## Lessons

teach-flip = We gaan wortels zoeken! Tik op een kaart.
teach-twin = Elk plaatje is er ook in het geel. Tik op { word-de } andere { motif }!
teach-roll = Spring naar de wortel! Dichtbij? Eén dobbelsteen. Ver weg? Twee.
teach-first = Spring naar de wortel! Tik om te gooien.
teach-hop = Je mag beide kanten op. Tik waar je wilt landen!
teach-count = Tik op de kaart naast je, dan op de volgende, en tel mee!
teach-number = Tik op het cijfer!
teach-land = Tel met je ogen en tik waar je uitkomt!
teach-turn = Precies erop! Tik op de kaart om hem om te draaien.
teach-lucky = De wortel groeide waar jij zit! Tik op de kaart om hem om te draaien.
teach-again = Kom je bij een ander konijn, dan mag je nog eens gooien!
teach-together = We vullen de mand voordat de tuinman komt! Tik op een kaart.
teach-gardener = Land je alleen op een oranje kaart, dan zet de tuinman een stap.

## Hints

hint-can-reach = Met { word-dice } kun je bij de wortel komen!
hint-can-meet = Met { word-dice } kun je bij een vriendje komen en nog eens gooien!
hint-far-away = De wortel is ver weg. Met twee dobbelstenen kom je verder!
hint-carrot = Zo land je precies op de wortel!
hint-extra-roll = Daar zit een vriendje, dus je mag nog een keer!
hint-closer = Zo land je minder ver van de wortel dan de andere kant op!
hint-gardener = Zo blijft de tuinman staan!
hint-in-reach = Vanaf daar kun je straks bij de wortel komen!
hint-either-way = Beide kanten zijn even dichtbij. Probeer deze!

## The end

end-title = Wie heeft de meeste wortels?
end-score = { word-carrots }
end-winner = { word-carrots }, gewonnen
end-again = Nog een keer

## A child’s own garden
## Spoken too.

garden-title = De tuin van { $who }
garden-gift =
    { $kind ->
        [rose] Een roos
        [hyacinth] Een hyacint
        [hibiscus] Een roze bloem
        [blossom] Een kersenbloesem
        [lily] Een waterlelie
        [cactus] Een cactus
        [tree] Een boom
        [fir] Een dennenboom
        [seedling] Een plantje
        [duck] Een eend
        [tortoise] Een schildpad
        [squirrel] Een eekhoorn
        [cat] Een poes
        [dog] Een hond
        [swan] Een zwaan
        [peacock] Een pauw
        [sheep] Een schaap
        [cockerel] Een haan
        [deer] Een hert
        [teddy] Een knuffelbeer
        [balloon] Een ballon
        [kite] Een vlieger
        [drum] Een trommel
        [ball] Een bal
        [sofa] Een bank
        [bed] Een bed
        [teapot] Een theepot
        [tent] Een tent
        [bell] Een bel
       *[daisy] Een madeliefje
    }
garden-present = Cadeau!
garden-present-told = Er is een cadeau voor je tuin!
garden-choose = { $who }, kies een cadeau voor je tuin!
garden-take = Kiezen: { garden-gift }
garden-place = { garden-gift }! Tik op het gras om een plekje te kiezen.
garden-welcome = Jouw tuin! Je kunt alles verplaatsen.
garden-empty = Jouw tuin! Na elk spel komt er een cadeau bij.
garden-challenge =
    { $bot ->
        [nearest] Tegen de vos spelen
       *[perfect] Tegen de uil spelen
    }
garden-challenge-told =
    { $bot ->
        [nearest] De slimme vos wil met je spelen!
       *[perfect] De wijze uil wil met je spelen!
    }

## Notices

notice-unsaved = Deze browser kan niet opslaan. Houd de pagina open om het spel uit te spelen.
notice-kept-aside = Bewaarde gegevens waren onleesbaar. Ze zijn apart gezet: zie het menu.
notice-other-tab = In een ander tabblad is een ander spel begonnen. Dit tabblad volgt dat spel.
notice-no-table = De tabel van het perfecte konijn kon niet worden geladen. Het speelt zo goed als het zonder kan.
notice-offline = Dat onderdeel kon niet worden geladen. Controleer de verbinding en laad de pagina opnieuw.
notice-no-pdf = De pdf staat niet op dit apparaat. Maak verbinding met internet en probeer het opnieuw.
notice-many-children = Er passen niet meer kinderen op dit apparaat. Deze spelletjes worden niet bewaard.
trouble = Oeps, de konijnen zijn gestruikeld! Je spel is er nog.
sorry-old = Deze browser is te oud voor het spel. Werk hem bij, probeer een andere of speel op papier.
sorry-unloaded = Het spel kon niet worden geladen. Controleer de verbinding en laad de pagina opnieuw.
sorry-paper = Het spel om af te drukken (pdf)

## The menu for grown-ups

menu-title = Voor grote mensen
menu-back = Verder spelen
menu-settings = Instellingen
menu-last-carrot = Laatste wortel
menu-play-on = Doorspelen tot het einde
menu-rules = Spelregels
menu-print = Afdrukken
menu-enter-code = Code invoeren
menu-download = Dit spel downloaden
menu-upload = Een bewaard spel openen
menu-kept-aside = Onleesbare gegevens downloaden
menu-licences = Licenties
menu-credit = Een onofficiële versie van Rübenratz (Course de lapins), een spel van Heinz Meister.
settings-language = Taal
settings-voice = Stem
settings-which-voice = Wie spreekt
settings-listen = Luisteren
settings-sample = Eén, twee, drie. Spring naar de wortel!
settings-no-voice = Dit apparaat heeft geen stem voor deze taal.
settings-sounds = Geluiden
settings-fast = Hoger tempo
settings-teach = Regels uitleggen tijdens het spel

## For parents and teachers

class-title = Kinderen
class-nobody = Nog geen kinderen. Een kind verschijnt hier bij zijn eerste spel, of u voegt een hele klas toe.
class-private = Dit alles staat alleen op dit apparaat.
class-not-lasting = Deze browser belooft niet de kinderen te bewaren: Safari kan ze na een week zonder spelen wissen. Sla ze af en toe op in een bestand.
class-add = Kinderen toevoegen
class-paste = Typ of plak de namen, één per regel
class-open-list = Lijst openen (CSV)
class-known = Al aanwezig: { $n }
class-add-these =
    { $n ->
        [0] Toevoegen
        [one] 1 kind toevoegen
       *[other] { $n } kinderen toevoegen
    }
class-share = Naar andere tablets
class-share-about = Scan dit met elke tablet. Die krijgt de kinderen, hun niveaus en dit spel. De namen staan in de link zelf en gaan naar geen enkele server.
class-link = Link met de klas
class-take =
    { $n ->
        [one] 1 kind op dit apparaat zetten?
       *[other] { $n } kinderen op dit apparaat zetten?
    }
class-take-about = Kinderen die er al zijn, houden hun tuin. Spel: { $game }.
class-take-yes = Ja, toevoegen
class-take-no = Nee, bedankt
class-save = Opslaan in bestand
class-open = Bestanden openen
class-opened =
    { $n ->
        [one] 1 kind ingelezen. Niets telt dubbel.
       *[other] { $n } kinderen ingelezen. Niets telt dubbel.
    }
class-print = Klas afdrukken
class-csv = Spreadsheet (CSV)
class-name = Naam
class-next = Voorstel
class-games-column = Spelletjes
class-right-column = { $what }: goed
class-tries-column = { $what }: pogingen
class-games = Gespeelde spelletjes: { $games }.
class-lately = Zonder hulp goed, in hoogstens de laatste { $n } pogingen
class-skill =
    { $skill ->
        [twin] Tweelingen vinden
        [way] Op de wortel landen
        [dice] Dobbelstenen kiezen
        [hops] Sprongen tellen
       *[die] Eén dobbelsteen lezen
    }
class-sum = Som van { $a } en { $b }
class-right = { $right } van de { $tries } keer
class-few =
    { $n ->
        [0] nog niet geprobeerd
       *[other] te weinig pogingen
    }
class-dash = Een streepje betekent minder dan { $n } pogingen.
class-no-test = Dit vertelt wat er in het spel gebeurde. Het is geen toets.
class-too-early = Nog te weinig pogingen om een ander niveau voor te stellen.
class-stay = Op dit niveau valt nog wat te oefenen.
class-top-level = Dit is het laatste niveau.
class-ready = { class-skill }: de laatste tijd bijna altijd goed.
class-suggested = Kan ‘{ $level }’ proberen.
class-delete = Dit kind verwijderen
class-delete-all = Alle kinderen verwijderen
class-delete-one = { $name } verwijderen?
class-delete-everybody = Alle kinderen ({ $n }) verwijderen?
class-delete-about = Namen, tuinen en cijfers verdwijnen van dit apparaat. Alleen een opgeslagen bestand brengt ze terug.
class-delete-yes = Ja, verwijderen
class-delete-no = Bewaren
class-file = ‘{ $name }’ kan niet worden geopend.
class-unchanged = Er is niets veranderd.
class-too-large = Het bestand is groter dan { $n } MB.
class-unreadable = Het apparaat kon het bestand niet lezen.
class-empty = Het is leeg.
class-not-children = Dit is geen bestand met opgeslagen kinderen. Een namenlijst hoort bij ‘Kinderen toevoegen’.
class-is-game = Dit is een opgeslagen spel, geen bestand met kinderen.
class-damaged = Het is beschadigd of onvolledig.
class-later = Dit komt uit een nieuwere versie van het spel. Laad de pagina opnieuw.
class-bad-child = Kind { $n } erin is beschadigd, bij ‘{ $field }’.
class-too-many = Op een apparaat passen hoogstens { $n } kinderen.
class-bad-link = Deze klaslink is beschadigd of onvolledig. Scan de code opnieuw.
class-not-text = Dit is geen tekstlijst. Sla hem in de spreadsheet op als CSV, of kopieer de namen en plak ze hier.
class-no-names = Er zijn geen namen in gevonden.
class-quote = Een aanhalingsteken in regel { $n } wordt niet gesloten.
class-long-name = ‘{ $name }…’ is langer dan { $n } tekens.

## Rooms

room-open = Kamer openen
room-invite = Nodig de anderen uit
room-arriving =
    { $n ->
        [one] Er komt iemand aan
       *[other] Er komen { $n } mensen aan
    }
room-pick = Kies je konijn
room-wait-for-host = Wachten tot de spelleider begint…
room-full = Alle konijnen zijn bezet. Je kunt meekijken.
room-numbered = Kamer { $code }
room-code = Kamercode
room-check-code = Geen kamer heeft deze code. Controleer de cijfers.
room-link = Link naar deze kamer
room-qr = QR-code van de link
room-no-qr = Te lang voor een QR-code: stuur de link.
room-copy = Link kopiëren
room-copied = Gekopieerd
room-share = Delen
room-reach-this-machine = Deze link werkt alleen op deze computer. Hoe anderen kunnen meedoen, staat in de handleiding onder ‘Hosting’.
room-reach-home-network = Deze link werkt alleen op dezelfde wifi, niet voor iemand ver weg.
room-join = Meedoen
room-start = Beginnen
room-deed-add-child = Nog een kind hier
room-deed-add-computer = Computer erbij
room-deed-leave = Dit konijn vrijgeven
room-deed-free = Dit konijn vrijgeven
room-people = Wie is er
room-people-about = Tik op een konijn om de computer te laten invallen, het vrij te geven of de eigen link te zien.
room-status-free = vrij
room-status-here = op dit apparaat
room-status-connected = verbonden
room-status-away = niet verbonden
room-watching = Je kijkt mee
room-next-game = Straks doe je mee
room-show-link = Eigen link…
room-own-link = Eigen link: { $who }
room-own-about = Hiermee komt dit konijn naar elke browser. Stuur hem alleen naar de eigen speler.
room-new-link = Deze link vervangen
room-new-link-about = De oude link werkt dan niet meer. Het konijn blijft waar het is.
room-new-link-yes = Ja, maak een nieuwe
room-visitors = Andere apparaten
room-visitor = Gast { $id }
room-no-rabbit = kijkt mee, zonder konijn
room-is-shut-out = buitengesloten
room-shut-out = Dit apparaat buitensluiten
room-shut-out-ask = Het apparaat van { $name } buitensluiten?
room-shut-out-about = Het kan niet meer spelen of kijken tot het weer wordt binnengelaten.
room-shut-out-yes = Ja, buitensluiten
room-let-in = Weer binnenlaten
room-play-with = Spelen met { $who }
room-nobody-yet = Er is nog niemand
room-your-turn = Jij bent!
room-turn-of = { $who } is aan de beurt
room-between-games = Klaar voor een spel
room-result-waits = Er wacht een nieuw spel
room-all = Alle kamers
room-forget = Vergeten
room-forget-about = Deze kamer van de lijst halen? De link, of de code { $code }, leidt nog steeds naar je konijn.
room-forget-yes = Ja, vergeten
room-connecting = Verbinden…
room-reconnecting = Verbinding verbroken. Opnieuw verbinden…
room-away = { $who } is niet verbonden.
room-idle = We wachten nog op { $who }.
room-deed-stand-in = Laat de computer spelen
room-stand-in = De computer speelt voor jou.
room-elsewhere = Je konijn is op een ander apparaat.
room-deserted = De spelers zijn weg.
room-which = Welk konijn is van jou?
room-welcome = Welkom terug!
room-join-as = Meedoen als { $who }
room-deed-back = Ik ben er weer
room-deed-here = Hier spelen
room-deed-take-up = Konijn nemen
room-deed-give = Geef het aan het apparaat dat erom vraagt
room-deed-decline = Weiger het apparaat dat erom vraagt
room-cancel = Annuleren
room-retry = Opnieuw proberen
room-cheer-clap = Bravo!
room-cheer-party = Hoera!
room-cheer-heart = Liefs!
room-cheer-wow = Wauw!
room-cheer-carrot = Lekker!
room-cheer-wave = Hallo!

## Why the server said no

refusal-version = Het spel is bijgewerkt. Laad de pagina opnieuw.
refusal-bad-request = De server begreep het verzoek niet.
refusal-too-large = Dat is te lang om te versturen.
refusal-name-too-long = Die naam is te lang.
refusal-bad-code = Een kamercode heeft 10 cijfers.
refusal-no-such-room = Deze kamer bestaat niet. Is de link compleet? Een kamer wordt gewist na 30 dagen zonder spelen, of na één dag als er niemand komt.
refusal-removed = De spelleider heeft dit apparaat buitengesloten, en kan het weer binnenlaten.
refusal-not-host = Dat mag alleen de spelleider.
refusal-not-seated = Dat mogen alleen spelers.
refusal-not-yours = Dat is niet jouw konijn.
refusal-wrong-key = Deze eigen link is onvolledig of vervangen. Vraag de spelleider hem opnieuw te sturen.
refusal-not-your-turn = Je bent nog niet aan de beurt.
refusal-illegal-move = Die zet kan nu niet.
refusal-outdated = Het spel is intussen verdergegaan.
refusal-rabbit-taken = Dat konijn is al bezet.
refusal-already-started = Het spel is al begonnen.
refusal-too-few-players = Er zijn twee konijnen nodig, en een mens die er één speelt.
refusal-still-connected = De speler van dat konijn is nog verbonden.
refusal-too-fast = Niet zo snel! Wacht even.
refusal-too-many-rooms = Te veel nieuwe kamers vanaf dit netwerk. Probeer het later opnieuw.
refusal-too-many-codes = Te veel foute codes. Gebruik de link van de kamer, of probeer het later opnieuw.
refusal-too-many-connections = Er zijn te veel apparaten verbonden. Probeer het later opnieuw.
refusal-server-full = De server is vol. Probeer het later opnieuw.
refusal-unavailable = De server kan nu niet opslaan. Er is niets verloren: probeer het opnieuw.
refusal-offline = De server is niet bereikbaar.
