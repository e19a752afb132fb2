picture =
    { $picture ->
        [lion] Löwe
        [whale] Wal
        [car] Auto
        [unicorn] Einhorn
        [dinosaur] Dinosaurier
        [icecream] Eis
        [rocket] Rakete
        [panda] Panda
        [sun] Sonne
        [octopus] Krake
        [tractor] Traktor
        [castle] Burg
        [rainbow] Regenbogen
        [penguin] Pinguin
        [banana] Banane
        [train] Zug
        [crab] Krebs
        [elephant] Elefant
        [watermelon] Wassermelone
        [boat] Boot
        [pizza] Pizza
        [umbrella] Regenschirm
        [fish] Fisch
        [snowman] Schneemann
        [cherries] Kirschen
        [giraffe] Giraffe
        [plane] Flugzeug
        [cake] Kuchen
        [bicycle] Fahrrad
        [guitar] Gitarre
        [boot] Gummistiefel
        [key] Schlüssel
        [snake] Schlange
        [cow] Kuh
        [monkey] Affe
        [pig] Schwein
        [grandma-bun] Oma mit Dutt
        [grandpa-moustache] Opa mit Schnurrbart
        [woman-long-hair] Frau mit langen Haaren
        [man-beard] Mann mit Bart
        [grandma-curls] Oma mit Locken
        [grandpa-cap] Opa mit Mütze
        [woman-scarf] Frau mit Kopftuch
        [man-glasses] Mann mit Brille
       *[other] { motif }
    }
