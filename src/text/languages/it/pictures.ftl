### Model-written.

picture =
    { $picture ->
        [lion] leone
        [whale] balena
        [car] macchina
        [unicorn] unicorno
        [dinosaur] dinosauro
        [icecream] gelato
        [rocket] razzo
        [panda] panda
        [sun] sole
        [octopus] polpo
        [tractor] trattore
        [castle] castello
        [rainbow] arcobaleno
        [penguin] pinguino
        [banana] banana
        [train] treno
        [crab] granchio
        [elephant] elefante
        [watermelon] anguria
        [boat] barca
        [pizza] pizza
        [umbrella] ombrello
        [fish] pesce
        [snowman] pupazzo di neve
        [cherries] ciliegie
        [giraffe] giraffa
        [plane] aereo
        [cake] torta
        [bicycle] bicicletta
        [guitar] chitarra
        [boot] stivale
        [key] chiave
        [snake] serpente
        [cow] mucca
        [monkey] scimmia
        [pig] maiale
        [grandma-bun] nonna con lo chignon
        [grandpa-moustache] nonno con i baffi
        [woman-long-hair] donna con i capelli lunghi
        [man-beard] uomo con la barba
        [grandma-curls] nonna con i ricci
        [grandpa-cap] nonno con il berretto
        [woman-scarf] donna con il velo
        [man-glasses] uomo con gli occhiali
       *[other] { motif }
    }
