### Model-written. It goes on from nl.ftl.

## Files that cannot be opened

file-title = Dit bestand kan niet worden geopend.
file-too-large = Dit is geen bewaard spel: het is groter dan 1 MB.
file-empty = Het is leeg.
file-encoding = Op regel { $place } staan onleesbare tekens. Sla het bestand op als UTF-8.
file-syntax = Het is beschadigd of afgebroken op regel { $place }.
file-not-a-record = Dit is geen bewaard spel.
file-later-format = Het komt uit een nieuwere versie van het spel.
file-rules = De huisregels kloppen niet.
file-players = De lijst met spelers klopt niet.
file-player = Er klopt iets niet bij speler { $place }.
file-cards = De kaarten kloppen niet.
file-card = Er klopt iets niet bij kaart { $place }.
file-actions = De lijst met zetten ontbreekt of is beschadigd.
file-action = Stap { $place } van het spel is tegen de regels.
file-replace = Ja, bewaard spel openen

## The rules

rules-title = Zo speel je
rules-table = Schud de 16 kaarten en leg ze in een vierkante ring, vijf per zijde, met de gele kant (vierkant venster) boven. Leg de { $n } wortels in het midden. Twee tot vier spelers kiezen elk een konijn. Wie de kleinste neus heeft, begint; daarna gaat het met de klok mee.
rules-flip = Wie begint, draait een kaart naar keuze om, met de oranje kant (rond venster) boven. Daar starten alle konijnen. Die kaart levert geen wortel op.
rules-twin = Zoek de gele kaart met hetzelfde plaatje: de tweeling. Zet de wortelpunt erop als teken, dat is het doel. Wie de kaart omdraaide, gooit ook als eerste.
rules-roll = Ben je aan de beurt, gooi dan met één of twee dobbelstenen. Kies daarna een richting en spring precies zoveel kaarten. Staat daar niets, dan is de volgende aan de beurt.
rules-again = Land je op de kaart van een ander konijn, dan mag je nog eens gooien en springen. Of je blijft staan, en dan is de volgende aan de beurt.
rules-carrot = Land je precies op het doel, pak dan één wortel uit het midden. Draai die kaart om en zet de wortelpunt op de gele tweeling van het nieuwe plaatje. Alle konijnen blijven op hun kaart. Na eventuele gelukswortels is de volgende aan de beurt.
rules-lucky = Zit er al een konijn op die tweeling? Gelukswortel! Die speler pakt meteen een wortel uit het midden, draait ook die kaart om en zet de punt op de volgende tweeling. Dat kan een paar keer achter elkaar gebeuren.
rules-end = Zijn alle { $n } wortels op, dan wint wie de meeste heeft. Bij gelijkspel win je samen.
rules-details = Goed om te weten
rules-dice = Op een dobbelsteen staat 1, 2 of 3. Bij gewone dobbelstenen telt 4 als 1, 5 als 2 en 6 als 3. Tel twee dobbelstenen op en spring het hele aantal in één richting, ook als je zo voorbij het doel komt. De kaart waarop je staat, telt niet mee.
rules-path = Elke kaart is één sprong, geel of oranje, met of zonder konijnen. Alleen de kaart waarop je landt doet iets, en daar passen alle konijnen op. Oranje kaarten draai je nooit terug, en niemand gluurt onder de gele.
rules-extra = Een extra worp krijg je alleen als je op de kaart van een ander konijn landt: eentje, hoeveel er ook zitten. Dat geldt ook op de startkaart, maar samen starten telt niet. Je kiest opnieuw dobbelstenen en richting, en een extra worp kan er weer een opleveren.
rules-shared = Zitten er meer konijnen op de nieuwe tweeling, dan krijgt alleen wie er het langst zit een gelukswortel. Dat is degene van hen die het eerst aan de beurt komt na de speler die net sprong.
rules-next = Een gelukswortel is geen beurt en geeft geen worp. Zodra de punt op een kaart zonder konijn staat, gaat het verder met de speler na degene die sprong, wie de gelukswortels ook kreeg.
rules-last = Speel door tot de laatste wortel, ook als de winnaar al vaststaat. Ook die kaart draai je om, maar er komt geen nieuw doel. De wortelpunt wijst alleen het doel aan en telt nooit als wortel.
rules-house = Huisregels
rules-ours = Deze twee spellen zijn van ons, niet uit de originele spelregels. Alle 16 kaarten beginnen geel en alle andere regels blijven gelijk.
rules-short = Kort spel: leg maar { word-carrots } in het midden. Zijn ze op, dan is het spel meteen uit; na de laatste volgt geen gelukswortel meer.
rules-together = Samen: leg { word-carrots } in het midden. Elke gewonnen wortel, ook een gelukswortel, gaat in dezelfde mand. Zitten ze er allemaal in, dan wint iedereen. De tuinman wacht naast de kaarten voor een pad van { $stones } stenen.
rules-gardener = Elke keer dat je in je eentje op een oranje kaart landt, loopt de tuinman één steen verder. Is hij bij steen { $stones } voordat de mand vol is, dan is het spel uit en wint niemand.
rules-friend = Zit er een vriendje op de kaart, dan blijft de tuinman staan en mag je zoals altijd nog eens gooien. Hij loopt ook niet bij de start, als je geen extra worp neemt of als een kaart onder een konijn wordt omgedraaid.

