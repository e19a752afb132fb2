### Model-written.

title = Coniglietti
close = Chiudi
done = Fatto
colour =
    { $rabbit ->
        [red] Rosso
        [blue] Blu
        [white] Bianco
       *[purple] Viola
    }
motif =
    { $motif ->
        [snail] lumaca
        [ladybird] coccinella
        [butterfly] farfalla
        [bee] ape
        [frog] rana
        [hedgehog] riccio
        [bird] uccellino
        [mouse] topo
        [caterpillar] bruco
        [mushroom] fungo
        [sunflower] girasole
        [tulip] tulipano
        [clover] trifoglio
        [apple] mela
        [strawberry] fragola
       *[pear] pera
    }
number =
    { $n ->
        [1] Uno
        [2] Due
        [3] Tre
        [4] Quattro
        [5] Cinque
        [6] Sei
        [7] Sette
        [8] Otto
        [9] Nove
        [10] Dieci
       *[other] { $n }
    }
labelled = { $who }: { $what }
word-carrots =
    { $n ->
        [one] { $n } carota
       *[other] { $n } carote
    }
word-hops =
    { $n ->
        [one] { $n } salto
       *[other] { $n } salti
    }
word-way =
    { $way ->
        [clockwise] in senso orario
       *[anticlockwise] in senso antiorario
    }
word-dice =
    { $n ->
        [1] un dado
       *[other] due dadi
    }
# Small numbers are spelt out, so that the voice gives them the right gender.
word-said-carrots =
    { $n ->
        [1] una carota
       *[other] { $n } carote
    }
word-the-motif =
    { $motif ->
        [snail] la lumaca
        [ladybird] la coccinella
        [butterfly] la farfalla
        [bee] l’ape
        [frog] la rana
        [hedgehog] il riccio
        [bird] l’uccellino
        [mouse] il topo
        [caterpillar] il bruco
        [mushroom] il fungo
        [sunflower] il girasole
        [tulip] il tulipano
        [clover] il trifoglio
        [apple] la mela
        [strawberry] la fragola
       *[pear] la pera
    }
word-other-motif =
    { $motif ->
        [snail] l’altra lumaca
        [ladybird] l’altra coccinella
        [butterfly] l’altra farfalla
        [bee] l’altra ape
        [frog] l’altra rana
        [hedgehog] l’altro riccio
        [bird] l’altro uccellino
        [mouse] l’altro topo
        [caterpillar] l’altro bruco
        [mushroom] l’altro fungo
        [sunflower] l’altro girasole
        [tulip] l’altro tulipano
        [clover] l’altro trifoglio
        [apple] l’altra mela
        [strawberry] l’altra fragola
       *[pear] l’altra pera
    }
word-on-motif =
    { $motif ->
        [snail] sulla lumaca
        [ladybird] sulla coccinella
        [butterfly] sulla farfalla
        [bee] sull’ape
        [frog] sulla rana
        [hedgehog] sul riccio
        [bird] sull’uccellino
        [mouse] sul topo
        [caterpillar] sul bruco
        [mushroom] sul fungo
        [sunflower] sul girasole
        [tulip] sul tulipano
        [clover] sul trifoglio
        [apple] sulla mela
        [strawberry] sulla fragola
       *[pear] sulla pera
    }
