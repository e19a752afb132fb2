### Model-written.

title = Saltaconejo
close = Cerrar
done = Listo
colour =
    { $rabbit ->
        [red] Rojo
        [blue] Azul
        [white] Blanco
       *[purple] Morado
    }
motif =
    { $motif ->
        [snail] caracol
        [ladybird] mariquita
        [butterfly] mariposa
        [bee] abeja
        [frog] rana
        [hedgehog] erizo
        [bird] pájaro
        [mouse] ratón
        [caterpillar] oruga
        [mushroom] hongo
        [sunflower] girasol
        [tulip] tulipán
        [clover] trébol
        [apple] manzana
        [strawberry] fresa
       *[pear] pera
    }
number =
    { $n ->
        [1] Uno
        [2] Dos
        [3] Tres
        [4] Cuatro
        [5] Cinco
        [6] Seis
        [7] Siete
        [8] Ocho
        [9] Nueve
        [10] Diez
       *[other] { $n }
    }
labelled = { $who }: { $what }
word-carrots =
    { $n ->
        [one] { $n } zanahoria
       *[other] { $n } zanahorias
    }
word-hops =
    { $n ->
        [one] { $n } salto
       *[other] { $n } saltos
    }
word-way =
    { $way ->
        [clockwise] en sentido horario
       *[anticlockwise] en sentido antihorario
    }
word-dice =
    { $n ->
        [1] un dado
       *[other] dos dados
    }
# Small numbers are spelt out, so that the voice gives them the right gender.
word-said-carrots =
    { $n ->
        [1] una zanahoria
       *[other] { $n } zanahorias
    }
word-the-motif =
    { $motif ->
        [snail] el caracol
        [ladybird] la mariquita
        [butterfly] la mariposa
        [bee] la abeja
        [frog] la rana
        [hedgehog] el erizo
        [bird] el pájaro
        [mouse] el ratón
        [caterpillar] la oruga
        [mushroom] el hongo
        [sunflower] el girasol
        [tulip] el tulipán
        [clover] el trébol
        [apple] la manzana
        [strawberry] la fresa
       *[pear] la pera
    }
word-other-motif =
    { $motif ->
        [snail] el otro caracol
        [ladybird] la otra mariquita
        [butterfly] la otra mariposa
        [bee] la otra abeja
        [frog] la otra rana
        [hedgehog] el otro erizo
        [bird] el otro pájaro
        [mouse] el otro ratón
        [caterpillar] la otra oruga
        [mushroom] el otro hongo
        [sunflower] el otro girasol
        [tulip] el otro tulipán
        [clover] el otro trébol
        [apple] la otra manzana
        [strawberry] la otra fresa
       *[pear] la otra pera
    }