## The review

review-title = Geluk of inzicht?
review-working = Even rekenen…
review-failed = De analyse kon niet worden berekend. Controleer de verbinding en probeer het opnieuw.
review-won =
    { $count ->
        [1] { $who } heeft gewonnen, met { word-carrots }.
       *[other] { $who } winnen samen, met elk { word-carrots }.
    }
review-won-by =
    { $cause ->
        [luck] Het was vooral geluk: de dobbelstenen en de kaarten telden zwaarder dan de keuzes.
        [choices] Goede keuzes gaven de doorslag, sprong voor sprong.
       *[both] Geluk en keuzes speelden allebei mee.
    }
review-filled = Jullie hebben samen de mand gevuld.
review-filled-by =
    { $cause ->
        [luck] Het was vooral geluk: de dobbelstenen en de kaarten hebben jullie gered.
        [choices] Dat kwam door jullie goede keuzes; geluk was nauwelijks nodig.
       *[both] Geluk en keuzes speelden allebei mee.
    }
review-caught = Deze keer was de tuinman er eerder.
review-caught-by =
    { $cause ->
        [luck] Dat was vooral pech met de dobbelstenen en de kaarten.
        [choices] Het lag aan de keuzes: met wat voorzichtigheid kan het volgende keer lukken.
       *[both] Pech en keuzes speelden allebei mee.
    }
review-open = Dit spel is nog niet uit.
review-open-by =
    { $cause ->
        [luck] Tot nu toe maakten de keuzes naast het geluk weinig uit.
        [choices] Tot nu toe telden vooral de keuzes.
       *[both] Tot nu toe speelden geluk en keuzes allebei mee.
    }
review-care = Goede keuzes: { $good } van de { $of }
review-no-choices = Geen keuzes om te beoordelen
review-care-means = Een goede keuze van dobbelstenen of richting is de beste, of bijna de beste. Keuzes tellen alleen zolang ze de uitslag nog kunnen veranderen.
review-fortune =
    { $dice ->
        [kind] De dobbelstenen zaten mee.
        [unkind] De dobbelstenen zaten tegen.
       *[usual] De dobbelstenen vielen gewoon.
    }
review-hits =
    { $hits ->
        [one] { $hits } worp was precies goed voor de wortel; ongeveer { $usual } is normaal.
       *[other] { $hits } worpen waren precies goed voor de wortel; ongeveer { $usual } is normaal.
    }
review-lucky =
    { $n ->
        [one] En er kwam een gelukswortel bij.
       *[other] En er kwamen { $n } gelukswortels bij.
    }
review-moments = Om samen te bekijken
review-no-moments = Niets om te bespreken: geen andere keuze was duidelijk beter geweest.
review-chose =
    { $choice ->
        [one-die] { $who } koos één dobbelsteen.
        [two-dice] { $who } koos twee dobbelstenen.
        [stay] { $who } bleef staan.
        [clockwise] { $who } sprong met de klok mee.
       *[anticlockwise] { $who } sprong tegen de klok in.
    }
review-better =
    { $choice ->
        [one-die] Eén dobbelsteen was beter geweest.
        [two-dice] Twee dobbelstenen waren beter geweest.
        [stay] Blijven staan was beter geweest.
       *[other] Andersom was beter geweest.
    }
