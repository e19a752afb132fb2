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
       *[daisy] Ein Gänseblümchen
    }
garden-choose = { $who }, such dir ein Geschenk aus!
garden-take = Aussuchen: { garden-gift }
garden-place = { garden-gift }! Wohin damit? Tippe auf die Wiese.
garden-welcome = Dein Garten! Du kannst alles verschieben.
garden-empty = Dein Garten! Nach jedem Spiel kommt ein Geschenk dazu.
