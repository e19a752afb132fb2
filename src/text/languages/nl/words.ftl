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
