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
        [straw] Un chapeau de paille
        [flowers] Une couronne de fleurs
        [pirate] Un chapeau de pirate
        [woolly] Un bonnet
        [wizard] Un chapeau de magicien
        [glasses] Des lunettes
        [chef] Une toque de cuisinier
        [bow] Un nœud
        [helmet] Un casque de pompier
        [scarf] Une écharpe
       *[daisy] Une marguerite
    }
garden-take = Choisir : { garden-gift }
garden-move = Déplacer : { garden-gift }
garden-burrow = Le terrier
garden-others = Les autres jardins
garden-left = Plus à gauche
garden-right = Plus à droite
garden-give = Donner une carotte
garden-enough = Ça suffit
garden-leave = Arrêter le repas
garden-wish = Carottes : { $n } sur { $of }

say-garden-gift = { garden-gift } !
say-garden-choose = { $who }, choisis un cadeau pour ton jardin !
say-garden-place = Touche l’herbe pour choisir sa place.
say-garden-water = Touche ta plante pour l’arroser, et elle poussera.
say-garden-suits = Ça te va bien !
say-garden-welcome = Voici ton jardin ! Touche un cadeau pour jouer avec.
say-garden-empty = Voici ton jardin ! Chaque partie lui apporte un cadeau.
say-garden-peekaboo = Coucou !
say-garden-grows = Regarde, ça pousse !
say-garden-grows-later = Ça poussera encore à ta prochaine visite.
say-garden-grown = Ça y est, ta plante est grande !
say-garden-have =
    { $n ->
        [one] J’ai une carotte.
       *[other] J’ai { word-carrots }.
    }
say-garden-want =
    { $n ->
        [one] Je voudrais une carotte, s’il te plaît !
       *[other] Je voudrais { word-carrots }, s’il te plaît !
    }
say-garden-basket = Touche le panier.
say-garden-basket-tick = Touche le panier, puis le bouton orange quand j’en ai assez.
say-garden-hungry = J’ai encore faim !
say-garden-too-many = Oh, c’est trop ! On recompte.
say-garden-thanks =
    { $n ->
        [one] Une carotte ! Merci !
       *[other] { word-carrots } ! Merci !
    }