review-why =
    { $reason ->
        [carrot] Zo land je precies op de wortel.
        [gardener] Zo blijft de tuinman staan.
        [extra-roll] Zo land je bij een vriendje en mag je nog eens gooien.
        [closer] Zo land je dichter bij de wortel.
        [can-reach] Daarmee heb je meer kans op de wortel.
        [can-meet] Daarmee heb je meer kans op een vriendje en een extra worp.
       *[far-away] De wortel is ver weg, en met twee dobbelstenen kom je verder.
    }
review-dice = Waren de dobbelstenen eerlijk?
review-fair = Ja, voor zover één spel dat kan laten zien. Zulke worpen zijn met eerlijke dobbelstenen niets bijzonders.
review-unfair = Deze worpen waren heel ongewoon. Dat gebeurt soms ook met eerlijke dobbelstenen, dus kijk of het vaker voorkomt.
review-test = De test vergelijkt ieders worpen met eerlijke dobbelstenen. Hij slaat in hoogstens één op de honderd spellen vals alarm.
review-figures = Winstkansen: grafiek en cijfers
review-exact = Deze kansen zijn exact, als iedereen vanaf dat moment zo goed mogelijk speelt.
review-estimate = Deze kansen zijn schattingen. Exacte kansen zijn er alleen bij een heel spel met twee spelers, als de rekentabel geladen is.
review-chart = Winstkans
review-step = Het spel stap voor stap
review-previous = Vorige stap
review-next = Volgende stap
review-position = Stap { $n } van { $of }
review-dealt = De kaarten liggen klaar.
review-flipped = { $who } draait de eerste kaart om.
review-split = Wat de kansen veranderde, in punten
review-start = Begin
review-luck = Worpen, kaarten
review-skill = Alle keuzes
review-result = Uitslag
review-explained = Een zekere winst is 100 punten, en de eerste drie rijen tellen op tot de uitslag. De derde is geen rapportcijfer: ze laat zien wat ieders keuzes met de kans van die speler deden.
review-turning-points = Keerpunten
review-point-dice = De worp van { $who }
review-point-card = Het nieuwe doel na de zet van { $who }
review-point-choice = De keuze van { $who }
review-pips = Elke steen
review-sums = Som van twee stenen
review-tallies = Tussen haakjes staat wat eerlijke dobbelstenen gemiddeld geven. Alle konijnen gooien met dezelfde stenen.

## Printing

print-title = Het spel op papier
print-about = Kaarten, konijnen, wortels, dobbelstenen en regels om af te drukken en uit te knippen. Zwart-wit kan ook.
print-paper = Papier
print-printer = Je printer drukt
print-both-sides = Dubbelzijdig
print-one-side = Enkelzijdig
print-ink = Inkt
print-full-colour = Volle kleur
print-little-ink = Weinig inkt
print-download = Pdf downloaden

## Inside the PDF

paper-facts = 2 tot 4 spelers, vanaf 5 jaar, ongeveer 10 minuten
paper-together = De volgende bladzijde is het speelveld, met de mand en het pad. De tuinman begint op het gras voor steen 1. Tel zijn stappen door vanaf zijn steen.
paper-making = Het spel maken
paper-both-sides = Druk alles dubbelzijdig af op 100%, omslaan over de lange zijde. Dik papier schijnt niet door. Knip de kaarten uit langs de lijnen op de gele kant.
paper-fold = Druk enkelzijdig af op 100%. Knip elk paar plaatjes in één stuk uit, vouw op de stippellijn en plak de achterkanten op elkaar.
paper-loop = Bewaar alle 16 kaarten samen: elke achterkant leidt naar een andere kaart, dus ze zijn allemaal nodig.
paper-sides = In zwart-wit is de gele kant die met het vierkante venster; de oranje kant heeft het ronde.
paper-standing = Konijnen, tuinman en wortelpunt: uitknippen, op de stippellijnen vouwen en de twee flapjes onderaan vastlijmen.
paper-carrots = { $n } wortels: uitknippen.
paper-dice = Twee dobbelstenen: uitknippen, vouwen op de stippellijnen en de grijze flapjes binnenin vastplakken.
paper-licences = Plaatjes op de kaarten: Fluent Emoji, © Microsoft Corporation, MIT-licentie. Lettertype: Fredoka, SIL Open Font License.
