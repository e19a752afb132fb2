### Model-written. It goes on from nl.ftl.

## Files that cannot be opened

file-title = Dit bestand kan niet worden geopend.
file-too-large = Het is groter dan 1 MB.
file-empty = Het is leeg.
file-encoding = Regel { $place } is geen UTF-8-tekst.
file-syntax = Regel { $place } is geen geldige JSON.
file-not-a-record = Het bevat geen Konijnenrace.
file-later-format = Het komt uit een nieuwere versie van het spel.
file-rules = De huisregels kloppen niet.
file-players = De lijst met spelers klopt niet.
file-cards = De kaarten kloppen niet.
file-action = Stap { $place } is niet toegestaan.

## The rules

rules-title = Zo speel je
rules-flip = Draai een kaart om. Daar beginnen alle konijnen.
rules-twin = Zoek de gele kaart met hetzelfde plaatje. Daar groeit de wortel.
rules-roll = Gooi met één of twee dobbelstenen. Spring zoveel kaarten ver, linksom of rechtsom.
rules-again = Land je op de kaart van een ander konijn, dan mag je nog eens gooien.
rules-carrot = Land je precies op de wortel, dan is hij van jou. Draai de kaart om en zoek weer hetzelfde plaatje.
rules-lucky = Zit je al op dat nieuwe plaatje? Dan krijg je een gelukswortel!
rules-end = Zijn alle { $n } wortels op, dan wint wie de meeste heeft.
rules-house = Huisregels
rules-short = Kort spel: leg maar { word-carrots } in het midden. Zijn ze op, dan is het spel meteen uit.
rules-together = Samen: leg { word-carrots } in het midden. Ze gaan allemaal in één mand. Is die vol, dan wint iedereen.
rules-gardener = Eindig je alleen op een oranje kaart, dan loopt de tuinman één steen verder. Is hij eerder bij steen { $stones }, dan is het spel uit.
rules-friend = Zit er een vriendje op de kaart, dan blijft hij staan en mag je zoals altijd nog eens gooien.

## The review

review-title = Geluk of inzicht?
review-working = Even rekenen…
review-failed = De analyse kon niet worden berekend. Controleer de verbinding en probeer het opnieuw.
review-exact = Deze kansen zijn exact en gaan vanaf elk moment uit van het beste spel.
review-estimate = Deze kansen zijn schattingen. Exacte kansen zijn er alleen bij een heel spel met twee spelers en de tabel van de oplosser.
review-chart = Winstkans
review-step = Het spel stap voor stap
review-previous = Vorige stap
review-next = Volgende stap
review-dealt = De kaarten liggen klaar.
review-flipped = { $who } draait de eerste kaart om.
review-split = Geluk en inzicht
review-start = Begin
review-luck = Geluk
review-skill = Inzicht
review-result = Uitslag
review-given-away = Verspeeld
review-explained = Begin + geluk + inzicht = uitslag. Geluk is wat de dobbelstenen en omgedraaide kaarten veranderden. Inzicht is wat de keuzes van anderen opleverden, min wat de eigen keuzes verspeelden.
review-turning-points = Keerpunten
review-point-dice = De worp van { $who }
review-point-card = Het nieuwe doel na de zet van { $who }
review-point-choice = De keuze van { $who }
review-dice = Waren de dobbelstenen eerlijk?
review-pips = Elke steen
review-sums = Som van twee stenen
review-tallies = Tussen haakjes staat wat eerlijke dobbelstenen gemiddeld geven. Alle konijnen gooien met dezelfde stenen.
review-position = Stap { $n } van { $of }
review-better =
    { $choice ->
        [one-die] Beter: één dobbelsteen.
        [two-dice] Beter: twee dobbelstenen.
        [stay] Beter: blijven staan.
        [clockwise] Beter: met de klok mee.
       *[anticlockwise] Beter: tegen de klok in.
    }

## Printing

print-title = Het spel op papier
print-about = Kaarten, konijnen, wortels, dobbelstenen en regels om af te drukken en uit te knippen. Zwart-wit kan ook.
print-paper = Papier
print-printer = Je printer drukt
print-both-sides = Dubbelzijdig
print-one-side = Enkelzijdig
print-download = Pdf downloaden

## Inside the PDF

paper-facts = 2 tot 4 spelers, vanaf 5 jaar, ongeveer 10 minuten
paper-set-up = Leg de 16 kaarten in een vierkant, vijf per zijde, met de vierkante vensters naar boven. De wortels gaan in het midden. Wie de kleinste konijnenneus heeft, begint; daarna gaat het met de klok mee.
paper-details = Je kiest je richting na de worp. Omgedraaide kaarten blijven zo liggen. Zitten er meer konijnen op het nieuwe plaatje, dan krijgt wie er het langst zit de wortel. Na een wortel is de volgende speler aan de beurt. Bij gelijkspel win je samen.
paper-house = Deze twee spellen zijn van ons, niet uit de originele spelregels. Alle 16 kaarten beginnen geel en alle andere regels blijven gelijk.
paper-together = De volgende bladzijde is het speelveld. De tuinman begint op het gras voor steen 1. Tel zijn stappen door vanaf zijn steen. Hij loopt niet als een konijn blijft staan of als een gewonnen kaart wordt omgedraaid.
paper-making = Het spel maken
paper-both-sides = Druk dubbelzijdig af op 100%, omslaan over de lange zijde. Dik papier schijnt niet door. Knip de kaarten uit langs de lijnen op de gele kant.
paper-fold = Druk enkelzijdig af op 100%. Knip elk paar plaatjes in één stuk uit, vouw op de stippellijn en plak de achterkanten op elkaar.
paper-loop = Bewaar alle 16 kaarten samen: elke achterkant leidt naar een andere kaart, dus ze zijn allemaal nodig.
paper-sides = In zwart-wit is de gele kant die met het vierkante venster; de oranje kant heeft het ronde.
paper-standing = Konijnen, tuinman en wortelpunt: uitknippen, op de stippellijnen vouwen en de twee flapjes onderaan vastlijmen.
paper-carrots = { $n } wortels: uitknippen.
paper-dice = Twee dobbelstenen: uitknippen, vouwen op de stippellijnen en de grijze flapjes binnenin vastplakken.
paper-licences = Plaatjes op de kaarten: Fluent Emoji, © Microsoft Corporation, MIT-licentie. Lettertype: Fredoka, SIL Open Font License.
paper-ordinary-dice = Gewone dobbelstenen kunnen ook: 4 telt als 1, 5 als 2 en 6 als 3.
