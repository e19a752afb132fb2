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
        [straw] A straw hat
        [flowers] A crown of flowers
        [pirate] A pirate hat
        [woolly] A woolly hat
        [wizard] A wizard’s hat
        [glasses] Glasses
        [chef] A chef’s hat
        [bow] A bow
        [helmet] A firefighter’s helmet
        [scarf] A scarf
       *[daisy] A daisy
    }
garden-take = Pick: { garden-gift }
garden-move = Move: { garden-gift }
garden-burrow = The burrow
garden-others = Other gardens
garden-left = Further left
garden-right = Further right
garden-give = Give a carrot
garden-enough = That’s enough
garden-leave = Stop feeding
garden-wish = Carrots: { $n } of { $of }

# $kind: rose hyacinth hibiscus blossom lily cactus tree fir seedling duck tortoise squirrel cat dog swan peacock sheep cockerel deer teddy balloon kite drum ball sofa bed teapot tent bell straw flowers pirate woolly wizard glasses chef bow helmet scarf daisy
say-garden-gift = { garden-gift }!
say-garden-choose = { $who }, pick a gift for your garden!
say-garden-place = Where shall it go? Tap the grass.
say-garden-water = Tap it to water it, and it will grow!
say-garden-suits = That suits you!
say-garden-welcome = Your garden! Tap something to play with it.
say-garden-empty = Your garden! Every game brings a gift for it.
say-garden-peekaboo = Peekaboo!
say-garden-grows = Look, it’s growing!
say-garden-grows-later = It will grow some more next time you come.
say-garden-grown = It’s all grown up!

## An animal speaks.

# $n: 1..4
say-garden-have = I have { word-carrots }.
# $n: 1..6
say-garden-want = I want { word-carrots }, please!
say-garden-basket = Tap the basket.
say-garden-basket-tick = Tap the basket, and the tick when I have enough.
say-garden-hungry = I’m still hungry!
say-garden-too-many = Oh, that’s too many! Let’s count again.
# $n: 1..6
say-garden-thanks = { word-carrots }! Thank you!
