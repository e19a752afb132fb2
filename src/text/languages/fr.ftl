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

## Home

home-play = Jouer
home-resume = Continuer
home-nose = Le plus petit nez commence. Qui a le plus petit nez ?
home-who-begins = Qui commence ?
home-begins = { $who } commence
home-draw = Tirer au sort
home-replace = Une partie est en cours. L’abandonner ?
home-keep-game = Garder cette partie
home-new-game = Oui, nouvelle partie
home-online = Jouer en ligne
home-garden = Mon jardin
home-menu = Menu
home-go = Accueil
kind = Quel jeu ?
kind-short = Partie courte
kind-whole = Partie entière
kind-together = Ensemble
kind-short-told = Une petite course, pour { word-carrots } !
kind-whole-told = La grande course, pour { word-carrots } !
kind-together-told = Tous ensemble ! { word-carrots } avant que le jardinier arrive.
seat-role-child = Enfant
seat-role-computer = Ordinateur
seat-role-off = Il dort
seat-awake = Réveillé
seat-more = Prénom et niveau
seat-woken = Bonjour, { $who } ! Un enfant joue avec ce lapin ? Alors touche le robot.
seat-to-bed = Bonne nuit, { $who } !
seat-needed = Il faut deux lapins. Réveille d’abord un autre lapin !
peg-computer = L’ordinateur joue avec ce lapin !
peg-level = Niveau
peg-level-first = Premiers bonds
peg-level-guided = Avec de l’aide
peg-level-myself = Je compte moi-même
peg-level-sums = Je calcule
peg-about-first = Un seul bouton lance les bons dés. L’enfant choisit où atterrir.
peg-about-guided = L’enfant choisit ses dés, et des numéros montrent le chemin.
peg-about-myself = Pas de numéros : l’enfant compte carte par carte.
peg-about-sums = L’enfant trouve le total, puis la carte d’arrivée.
peg-bot = Quel niveau ?
peg-bot-easy = Facile
peg-bot-nearest = Malin
peg-bot-perfect = Parfait
peg-name = Prénom (facultatif)
peg-picture = Image
peg-who = Qui joue ?
peg-find = Qui joue avec ce lapin ? Touche ton image !
peg-new = Nouveau
peg-taken = Bonjour, { $who } !

## The board, mostly for screen readers

board-label = Le jardin
board-pile = { word-carrots } dans le tas
board-hamper = Notre panier : { word-carrots }, encore { $left }
board-gardener = Le jardinier a fait { $n } pas sur { $of }.
board-yellow = carte jaune
board-orange = carte orange
board-carrot = la carotte est ici
board-rabbit =
    { $rabbit ->
        [red] lapin rouge
        [blue] lapin bleu
        [white] lapin blanc
       *[purple] lapin violet
    }
board-basket = { $who } : { word-carrots }
board-basket-away = { $who } : { word-carrots }, hors ligne
board-goal = La carotte est sur { word-the-motif }, à { word-hops } { word-way }.
board-rolled = { $who } fait { $pips }.
board-pips =
    { $n ->
        [1] Un dé montre : point.
        [2] Un dé montre : point, point.
       *[other] Un dé montre : point, point, point.
    }
board-hopped = { $who } fait { word-hops } { word-way } et arrive sur { word-the-motif }.
board-stayed = { $who } reste sur place.

## Buttons of the game

game-repeat = Répéter
game-hint = Conseil
game-undo = Annuler le saut
game-roll = Lancer
game-answer = Réponse { $n }
game-one-die = Un dé, de 1 à 3 bonds
game-two-dice = Deux dés, de 2 à 6 bonds
game-stay = Rester ici
game-on-goal = la carotte y est
game-meets = un autre lapin y est
game-gardener = le jardinier ferait un pas
game-turn-over = Retourner { word-the-motif }
game-hop = Sauter { word-way } sur { word-the-motif }
game-hop-back = Revenir sur { word-the-motif }
game-from-goal = à { word-hops } de la carotte
game-twin = Carte jaune avec { word-the-motif }

## Spoken, and shown as captions

say-flip = { $who }, retourne une carte !
    .or = Choisis une carte, { $who } !
say-turned = C’est { word-the-motif } !
    .or = Regarde, { word-the-motif } !
say-seek = Où est l’autre { motif } ?
    .or = Trouve l’autre { motif } !
say-not-that = Cherche encore { word-the-motif } !
    .or = Pas tout à fait. Où est { word-the-motif } ?
