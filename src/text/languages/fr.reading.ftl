### Model-written. It goes on from fr.ftl.

## Files that cannot be opened

file-title = Ce fichier ne peut pas être ouvert.
file-too-large = Ce n’est pas une partie enregistrée : il dépasse 1 Mo.
file-empty = Il est vide.
file-encoding = La ligne { $place } contient des caractères illisibles. Enregistrez le fichier en UTF-8.
file-syntax = Il est abîmé ou coupé à la ligne { $place }.
file-not-a-record = Ce n’est pas une partie enregistrée.
file-later-format = Il vient d’une version plus récente du jeu.
file-rules = Ses règles maison sont incorrectes.
file-players = Sa liste de joueurs est incorrecte.
file-player = Il y a une erreur dans le joueur { $place }.
file-cards = Ses cartes sont incorrectes.
file-card = Il y a une erreur dans la carte { $place }.
file-actions = La liste des coups est absente ou abîmée.
file-action = L’étape { $place } de la partie ne respecte pas les règles.
file-replace = Oui, ouvrir la partie enregistrée

## The rules

rules-title = Comment jouer
rules-table = Mélangez les 16 cartes et posez-les en un chemin carré, cinq par côté, face jaune visible (fenêtre carrée). Mettez les { $n } carottes au milieu. On joue de deux à quatre, chacun avec un lapin. Le plus petit nez commence, puis on joue dans le sens des aiguilles d’une montre.
rules-flip = Le premier joueur retourne une carte au choix, côté orange (fenêtre ronde). Tous les lapins partent de cette carte. Elle ne rapporte pas de carotte.
rules-twin = Cherchez la carte jaune qui porte la même image : sa jumelle. Posez dessus le pion carotte, qui marque le but. Celui qui a retourné la carte lance aussi les dés en premier.
rules-roll = À ton tour, lance un dé ou deux, comme tu veux. Choisis ensuite un sens et avance d’autant de cartes, exactement. Si la carte d’arrivée est libre, c’est au suivant.
rules-again = Tu arrives sur la carte d’un autre lapin ? Tu peux relancer et sauter encore. Ou rester là, et c’est au suivant.
rules-carrot = Pile sur le but ? Prends une carotte au milieu. Retourne la carte et pose le pion carotte sur la jumelle jaune de la nouvelle image. Tous les lapins restent sur leur carte. Après les éventuelles carottes surprises, c’est au suivant.
rules-lucky = Un lapin est déjà sur cette jumelle ? Carotte surprise ! Son joueur prend aussitôt une carotte au milieu, retourne aussi cette carte et pose le pion sur la jumelle suivante. Cela peut arriver plusieurs fois de suite.
rules-end = Quand les { $n } carottes sont prises, celui qui en a le plus gagne. En cas d’égalité, la victoire est partagée.
rules-details = Bon à savoir
rules-dice = Un dé indique 1, 2 ou 3. Avec des dés ordinaires, 4 vaut 1, 5 vaut 2 et 6 vaut 3. On additionne les deux dés et on fait tous les bonds dans le même sens, quitte à dépasser le but. La carte d’où l’on part ne compte pas.
rules-path = Chaque carte compte pour un bond, jaune ou orange, occupée ou non. Seule la carte d’arrivée a un effet, et tous les lapins peuvent y tenir. Une carte orange reste orange jusqu’à la fin, et on ne regarde pas sous les jaunes.
rules-extra = On ne relance qu’en arrivant sur la carte d’un autre lapin : une seule fois, même s’ils sont plusieurs. Cela vaut aussi sur la carte de départ, mais partir ensemble ne compte pas. On choisit de nouveau les dés et le sens, et une relance peut en amener une autre.
rules-shared = Si plusieurs lapins sont déjà sur la nouvelle jumelle, seul le premier arrivé gagne une carotte. C’est celui d’entre eux dont le tour vient le plus tôt après le joueur qui vient de sauter.
rules-next = Une carotte surprise ne compte pas comme un tour et ne fait pas relancer. Dès que le pion est sur une carte sans lapin, c’est au joueur qui suit celui qui a sauté, peu importe qui a eu les carottes surprises.
rules-last = On joue jusqu’à la dernière carotte, même si le gagnant est déjà connu. On retourne aussi cette carte, mais il n’y a plus de nouveau but. Le pion carotte sert de repère et ne compte jamais comme une carotte.
rules-house = Règles maison
rules-ours = Ces deux variantes sont de notre invention. Les 16 cartes commencent côté jaune, et les autres règles ne changent pas.
rules-short = Partie courte : mettez seulement { word-carrots } au milieu. La partie s’arrête dès qu’il n’y en a plus, sans carotte surprise après la dernière.
rules-together = Ensemble : mettez { word-carrots } au milieu. Toutes les carottes gagnées, même par surprise, vont dans le même panier. Quand elles y sont toutes, tout le monde gagne. Le jardinier attend à côté des cartes, devant un chemin de { $stones } pierres.
rules-gardener = Chaque fois que tu arrives sur une carte orange sans autre lapin, le jardinier avance d’une pierre. S’il atteint la pierre { $stones } avant que le panier soit plein, la partie est finie et personne ne gagne.
rules-friend = Si un ami est sur la carte, le jardinier ne bouge pas et tu peux relancer, comme toujours. Il ne bouge pas non plus au départ, quand tu renonces à relancer, ni quand on retourne une carte sous un lapin.

