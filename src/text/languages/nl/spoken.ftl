### Model-written.

## Spoken, and shown as captions

rabbit-name =
    { $rabbit ->
        [red] Kersje
        [blue] Bosbes
        [white] Vlokje
       *[purple] Viooltje
    }
say-hello = Hallo, { $who }!
say-why = We zoeken wortels voor onze picknick!
say-watch = Kijk hoe { $who } het doet!
say-watch-goal = Daar is een wortel. We gooien!
say-watch-landed = Precies op de wortel!
say-watch-over = Nu gaan we spelen!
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
say-rolling = Daar gaan we!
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
say-so-many-more = Ja, { $who }! { word-carrots } meer.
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
say-close = Zo dichtbij, { $who }!
    .or = Bijna, { $who }!
say-past = Hup, { $who } springt eroverheen!
say-keep-going = Ga zo door, { $who }!
    .or = Goed geprobeerd, { $who }!
say-to-go = { number }, en nog { $left } te gaan!
say-full = { number }! De mand is vol!
say-step = De tuinman zet een stap.
    .or = Daar komt de tuinman.
say-last = Dit is de laatste wortel!
say-tie = Gelijk op!
    .or = Evenveel wortels!
say-comeback = { $who } is er weer bij!
say-long-way = Daar gaan we, de lange weg!
say-new-hat = { $who } heeft iets nieuws aan!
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

teach-flip = Tik op een kaart en draai hem om!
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
teach-grown-up = Wie precies op de wortel landt, krijgt hem. Beide kanten op mag. Wie bij een konijn komt, mag nog eens.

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
