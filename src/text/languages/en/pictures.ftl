### The pictures by which children and grown-ups know themselves.

# A child whose picture is a card's motif gets that motif's name, so $motif is the same as $picture.
picture =
    { $picture ->
        [lion] lion
        [whale] whale
        [car] car
        [unicorn] unicorn
        [dinosaur] dinosaur
        [icecream] ice cream
        [rocket] rocket
        [panda] panda
        [sun] sun
        [octopus] octopus
        [tractor] tractor
        [castle] castle
        [rainbow] rainbow
        [penguin] penguin
        [banana] banana
        [train] train
        [crab] crab
        [elephant] elephant
        [watermelon] watermelon
        [boat] boat
        [pizza] pizza
        [umbrella] umbrella
        [fish] fish
        [snowman] snowman
        [cherries] cherries
        [giraffe] giraffe
        [plane] plane
        [cake] cake
        [bicycle] bicycle
        [guitar] guitar
        [boot] boot
        [key] key
        [snake] snake
        [cow] cow
        [monkey] monkey
        [pig] pig
        [grandma-bun] grandma with a bun
        [grandpa-moustache] grandpa with a moustache
        [woman-long-hair] woman with long hair
        [man-beard] man with a beard
        [grandma-curls] grandma with curls
        [grandpa-cap] grandpa with a cap
        [woman-scarf] woman with a headscarf
        [man-glasses] man with glasses
       *[other] { motif }
    }
