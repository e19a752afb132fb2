### Model-written. The spaces before ! ? : and % are no-break spaces.
### Names never follow "de" or "que", which would have to elide.

## Words

title = Course de lapins
close = Fermer
done = Terminé
colour =
    { $rabbit ->
        [red] Rouge
        [blue] Bleu
        [white] Blanc
       *[purple] Violet
    }
motif =
    { $motif ->
        [snail] escargot
        [ladybird] coccinelle
        [butterfly] papillon
        [bee] abeille
        [frog] grenouille
        [hedgehog] hérisson
        [bird] oiseau
        [mouse] souris
        [caterpillar] chenille
        [mushroom] champignon
        [sunflower] tournesol
        [tulip] tulipe
        [clover] trèfle
        [apple] pomme
        [strawberry] fraise
       *[pear] poire
    }
number =
    { $n ->
        [1] Un
        [2] Deux
        [3] Trois
        [4] Quatre
        [5] Cinq
        [6] Six
        [7] Sept
        [8] Huit
        [9] Neuf
        [10] Dix
       *[other] { $n }
    }
labelled = { $who } : { $what }
word-carrots =
    { $n ->
        [one] { $n } carotte
       *[other] { $n } carottes
    }
word-hops =
    { $n ->
        [one] { $n } bond
       *[other] { $n } bonds
    }
word-way =
    { $way ->
        [clockwise] dans le sens horaire
       *[anticlockwise] dans le sens antihoraire
    }
word-dice =
    { $n ->
        [1] un dé
       *[other] deux dés
    }
word-the-motif =
    { $motif ->
        [snail] l’escargot
        [ladybird] la coccinelle
        [butterfly] le papillon
        [bee] l’abeille
        [frog] la grenouille
        [hedgehog] le hérisson
        [bird] l’oiseau
        [mouse] la souris
        [caterpillar] la chenille
        [mushroom] le champignon
        [sunflower] le tournesol
        [tulip] la tulipe
        [clover] le trèfle
        [apple] la pomme
        [strawberry] la fraise
       *[pear] la poire
    }