## The review

review-title = Chance ou stratégie ?
review-working = Calcul en cours…
review-failed = L’analyse n’a pas pu être calculée. Vérifiez la connexion et réessayez.
review-won =
    { $count ->
        [1] { $who } a gagné, avec { word-carrots }.
       *[other] { $who } se partagent la victoire, avec { word-carrots } par lapin.
    }
review-won-by =
    { $cause ->
        [luck] C’est surtout la chance : les dés et les cartes ont pesé plus que les choix.
        [choices] Les bons choix ont fait la différence, bond après bond.
       *[both] La chance et les choix ont tous deux joué un rôle.
    }
review-filled = Vous avez rempli le panier ensemble.
review-filled-by =
    { $cause ->
        [luck] C’est surtout la chance : les dés et les cartes vous ont sauvés.
        [choices] C’est grâce à vos bons choix : vous n’avez guère eu besoin de chance.
       *[both] La chance et les choix ont tous deux joué un rôle.
    }
review-caught = Cette fois, le jardinier est arrivé le premier.
review-caught-by =
    { $cause ->
        [luck] C’est surtout la faute des dés et des cartes.
        [choices] Tout s’est joué sur les choix : avec un peu de prudence, vous pourrez le battre la prochaine fois.
       *[both] La malchance et les choix ont tous deux joué un rôle.
    }
review-open = Cette partie n’est pas terminée.
review-open-by =
    { $cause ->
        [luck] Jusqu’ici, les choix ont peu pesé à côté de la chance.
        [choices] Jusqu’ici, ce sont surtout les choix qui ont compté.
       *[both] Jusqu’ici, la chance et les choix ont tous deux joué un rôle.
    }
review-care = Bons choix : { $good } sur { $of }
review-no-choices = Aucun choix à évaluer
review-care-means = Un bon choix de dés ou de sens, c’est le meilleur, ou presque. Les choix ne comptent que tant qu’ils peuvent changer le résultat.
review-fortune =
    { $dice ->
        [kind] Les dés ont été généreux.
        [unkind] Les dés ont été avares.
       *[usual] Les dés ont été dans la moyenne.
    }
review-hits =
    { $hits ->
        [one] { $hits } lancer menait pile à la carotte, pour environ { $usual } d’habitude.
       *[other] { $hits } lancers menaient pile à la carotte, pour environ { $usual } d’habitude.
    }
review-lucky =
    { $n ->
        [one] Et les cartes ont offert une carotte surprise.
       *[other] Et les cartes ont offert { $n } carottes surprises.
    }
review-moments = À revoir ensemble
review-no-moments = Rien à signaler : aucun autre choix n’aurait été visiblement meilleur.
review-chose =
    { $choice ->
        [one-die] { $who } a pris un dé.
        [two-dice] { $who } a pris deux dés.
        [stay] { $who } n’a pas relancé.
        [clockwise] { $who } a sauté dans le sens horaire.
       *[anticlockwise] { $who } a sauté dans le sens antihoraire.
    }
