picture =
    { $picture ->
        [lion] lion
        [whale] baleine
        [car] voiture
        [unicorn] licorne
        [dinosaur] dinosaure
        [icecream] glace
        [rocket] fusée
        [panda] panda
        [sun] soleil
        [octopus] pieuvre
        [tractor] tracteur
        [castle] château
        [rainbow] arc-en-ciel
        [penguin] pingouin
        [banana] banane
        [train] train
        [crab] crabe
        [elephant] éléphant
        [watermelon] pastèque
        [boat] bateau
        [pizza] pizza
        [umbrella] parapluie
        [fish] poisson
        [snowman] bonhomme de neige
        [cherries] cerises
        [giraffe] girafe
        [plane] avion
        [cake] gâteau
        [bicycle] vélo
        [guitar] guitare
        [boot] botte
        [key] clé
        [snake] serpent
        [cow] vache
        [monkey] singe
        [pig] cochon
        [grandma-bun] mamie au chignon
        [grandpa-moustache] papi à moustache
        [woman-long-hair] femme aux cheveux longs
        [man-beard] homme à barbe
        [grandma-curls] mamie aux cheveux bouclés
        [grandpa-cap] papi à casquette
        [woman-scarf] femme au foulard
        [man-glasses] homme à lunettes
       *[other] { motif }
    }