say-goal = La carotte est sur { word-the-motif } !
    .or = En route vers { word-the-motif } !
say-roll = { $who }, un dé ou deux ?
    .or = À toi, { $who } ! Un dé ou deux ?
    .or-2 = Combien de dés, { $who } ?
say-roll-first = { $who }, à toi de lancer !
    .or = À toi, { $who } !
say-sum = { $a } et { $b } font { $sum } !
say-single = { number } !
say-way = De quel côté ?
    .or = Tu sautes où ?
    .or-2 = Par ici ou par là ?
say-count = Touche les cartes une à une !
    .or = Compte tes bonds !
say-count-again = Une carte à la fois. Touche la suivante !
    .or = Presque ! Touche la carte juste à côté.
say-how-many = Ça fait combien ?
    .or = Combien de points ?
say-count-together = On compte ensemble !
say-land = Où est-ce que tu arrives ?
say-how-far = { $who }, la carotte est à combien de bonds ?
say-so-far = Oui, { word-hops } !
say-who-more = Qui en a le plus, et combien de plus ?
say-so-many-more = Oui ! { $who } a { word-carrots } de plus.
say-carrot = Une carotte pour { $who } !
    .or = Miam ! Bravo, { $who } !
    .or-2 = Croc ! { $who } a la carotte !
say-lucky = Quelle chance ! { $who } y est déjà !
    .or = Surprise ! Une carotte pour { $who } !
say-turn-over = Retourne la carte !
    .or = Qu’est-ce qu’il y a dessous ?
say-again = Un ami ! Relance, { $who } !
    .or = Coucou, lapin ! { $who } rejoue !
say-turn-of = C’est { $who } qui joue.
    .or = Voici { $who }.
say-close = Tout près !
    .or = Presque !
    .or-2 = Juste à côté !
say-past = Hop, par-dessus !
    .or = Oups, un peu trop loin !
    .or-2 = Quel grand saut !
say-keep-going = Continue, { $who } !
    .or = Bien essayé, { $who } !
say-to-go = { number }, et encore { $left } !
say-full = { number } ! Le panier est plein !
say-step = Le jardinier fait un pas.
    .or = Voilà le jardinier.
say-last = La prochaine carotte est la dernière !
say-picnic = Pique-nique ! On compte.
say-longest = La plus longue rangée !
say-as-long = Il y en a autant !
say-share = Et on partage !
say-scamper = Bonjour, jardinier ! Vite, on file !
say-won-together = On a réussi ensemble ! Tout le monde gagne !
say-got-away =
    { $n ->
        [0] Quelle course ! Au revoir, jardinier !
       *[other] Quelle course ! On a { word-carrots }. Au revoir, jardinier !
    }
say-won =
    { $count ->
        [1] { $who } gagne ! Bravo à tous les lapins !
       *[other] { $who } gagnent ensemble ! Bravo à tous les lapins !
    }

## Lessons

teach-flip = On cherche des carottes ! Touche une carte.
teach-twin = Chaque image a sa jumelle jaune. Touche l’autre { motif } !
teach-roll = Va jusqu’à la carotte ! Un dé si elle est près, deux si elle est loin.
teach-first = Va jusqu’à la carotte ! Touche pour lancer.
teach-hop = Choisis ton côté. Touche la carte où tu veux arriver !
teach-count = Touche la carte à côté de toi, puis la suivante, et compte !
teach-number = Touche le chiffre !
teach-land = Compte des yeux, puis touche la carte d’arrivée !
teach-turn = Pile dessus ! Touche la carte pour la retourner.
teach-lucky = La carotte a poussé sous tes pattes ! Touche la carte pour la retourner.
teach-again = Quand tu rejoins un autre lapin, tu peux relancer !
teach-together = On remplit le panier avant que le jardinier arrive ! Touche une carte.
teach-gardener = Si tu arrives seul sur une carte orange, le jardinier fait un pas.

## Hints

hint-can-reach = Avec { word-dice }, tu peux atteindre la carotte !
hint-can-meet = Avec { word-dice }, tu peux rejoindre un ami et rejouer !
hint-far-away = La carotte est loin. Avec deux dés, tu vas plus loin !
hint-carrot = Par là, tu arrives pile sur la carotte !
hint-extra-roll = Un ami t’attend là, et tu rejoues !
hint-closer = Par là, tu arrives moins loin de la carotte que de l’autre côté !
hint-gardener = Par là, le jardinier ne bouge pas !
hint-in-reach = De là, tu pourras atteindre la carotte !
hint-either-way = C’est aussi près des deux côtés. Essaie par là !

