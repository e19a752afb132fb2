### Model-written.

picture =
    { $picture ->
        [lion] león
        [whale] ballena
        [car] coche
        [unicorn] unicornio
        [dinosaur] dinosaurio
        [icecream] helado
        [rocket] cohete
        [panda] panda
        [sun] sol
        [octopus] pulpo
        [tractor] tractor
        [castle] castillo
        [rainbow] arcoíris
        [penguin] pingüino
        [banana] plátano
        [train] tren
        [crab] cangrejo
        [elephant] elefante
        [watermelon] sandía
        [boat] barco
        [pizza] pizza
        [umbrella] paraguas
        [fish] pez
        [snowman] muñeco de nieve
        [cherries] cerezas
        [giraffe] jirafa
        [plane] avión
        [cake] pastel
        [bicycle] bicicleta
        [guitar] guitarra
        [boot] bota
        [key] llave
        [snake] serpiente
        [cow] vaca
        [monkey] mono
        [pig] cerdo
        [grandma-bun] abuela con moño
        [grandpa-moustache] abuelo con bigote
        [woman-long-hair] mujer de pelo largo
        [man-beard] hombre con barba
        [grandma-curls] abuela con rizos
        [grandpa-cap] abuelo con gorra
        [woman-scarf] mujer con pañuelo
        [man-glasses] hombre con gafas
       *[other] { motif }
    }
