### Model-written.

picture =
    { $picture ->
        [lion] leão
        [whale] baleia
        [car] carro
        [unicorn] unicórnio
        [dinosaur] dinossauro
        [icecream] sorvete
        [rocket] foguete
        [panda] panda
        [sun] sol
        [octopus] polvo
        [tractor] trator
        [castle] castelo
        [rainbow] arco-íris
        [penguin] pinguim
        [banana] banana
        [train] trem
        [crab] caranguejo
        [elephant] elefante
        [watermelon] melancia
        [boat] barco
        [pizza] pizza
        [umbrella] guarda-chuva
        [fish] peixe
        [snowman] boneco de neve
        [cherries] cerejas
        [giraffe] girafa
        [plane] avião
        [cake] bolo
        [bicycle] bicicleta
        [guitar] violão
        [boot] bota
        [key] chave
        [snake] cobra
        [cow] vaca
        [monkey] macaco
        [pig] porco
        [grandma-bun] vovó de coque
        [grandpa-moustache] vovô de bigode
        [woman-long-hair] mulher de cabelo comprido
        [man-beard] homem de barba
        [grandma-curls] vovó de cachos
        [grandpa-cap] vovô de boné
        [woman-scarf] mulher de lenço
        [man-glasses] homem de óculos
       *[other] { motif }
    }