## The end

end-title = Qui a le plus de carottes ?
end-score = { word-carrots }
end-winner = { word-carrots }, victoire
end-again = Rejouer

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
garden-present = Cadeau !
garden-present-told = Il y a un cadeau pour ton jardin !
garden-choose = { $who }, choisis un cadeau pour ton jardin !
garden-take = Choisir : { garden-gift }
garden-place = { garden-gift } ! Touche l’herbe pour choisir sa place.
garden-welcome = Voici ton jardin ! Tu peux tout déplacer.
garden-empty = Voici ton jardin ! Chaque partie lui apporte un cadeau.
garden-challenge =
    { $bot ->
        [nearest] Jouer contre le renard
       *[perfect] Jouer contre la chouette
    }
garden-challenge-told =
    { $bot ->
        [nearest] Le renard malin aimerait jouer avec toi !
       *[perfect] La sage chouette aimerait jouer avec toi !
    }

## Notices

notice-unsaved = Ce navigateur ne peut pas enregistrer. Gardez la page ouverte pour finir la partie.
notice-kept-aside = Des données enregistrées sont illisibles. Elles sont mises de côté : voir le menu.
notice-other-tab = Un autre onglet a commencé une autre partie. Celui-ci la suit.
notice-no-table = La table du lapin parfait n’a pas pu être chargée : il joue donc de son mieux sans elle.
notice-offline = Le chargement a échoué. Vérifiez la connexion et rechargez la page.
notice-no-pdf = Le PDF n’est pas gardé sur cet appareil. Connectez-vous à Internet et réessayez.
notice-many-children = Cet appareil ne peut pas garder plus d’enfants : ces parties ne sont pas retenues.
trouble = Oups, les lapins ont trébuché ! Ta partie n’est pas perdue.
sorry-old = Ce navigateur est trop ancien pour le jeu. Mettez-le à jour, essayez-en un autre, ou jouez sur papier.
sorry-unloaded = Le jeu n’a pas pu être chargé. Vérifiez la connexion et rechargez la page.
sorry-paper = Le jeu à imprimer (PDF)

## The menu for grown-ups

menu-title = Pour les grands
menu-back = Reprendre
menu-settings = Réglages
menu-last-carrot = Dernière carotte
menu-play-on = Jouer jusqu’au bout
menu-rules = Règles
menu-print = Imprimer
menu-enter-code = Saisir un code
menu-download = Télécharger la partie
menu-upload = Ouvrir une partie enregistrée
menu-kept-aside = Télécharger les données illisibles
menu-licences = Licences
menu-credit = Une version non officielle de Course de lapins (Rübenratz), un jeu de Heinz Meister.
settings-language = Langue
settings-voice = Voix
settings-which-voice = Qui parle
settings-listen = Écouter
settings-sample = Un, deux, trois. Saute jusqu’à la carotte !
settings-no-voice = Cet appareil n’a pas de voix pour cette langue.
settings-sounds = Sons
settings-fast = Rythme plus rapide
settings-teach = Expliquer les règles en jouant

## For parents and teachers

class-title = Enfants
class-nobody = Pas encore d’enfant. Chacun apparaît ici dès sa première partie, ou bien ajoutez toute une classe.
class-private = Tout ceci reste sur cet appareil uniquement.
class-not-lasting = Ce navigateur ne garantit pas de garder les enfants : Safari peut les effacer après une semaine sans jeu. Enregistrez-les de temps en temps dans un fichier.
class-add = Ajouter des enfants
class-paste = Tapez ou collez les prénoms, un par ligne
class-open-list = Ouvrir une liste (CSV)
class-known = Déjà là : { $n }
class-add-these =
    { $n ->
        [0] Ajouter
        [one] Ajouter 1 enfant
       *[other] Ajouter { $n } enfants
    }
class-share = Envoyer aux tablettes
class-share-about = Scannez ce code avec chaque tablette. Elle reçoit les enfants, leurs niveaux et ce jeu. Les prénoms sont dans le lien même et ne passent par aucun serveur.
class-link = Lien de la classe
class-take =
    { $n ->
        [one] Ajouter 1 enfant à cet appareil ?
       *[other] Ajouter { $n } enfants à cet appareil ?
    }
class-take-about = Les enfants déjà présents gardent leur jardin. Jeu : { $game }.
class-take-yes = Oui, les ajouter
class-take-no = Non, merci
class-save = Enregistrer un fichier
class-open = Ouvrir des fichiers
class-opened =
    { $n ->
        [one] { $n } enfant repris. Rien n’est compté deux fois.
       *[other] { $n } enfants repris. Rien n’est compté deux fois.
    }