review-better =
    { $choice ->
        [one-die] Il valait mieux prendre un dé.
        [two-dice] Il valait mieux prendre deux dés.
        [stay] Il valait mieux rester.
       *[other] L’autre sens valait mieux.
    }
review-why =
    { $reason ->
        [carrot] Par là, on arrive pile sur la carotte.
        [gardener] Par là, le jardinier ne bouge pas.
        [extra-roll] Par là, on rejoint un ami et on peut relancer.
        [closer] Par là, on arrive plus près de la carotte.
        [can-reach] On a ainsi plus de chances d’atteindre la carotte.
        [can-meet] On a ainsi plus de chances de rejoindre un ami et de relancer.
       *[far-away] La carotte est loin, et on avance plus avec deux dés.
    }
review-dice = Les dés étaient-ils équilibrés ?
review-fair = Oui, pour autant qu’une partie permette d’en juger. Des dés équilibrés peuvent très bien donner ces lancers.
review-unfair = Ces lancers étaient très inhabituels. Cela arrive parfois avec des dés équilibrés : voyez si cela se reproduit.
review-test = Le test compare les lancers de chacun à des dés équilibrés. Il donne une fausse alerte dans une partie sur cent au plus.
review-figures = Chances de gagner : courbe et chiffres
review-exact = Ces chances sont exactes, en supposant que chacun joue ensuite au mieux.
review-estimate = Ces chances sont des estimations. Pour des valeurs exactes, il faut une partie entière, deux joueurs et la table de calcul.
review-chart = Probabilité de gagner
review-step = Revoir la partie pas à pas
review-previous = Étape précédente
review-next = Étape suivante
review-position = Étape { $n } sur { $of }
review-dealt = Les cartes sont posées.
review-flipped = { $who } retourne la première carte.
review-split = Ce qui a changé les chances, en points
review-start = Départ
review-luck = Dés et cartes
review-skill = Tous les choix
review-result = Résultat
review-explained = Une victoire certaine vaut 100 points, et la somme des trois premières lignes donne le résultat. La troisième n’est pas une note : elle montre l’effet des choix de tous sur les chances de ce joueur.
review-turning-points = Moments décisifs
review-point-dice = { $who } lance les dés
review-point-card = { $who } découvre un nouveau but
review-point-choice = { $who } fait un choix
review-pips = Chaque dé
review-sums = Sommes de deux dés
review-tallies = Entre parenthèses, ce que donnent en moyenne des dés équilibrés. Tous les lapins lancent les mêmes dés.

## Printing

print-title = Le jeu sur papier
print-about = Cartes, lapins, carottes, dés et règles à imprimer et à découper. Le noir et blanc convient aussi.
print-paper = Papier
print-printer = Votre imprimante imprime en
print-both-sides = Recto verso
print-one-side = Recto seul
print-ink = Encre
print-full-colour = Pleine couleur
print-little-ink = Peu d’encre
print-download = Télécharger le PDF

## Inside the PDF

paper-facts = De 2 à 4 joueurs, dès 5 ans, environ 10 minutes
paper-together = La page suivante sert de plateau, avec le panier et le chemin. Le jardinier part de l’herbe, avant la pierre 1. Comptez ses pas à partir de la pierre où il se trouve.
paper-making = Fabriquer le jeu
paper-both-sides = Imprimez tout en recto verso à 100 %, retourné sur le bord long. Un papier épais évite la transparence. Découpez les cartes le long des traits de leur face jaune.
paper-fold = Imprimez tout en recto seul à 100 %. Découpez chaque paire d’images d’un seul tenant, pliez sur les pointillés et collez dos à dos.
paper-loop = Gardez les 16 cartes ensemble : chaque dos mène à une autre carte, il les faut donc toutes.
paper-sides = En noir et blanc, la face jaune est celle à fenêtre carrée, et la face orange celle à fenêtre ronde.
paper-standing = Lapins, jardinier et pion carotte : découpez, pliez sur les pointillés et collez les deux languettes en dessous.
paper-carrots = { $n } carottes : à découper.
paper-dice = Deux dés : découpez, pliez sur les pointillés et collez les languettes grises à l’intérieur.
paper-licences = Images des cartes : Fluent Emoji, © Microsoft Corporation, licence MIT. Police : Fredoka, licence SIL Open Font.
