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