class-print = Imprimer la classe
class-csv = Tableur (CSV)
class-name = Prénom
class-next = Niveau proposé
class-games-column = Parties
class-right-column = { $what } : réussis
class-tries-column = { $what } : essais
class-games = Parties jouées : { $games }.
class-lately = Réussites sans aide, sur les { $n } derniers essais au plus
class-skill =
    { $skill ->
        [twin] Trouver les jumelles
        [way] Aller sur la carotte
        [dice] Choisir les dés
        [hops] Compter les bonds
       *[die] Lire un dé
    }
class-sum = Additionner { $a } et { $b }
class-right = { $right } fois sur { $tries }
class-few =
    { $n ->
        [0] pas encore essayé
       *[other] trop peu d’essais
    }
class-dash = Un tiret signifie moins de { $n } essais.
class-no-test = Ceci décrit ce qui s’est passé dans le jeu. Ce n’est pas une évaluation.
class-too-early = Encore trop peu d’essais pour proposer un autre niveau.
class-stay = Il reste de quoi s’exercer à ce niveau.
class-top-level = C’est le dernier niveau.
class-ready = { class-skill } : presque toujours réussi ces derniers temps.
class-suggested = Peut essayer « { $level } ».
class-delete = Supprimer cet enfant
class-delete-all = Supprimer tous les enfants
class-delete-one = Supprimer { $name } ?
class-delete-everybody = Supprimer tous les enfants ({ $n }) ?
class-delete-about = Prénoms, jardins et résultats disparaissent de cet appareil. Seul un fichier enregistré peut les ramener.
class-delete-yes = Oui, supprimer
class-delete-no = Garder
class-file = Impossible d’ouvrir « { $name } ».
class-unchanged = Rien n’a été modifié.
class-too-large = Le fichier dépasse { $n } Mo.
class-unreadable = L’appareil n’a pas pu lire le fichier.
class-empty = Il est vide.
class-not-children = Ce n’est pas un fichier d’enfants enregistrés. Une liste de prénoms s’ouvre dans « Ajouter des enfants ».
class-is-game = C’est une partie enregistrée, pas un fichier d’enfants.
class-damaged = Il est abîmé ou incomplet.
class-later = Cela vient d’une version plus récente du jeu. Rechargez la page et réessayez.
class-bad-child = L’enfant n° { $n } y est abîmé, au champ « { $field } ».
class-too-many = Un appareil garde { $n } enfants au plus.
class-bad-link = Ce lien de classe est abîmé ou incomplet. Scannez de nouveau le code.
class-not-text = Ce n’est pas une liste en texte. Dans le tableur, enregistrez-la en CSV, ou copiez les prénoms et collez-les ici.
class-no-names = Aucun prénom n’y a été trouvé.
class-quote = Un guillemet de la ligne { $n } n’est pas fermé.
class-long-name = « { $name }… » dépasse { $n } caractères.

## Rooms

room-open = Ouvrir le salon
room-invite = Invitez les autres
room-arriving =
    { $n ->
        [one] Quelqu’un arrive
       *[other] { $n } personnes arrivent
    }
