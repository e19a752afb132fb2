### Model-written.

title = Pula-Coelho
close = Fechar
done = Pronto
colour =
    { $rabbit ->
        [red] Vermelho
        [blue] Azul
        [white] Branco
       *[purple] Roxo
    }
motif =
    { $motif ->
        [snail] caracol
        [ladybird] joaninha
        [butterfly] borboleta
        [bee] abelha
        [frog] sapo
        [hedgehog] ouriço
        [bird] passarinho
        [mouse] rato
        [caterpillar] lagarta
        [mushroom] cogumelo
        [sunflower] girassol
        [tulip] tulipa
        [clover] trevo
        [apple] maçã
        [strawberry] morango
       *[pear] pera
    }
number =
    { $n ->
        [1] Um
        [2] Dois
        [3] Três
        [4] Quatro
        [5] Cinco
        [6] Seis
        [7] Sete
        [8] Oito
        [9] Nove
        [10] Dez
       *[other] { $n }
    }
labelled = { $who }: { $what }
word-carrots =
    { $n ->
        [1] { $n } cenoura
       *[other] { $n } cenouras
    }
word-hops =
    { $n ->
        [1] { $n } pulo
       *[other] { $n } pulos
    }
word-way =
    { $way ->
        [clockwise] no sentido horário
       *[anticlockwise] no sentido anti-horário
    }
word-dice =
    { $n ->
        [1] um dado
       *[other] dois dados
    }
# Small numbers are spelt out, so that the voice gives them the right gender.
word-said-carrots =
    { $n ->
        [1] uma cenoura
        [2] duas cenouras
       *[other] { $n } cenouras
    }
word-the-motif =
    { $motif ->
        [snail] o caracol
        [ladybird] a joaninha
        [butterfly] a borboleta
        [bee] a abelha
        [frog] o sapo
        [hedgehog] o ouriço
        [bird] o passarinho
        [mouse] o rato
        [caterpillar] a lagarta
        [mushroom] o cogumelo
        [sunflower] o girassol
        [tulip] a tulipa
        [clover] o trevo
        [apple] a maçã
        [strawberry] o morango
       *[pear] a pera
    }
word-other-motif =
    { $motif ->
        [snail] o outro caracol
        [ladybird] a outra joaninha
        [butterfly] a outra borboleta
        [bee] a outra abelha
        [frog] o outro sapo
        [hedgehog] o outro ouriço
        [bird] o outro passarinho
        [mouse] o outro rato
        [caterpillar] a outra lagarta
        [mushroom] o outro cogumelo
        [sunflower] o outro girassol
        [tulip] a outra tulipa
        [clover] o outro trevo
        [apple] a outra maçã
        [strawberry] o outro morango
       *[pear] a outra pera
    }
word-on-motif =
    { $motif ->
        [snail] no caracol
        [ladybird] na joaninha
        [butterfly] na borboleta
        [bee] na abelha
        [frog] no sapo
        [hedgehog] no ouriço
        [bird] no passarinho
        [mouse] no rato
        [caterpillar] na lagarta
        [mushroom] no cogumelo
        [sunflower] no girassol
        [tulip] na tulipa
        [clover] no trevo
        [apple] na maçã
        [strawberry] no morango
       *[pear] na pera
    }
