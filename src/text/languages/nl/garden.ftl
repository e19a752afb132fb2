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
        [straw] Een strohoed
        [flowers] Een bloemenkrans
        [pirate] Een piratenhoed
        [woolly] Een muts
        [wizard] Een tovenaarshoed
        [glasses] Een bril
        [chef] Een koksmuts
        [bow] Een strik
        [helmet] Een brandweerhelm
        [scarf] Een sjaal
       *[daisy] Een madeliefje
    }
garden-take = Kiezen: { garden-gift }
garden-move = Verplaatsen: { garden-gift }
garden-burrow = Het hol
garden-others = Andere tuinen
garden-left = Verder naar links
garden-right = Verder naar rechts
garden-give = Een wortel geven
garden-enough = Dat is genoeg
garden-leave = Stoppen met voeren
garden-wish = Wortels: { $n } van { $of }

say-garden-gift = { garden-gift }!
say-garden-choose = { $who }, kies een cadeau voor je tuin!
say-garden-place = Tik op het gras om een plekje te kiezen.
say-garden-water = Tik op je plant om water te geven, dan groeit hij!
say-garden-suits = Dat staat je goed!
say-garden-welcome = Jouw tuin! Tik ergens op om ermee te spelen.
say-garden-empty = Jouw tuin! Na elk spel komt er een cadeau bij.
say-garden-peekaboo = Kiekeboe!
say-garden-grows = Kijk, je plant groeit!
say-garden-grows-later = De volgende keer groeit je plant verder.
say-garden-grown = Nu is je plant groot!
say-garden-have =
    { $n ->
        [one] Ik heb één wortel.
       *[other] Ik heb { word-carrots }.
    }
say-garden-want =
    { $n ->
        [one] Ik wil graag één wortel!
       *[other] Ik wil graag { word-carrots }!
    }
say-garden-basket = Tik op de mand.
say-garden-basket-tick = Tik op de mand, en op het vinkje als ik genoeg heb.
say-garden-hungry = Ik heb nog honger!
say-garden-too-many = O, dat is te veel! We tellen opnieuw.
say-garden-thanks =
    { $n ->
        [one] Één wortel! Dank je wel!
       *[other] { word-carrots }! Dank je wel!
    }