room-pick = Choisis ton lapin
room-wait-for-host = L’hôte va lancer la partie…
room-full = Tous les lapins sont pris. Vous pouvez regarder.
room-numbered = Salon { $code }
room-code = Code du salon
room-check-code = Aucun salon n’a ce code. Vérifiez les chiffres.
room-link = Lien vers ce salon
room-qr = Code QR du lien
room-no-qr = Trop long pour un code QR : envoyez le lien.
room-copy = Copier le lien
room-copied = Copié
room-share = Partager
room-reach-this-machine = Ce lien ne marche que sur cet ordinateur. Pour jouer avec d’autres, lancez le jeu comme l’explique la page « Hosting » du manuel.
room-reach-home-network = Ce lien ne marche que sur le même Wi-Fi, pas pour quelqu’un qui est loin.
room-join = Rejoindre
room-start = Commencer
room-deed-add-child = Ajouter un enfant ici
room-deed-add-computer = Ajouter un ordinateur
room-deed-leave = Libérer ce lapin
room-deed-free = Libérer ce lapin
room-people = Qui est là
room-people-about = Touchez un lapin pour le confier à l’ordinateur, le libérer, ou voir le lien personnel de son joueur.
room-status-free = libre
room-status-here = sur cet appareil
room-status-connected = en ligne
room-status-away = hors ligne
room-watching = Vous regardez
room-next-game = À toi la prochaine partie
room-show-link = Lien personnel…
room-own-link = Lien personnel : { $who }
room-own-about = Il amène ce lapin sur n’importe quel navigateur. Ne l’envoyez qu’à son joueur.
room-new-link = Remplacer ce lien
room-new-link-about = L’ancien lien ne marchera plus. Le lapin reste où il est.
room-new-link-yes = Oui, en créer un nouveau
room-visitors = Autres appareils
room-visitor = Invité { $id }
room-no-rabbit = regarde, sans lapin
room-is-shut-out = exclu
room-shut-out = Exclure cet appareil
room-shut-out-ask = { $name } : exclure cet appareil ?
room-shut-out-about = Il ne pourra ni jouer ni regarder tant que vous ne le laissez pas revenir.
room-shut-out-yes = Oui, l’exclure
room-let-in = Laisser revenir
room-play-with = Jouer avec { $who }
room-nobody-yet = Personne n’est encore là
room-your-turn = À toi !
room-turn-of = Tour : { $who }
room-between-games = Prêt pour une partie
room-result-waits = Une nouvelle partie attend
room-all = Tous les salons
room-forget = Oublier
room-forget-about = Retirer ce salon de la liste ? Son lien, ou le code { $code }, mène toujours à votre lapin.
room-forget-yes = Oui, l’oublier
room-connecting = Connexion…
room-reconnecting = Connexion perdue. Reconnexion…
room-away = { $who } est hors ligne.
room-idle = On attend toujours { $who }.
room-deed-stand-in = Laisser jouer l’ordinateur
room-stand-in = L’ordinateur joue pour toi.
room-elsewhere = Ton lapin est sur un autre appareil.
room-deserted = Les joueurs sont partis.
room-which = Quel est ton lapin ?
room-welcome = Te revoilà !
room-join-as = Jouer : { $who }
room-deed-back = Je suis de retour
room-deed-here = Jouer ici
room-deed-take-up = Prendre un lapin
room-deed-give = Le donner à l’appareil qui le demande
room-deed-decline = Refuser à l’appareil qui le demande
room-cancel = Annuler
room-retry = Réessayer
room-cheer-clap = Bravo !
room-cheer-party = Hourra !
room-cheer-heart = Bisous !
room-cheer-wow = Oh là là !
room-cheer-carrot = Miam !
room-cheer-wave = Coucou !

## Why the server said no

refusal-version = Le jeu a été mis à jour. Rechargez la page.
refusal-bad-request = Le serveur n’a pas compris la demande.
refusal-too-large = C’est trop long pour être envoyé.
refusal-name-too-long = Ce prénom est trop long.
refusal-bad-code = Un code de salon a 10 chiffres.
refusal-no-such-room = Ce salon n’existe pas. Vérifiez que le lien est entier. Un salon est supprimé après 30 jours sans jeu, ou après un jour si personne ne vient.
refusal-removed = L’hôte a exclu cet appareil du salon, et peut le laisser revenir.
refusal-not-host = Seul l’hôte peut faire cela.
refusal-not-seated = Seuls les joueurs peuvent faire cela.
refusal-not-yours = Ce n’est pas ton lapin.
refusal-wrong-key = Ce lien personnel est incomplet ou a été remplacé. Demandez à l’hôte de le renvoyer.
refusal-not-your-turn = Ce n’est pas encore ton tour.
refusal-illegal-move = Ce coup n’est pas possible maintenant.
refusal-outdated = La partie a avancé entre-temps.
refusal-rabbit-taken = Ce lapin est déjà pris.
refusal-already-started = La partie a déjà commencé.
refusal-too-few-players = Il faut deux lapins, dont un joué par une personne.
refusal-still-connected = La personne qui joue ce lapin est encore en ligne.
refusal-too-fast = Pas si vite ! Attends un instant.
refusal-too-many-rooms = Trop de nouveaux salons depuis ce réseau. Réessayez plus tard.
refusal-too-many-codes = Trop de codes erronés. Utilisez le lien du salon, ou réessayez plus tard.
refusal-too-many-connections = Trop d’appareils sont connectés. Réessayez plus tard.
refusal-server-full = Le serveur est plein. Réessayez plus tard.
refusal-unavailable = Le serveur ne peut pas enregistrer pour l’instant. Rien n’est perdu : réessayez.
refusal-offline = Le serveur est injoignable.
