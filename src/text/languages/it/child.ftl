### Model-written.

rabbit-name =
    { $rabbit ->
        [red] Ciliegia
        [blue] Mirtillo
        [white] Fiocco
       *[purple] Violetta
    }
say-hello = Ciao, { $who }!
say-why = Cerchiamo le carote per il picnic!
say-watch = Guarda come fa { $who }!
say-watch-goal = Ecco una carota. Tiriamo!
say-watch-landed = Proprio sulla carota!
say-watch-over = Ora giochiamo!
say-flip = { $who }, gira una carta!
say-turned = È { word-the-motif }!
say-seek = Dov’è { word-other-motif }?
say-not-that = Cerca ancora! Dov’è { word-other-motif }?
    .or = Non proprio. Dov’è { word-other-motif }?
say-goal = La carota è { word-on-motif }!
say-roll = { $who }, un dado o due?
    .or = Tocca a te, { $who }! Un dado o due?
    .or-2 = Tocca a te, { $who }! Quanti dadi?
say-roll-first = { $who }, tira!
    .or = Tocca a te, { $who }!
say-rolling = Via!
say-sum = { $a } più { $b } fa { $sum }!
say-single = { number }!
say-way = Da che parte?
    .or = Dove salti?
    .or-2 = Di qua o di là?
say-count = Tocca una carta alla volta!
    .or = Conta i tuoi salti!
say-count-again = Una alla volta. Tocca la prossima!
    .or = Quasi! Tocca la carta subito dopo.
say-how-many = Quanti sono?
    .or = Quanti puntini?
say-count-together = Contiamo insieme!
say-land = Dove arrivi?
say-how-far = { $who }, quanto è lontana la carota?
say-so-far =
    { $n ->
        [1] Sì, un salto!
       *[other] Sì, { word-hops }!
    }
say-who-more = Chi ne ha di più, e quante in più?
say-so-many-more = Sì, { $who }! Ha { word-said-carrots } in più.
say-carrot = Una carota per { $who }!
    .or = Che buona! Ben fatto, { $who }!
    .or-2 = { $who } l’ha trovata!
say-lucky = È già lì! Una carota per { $who }!
    .or = Che fortuna! Una carota per { $who }!
say-turn-over = Gira la carta!
    .or = Cosa c’è sotto la carta?
say-again = Un amico! Tira ancora, { $who }!
    .or = Ciao, coniglio! Tira ancora, { $who }!
say-turn-of = Tocca a { $who }.
    .or = Ecco { $who }.
say-close = Per un pelo, { $who }!
    .or = Ci sei quasi, { $who }!
say-past = L’hai saltata, { $who }!
say-keep-going = Salta ancora, { $who }!
say-to-go =
    { $left ->
        [1] { number }! Ne manca una!
       *[other] { number }! Ne mancano { $left }!
    }
say-full = { number }! Il cestino è pieno!
say-step = Il giardiniere fa un passo.
    .or = Arriva il giardiniere.
say-last = Questa è l’ultima carota!
say-tie = Testa a testa!
    .or = Carote pari!
say-comeback = { $who } ha recuperato!
say-long-way = Via, per il giro lungo!
say-new-hat = { $who } indossa qualcosa di nuovo!
say-picnic = È l’ora del picnic! Contiamo.
say-longest = La fila più lunga!
say-as-long = Lunghe uguali!
say-share = E ce n’è per tutti!
say-scamper = Ciao, giardiniere! Presto, saltiamo via!
say-won-together = Ce l’abbiamo fatta insieme! Vincono tutti!
say-got-away =
    { $n ->
        [0] Che corsa! Ciao ciao, giardiniere!
       *[other] Che corsa! Abbiamo { word-said-carrots }. Ciao ciao, giardiniere!
    }
say-won =
    { $count ->
        [1] Vince { $who }! Bravi tutti!
       *[other] { $who } vincono insieme! Bravi tutti!
    }
