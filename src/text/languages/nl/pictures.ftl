picture =
    { $picture ->
        [lion] leeuw
        [whale] walvis
        [car] auto
        [unicorn] eenhoorn
        [dinosaur] dinosaurus
        [icecream] ijsje
        [rocket] raket
        [panda] panda
        [sun] zon
        [octopus] octopus
        [tractor] tractor
        [castle] kasteel
        [rainbow] regenboog
        [penguin] pinguïn
        [banana] banaan
        [train] trein
        [crab] krab
        [elephant] olifant
        [watermelon] watermeloen
        [boat] boot
        [pizza] pizza
        [umbrella] paraplu
        [fish] vis
        [snowman] sneeuwpop
        [cherries] kersen
        [giraffe] giraf
        [plane] vliegtuig
        [cake] taart
        [bicycle] fiets
        [guitar] gitaar
        [boot] laars
        [key] sleutel
        [snake] slang
        [cow] koe
        [monkey] aap
        [pig] varken
        [grandma-bun] oma met knotje
        [grandpa-moustache] opa met snor
        [woman-long-hair] vrouw met lang haar
        [man-beard] man met baard
        [grandma-curls] oma met krullen
        [grandpa-cap] opa met pet
        [woman-scarf] vrouw met hoofddoek
        [man-glasses] man met bril
       *[other] { motif }
    }
