### Model-written.

## A child’s own garden
## Spoken too.

garden-title = Der Garten von { $who }
garden-gift =
    { $kind ->
        [rose] Eine Rose
        [hyacinth] Eine Hyazinthe
        [hibiscus] Eine rosa Blume
        [blossom] Eine Kirschblüte
        [lily] Eine Seerose
        [cactus] Ein Kaktus
        [tree] Ein Baum
        [fir] Eine Tanne
        [seedling] Ein Pflänzchen
        [duck] Eine Ente
        [tortoise] Eine Schildkröte
        [squirrel] Ein Eichhörnchen
        [cat] Eine Katze
        [dog] Ein Hund
        [swan] Ein Schwan
        [peacock] Ein Pfau
        [sheep] Ein Schaf
        [cockerel] Ein Hahn
        [deer] Ein Hirsch
        [teddy] Ein Teddy
        [balloon] Ein Luftballon
        [kite] Ein Drachen
        [drum] Eine Trommel
        [ball] Ein Ball
        [sofa] Ein Sofa
        [bed] Ein Bett
        [teapot] Eine Teekanne
        [tent] Ein Zelt
        [bell] Eine Glocke
        [straw] Ein Strohhut
        [flowers] Ein Blumenkranz
        [pirate] Ein Piratenhut
        [woolly] Eine Wollmütze
        [wizard] Ein Zauberhut
        [glasses] Eine Brille
        [chef] Eine Kochmütze
        [bow] Eine Schleife
        [helmet] Ein Feuerwehrhelm
        [scarf] Ein Schal
       *[daisy] Ein Gänseblümchen
    }
garden-take = Aussuchen: { garden-gift }
garden-move = Umstellen: { garden-gift }
garden-burrow = Der Hasenbau
garden-others = Andere Gärten
garden-left = Weiter nach links
garden-right = Weiter nach rechts
garden-give = Eine Karotte geben
garden-enough = Das reicht
garden-leave = Nicht weiter füttern
garden-wish = Karotten: { $n } von { $of }

say-garden-gift = { garden-gift }!
say-garden-choose = { $who }, such dir ein Geschenk aus!
say-garden-place = Wohin damit? Tippe auf die Wiese.
say-garden-water = Tippe die Pflanze an und gieß sie, dann wächst sie!
say-garden-suits = Das steht dir gut!
say-garden-welcome = Dein Garten! Tippe etwas an und spiel damit.
say-garden-empty = Dein Garten! Nach jedem Spiel kommt ein Geschenk dazu.
say-garden-peekaboo = Kuckuck!
say-garden-grows = Schau, deine Pflanze wächst!
say-garden-grows-later = Beim nächsten Besuch wächst sie weiter.
say-garden-grown = Jetzt ist deine Pflanze groß!
say-garden-have =
    { $n ->
        [one] Ich habe eine Karotte.
       *[other] Ich habe { word-carrots }.
    }
say-garden-want =
    { $n ->
        [one] Ich möchte bitte eine Karotte!
       *[other] Ich möchte bitte { word-carrots }!
    }
say-garden-basket = Tippe auf den Korb.
say-garden-basket-tick = Tippe auf den Korb, und auf den Haken, wenn ich genug habe.
say-garden-hungry = Ich habe noch Hunger!
say-garden-too-many = Oh, das sind zu viele! Wir zählen noch mal.
say-garden-thanks =
    { $n ->
        [one] Eine Karotte! Danke!
       *[other] { word-carrots }! Danke!
    }
