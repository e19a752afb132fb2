### Model-written.

## A child’s own garden
## Spoken too.

garden-title = Le jardin : { $who }
garden-gift =
    { $kind ->
        [rose] Une rose
        [hyacinth] Une jacinthe
        [hibiscus] Une fleur rose
        [blossom] Une fleur de cerisier
        [lily] Un nénuphar
        [cactus] Un cactus
        [tree] Un arbre
        [fir] Un sapin
        [seedling] Une petite plante
        [duck] Un canard
        [tortoise] Une tortue
        [squirrel] Un écureuil
        [cat] Un chat
        [dog] Un chien
        [swan] Un cygne
        [peacock] Un paon
        [sheep] Un mouton
        [cockerel] Un coq
        [deer] Un cerf
        [teddy] Un nounours
        [balloon] Un ballon
        [kite] Un cerf-volant
        [drum] Un tambour
        [ball] Une balle
        [sofa] Un canapé
        [bed] Un lit
        [teapot] Une théière
        [tent] Une tente
        [bell] Une cloche
       *[daisy] Une marguerite
    }
garden-choose = { $who }, choisis un cadeau pour ton jardin !
garden-take = Choisir : { garden-gift }
garden-place = { garden-gift } ! Touche l’herbe pour choisir sa place.
garden-welcome = Voici ton jardin ! Tu peux tout déplacer.
garden-empty = Voici ton jardin ! Chaque partie lui apporte un cadeau.