teach-flip = Tocca una carta e girala!
teach-twin = Ogni figura ha una gemella gialla. Dov’è { word-other-motif }?
teach-roll = Salta sulla carota! Tocca un dado se è vicina, due se è lontana.
teach-first = Salta sulla carota! Tocca per tirare.
teach-hop = Puoi saltare di qua o di là. Tocca dove vuoi arrivare!
teach-count = Tocca la carta accanto a te, poi la prossima, e conta!
teach-number = Tocca il numero!
teach-land = Conta con gli occhi, poi tocca dove arrivi!
teach-turn = Proprio sopra! Tocca la carta per girarla.
teach-lucky = La carota è spuntata dove sei tu! Tocca la carta per girarla.
teach-again = Se incontri un altro coniglio, puoi tirare ancora!
teach-together = Riempiamo il cestino prima che arrivi il giardiniere! Tocca una carta.
teach-gardener = Se arrivi su una carta arancione vuota, il giardiniere fa un passo.
teach-grown-up = Arriva proprio sulla carota per vincerla, in un senso o nell’altro. Se incontri un coniglio, rilancia.
hint-can-reach = Con { word-dice } puoi arrivare alla carota!
hint-can-meet = Con { word-dice } puoi raggiungere un amico e tirare ancora!
hint-far-away = La carota è lontana. Due dadi vanno più lontano!
hint-carrot = Di qua arrivi proprio sulla carota!
hint-extra-roll = Lì c’è un amico, così tiri ancora!
hint-closer = Di qua arrivi più vicino alla carota che di là!
hint-gardener = Di qua il giardiniere resta fermo!
hint-in-reach = Da lì puoi arrivare alla carota la prossima volta!
hint-either-way = Le due strade sono pari. Prova di qua!
say-nose = Comincia il naso più piccolo. Chi ce l’ha?
say-begins-first = Comincia { $who }
say-draw-lots = A sorte
say-flat = Appoggiate il tablet e sedetevi faccia a faccia!
say-side-by-side = Sedetevi vicini!
say-kind-short = Una corsa breve, per { word-carrots }!
say-kind-whole = La grande corsa, per tutte le carote!
say-kind-together = Tutti insieme! { word-carrots } prima che arrivi il giardiniere.
say-woken = Buongiorno, { $who }! Qualcuno gioca con questo coniglio? Allora tocca il robot.
say-to-bed = Buonanotte, { $who }!
say-two-needed = Servono due conigli. Prima svegliane un altro!
say-who-computer = Con questo coniglio gioca il computer!
say-who-plays = Chi gioca con questo coniglio? Tocca la tua figura!
say-who-hello = Ciao!
say-good-night = Buonanotte. Sogni d’oro!
say-gift-waits = C’è un regalo per il tuo giardino!
say-challenge =
    { $bot ->
        [nearest] La volpe furba vuole giocare con te!
       *[perfect] Il gufo saggio vuole giocare con te!
    }
say-garden-gift = { garden-gift }!
say-garden-choose = { $who }, scegli un regalo per il tuo giardino!
say-garden-place = Dove lo mettiamo? Tocca l’erba.
say-garden-water = Tocca la pianta per annaffiarla, e crescerà!
say-garden-suits = Ti sta bene!
say-garden-welcome = Il tuo giardino! Tocca qualcosa per giocarci.
say-garden-empty = Il tuo giardino! Ogni partita porta un regalo.
say-garden-peekaboo = Cucù!
say-garden-grows = Guarda, cresce!
say-garden-grows-later = Crescerà ancora quando torni.
say-garden-grown = Ora è proprio grande!
say-garden-have = Ho { word-said-carrots }.
say-garden-want = Vorrei { word-said-carrots }, per favore!
say-garden-basket = Tocca il cestino.
say-garden-basket-tick = Tocca il cestino, e il tasto arancione quando bastano.
say-garden-hungry = Ho ancora fame!
say-garden-too-many = Oh, sono troppe! Contiamo di nuovo.
say-garden-thanks = Grazie! Ho { word-said-carrots }!
