## A child’s own garden
## Spoken too.

garden-title = The garden of { $who }
garden-gift =
    { $kind ->
        [rose] A rose
        [hyacinth] A hyacinth
        [hibiscus] A pink flower
        [blossom] A cherry blossom
        [lily] A water lily
        [cactus] A cactus
        [tree] A tree
        [fir] A fir tree
        [seedling] A little plant
        [duck] A duck
        [tortoise] A tortoise
        [squirrel] A squirrel
        [cat] A cat
        [dog] A dog
        [swan] A swan
        [peacock] A peacock
        [sheep] A sheep
        [cockerel] A cockerel
        [deer] A deer
        [teddy] A teddy
        [balloon] A balloon
        [kite] A kite
        [drum] A drum
        [ball] A ball
        [sofa] A sofa
        [bed] A bed
        [teapot] A teapot
        [tent] A tent
        [bell] A bell
       *[daisy] A daisy
    }
garden-choose = { $who }, pick a gift for your garden!
garden-take = Pick: { garden-gift }
garden-place = { garden-gift }! Where shall it go? Tap the grass.
garden-welcome = Your garden! You can move everything.
garden-empty = Your garden! Every game brings a gift for it.
