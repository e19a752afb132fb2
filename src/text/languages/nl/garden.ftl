### Model-written.

## A child’s own garden
## Spoken too.

garden-title = De tuin van { $who }
garden-gift =
    { $kind ->
        [rose] Een roos
        [hyacinth] Een hyacint
        [hibiscus] Een roze bloem
        [blossom] Een kersenbloesem
        [lily] Een waterlelie
        [cactus] Een cactus
        [tree] Een boom
        [fir] Een dennenboom
        [seedling] Een plantje
        [duck] Een eend
        [tortoise] Een schildpad
        [squirrel] Een eekhoorn
        [cat] Een poes
        [dog] Een hond
        [swan] Een zwaan
        [peacock] Een pauw
        [sheep] Een schaap
        [cockerel] Een haan
        [deer] Een hert
        [teddy] Een knuffelbeer
        [balloon] Een ballon
        [kite] Een vlieger
        [drum] Een trommel
        [ball] Een bal
        [sofa] Een bank
        [bed] Een bed
        [teapot] Een theepot
        [tent] Een tent
        [bell] Een bel
       *[daisy] Een madeliefje
    }
garden-choose = { $who }, kies een cadeau voor je tuin!
garden-take = Kiezen: { garden-gift }
garden-place = { garden-gift }! Tik op het gras om een plekje te kiezen.
garden-welcome = Jouw tuin! Je kunt alles verplaatsen.
garden-empty = Jouw tuin! Na elk spel komt er een cadeau bij.
