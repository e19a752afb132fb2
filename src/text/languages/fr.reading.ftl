### Model-written. It goes on from fr.ftl.

## Files that cannot be opened

file-title = Ce fichier ne peut pas être ouvert.
file-too-large = Il dépasse 1 Mo.
file-empty = Il est vide.
file-encoding = La ligne { $place } n’est pas du texte UTF-8.
file-syntax = La ligne { $place } n’est pas du JSON valide.
file-not-a-record = Ce n’est pas une partie de Course de lapins.
file-later-format = Il vient d’une version plus récente du jeu.
file-rules = Ses règles maison sont incorrectes.
file-players = Sa liste de joueurs est incorrecte.
file-cards = Ses cartes sont incorrectes.
file-action = L’action { $place } n’est pas permise.

## The rules

rules-title = Comment jouer
rules-flip = Retourne une carte. Tous les lapins partent de là.
rules-twin = Trouve sa jumelle jaune. C’est là que pousse la carotte.
rules-roll = Lance un dé ou deux. Fais autant de bonds, dans le sens que tu veux.
rules-again = Tu arrives sur la carte d’un autre lapin ? Tu peux relancer.
rules-carrot = Pile sur la carotte ? Elle est à toi. Retourne la carte et trouve la nouvelle jumelle.
rules-lucky = Tu es déjà sur la nouvelle jumelle ? Quelle chance, la carotte est à toi !
rules-end = Quand les { $n } carottes sont prises, le lapin qui en a le plus gagne.
rules-house = Règles maison
rules-short = Partie courte : mets seulement { word-carrots } au milieu. La partie s’arrête dès qu’il n’y en a plus.
rules-together = Ensemble : mets { word-carrots } au milieu. Toutes vont dans le même panier. Quand il est plein, tout le monde gagne.
rules-gardener = Si ton saut finit sur une carte orange sans autre lapin, le jardinier avance d’une pierre. S’il arrive le premier à la pierre { $stones }, la partie est finie.
rules-friend = Un ami sur la carte l’empêche d’avancer, et tu peux relancer comme toujours.

## The review

review-title = Chance ou talent ?
review-working = Calcul en cours…
review-failed = L’analyse n’a pas pu être calculée. Vérifiez la connexion et réessayez.
review-exact = Ces probabilités sont exactes et supposent le meilleur jeu à partir de chaque instant.
review-estimate = Ces chances sont des estimations. Pour des valeurs exactes, il faut une partie entière, deux joueurs et la table du solveur.
review-chart = Probabilité de gagner
review-step = Revoir la partie pas à pas
review-previous = Action précédente
review-next = Action suivante
review-dealt = Les cartes sont posées.
review-flipped = { $who } retourne la première carte.
review-split = Chance et talent
review-start = Départ
review-luck = Chance
review-skill = Talent
review-result = Résultat
review-given-away = Cédé
review-explained = Départ + chance + talent = résultat. La chance, c’est ce que les dés et les cartes retournées ont changé. Le talent, c’est ce que les choix des autres ont offert à un joueur, moins ce que ses propres choix ont cédé.
review-turning-points = Moments décisifs
review-point-dice = { $who } lance les dés
review-point-card = { $who } découvre un nouveau but
review-point-choice = { $who } fait un choix
review-dice = Les dés étaient-ils justes ?
review-pips = Chaque dé
review-sums = Sommes de deux dés
review-tallies = Entre parenthèses, ce que donnent en moyenne des dés équilibrés. Tous les lapins lancent les mêmes dés.
review-position = Action { $n } sur { $of }
review-better =
    { $choice ->
        [one-die] Mieux : un dé.
        [two-dice] Mieux : deux dés.
        [stay] Mieux : rester.
        [clockwise] Mieux : dans le sens horaire.
       *[anticlockwise] Mieux : dans le sens antihoraire.
    }

## Printing

print-title = Le jeu sur papier
print-about = Cartes, lapins, carottes, dés et règles à imprimer et à découper. Le noir et blanc convient aussi.
print-paper = Papier
print-printer = Votre imprimante imprime en
print-both-sides = Recto verso
print-one-side = Recto seul
print-download = Télécharger le PDF

## Inside the PDF

paper-facts = De 2 à 4 joueurs, dès 5 ans, environ 10 minutes
paper-set-up = Posez les 16 cartes en carré, cinq par côté, fenêtres carrées visibles. Mettez les carottes au milieu. Qui a le plus petit nez de lapin commence, puis on joue dans le sens horaire.
paper-details = On choisit son sens après le lancer. Une carte retournée le reste. Si plusieurs lapins sont déjà sur la nouvelle jumelle, le premier arrivé prend la carotte. Après une carotte, c’est au joueur suivant. À égalité, on gagne ensemble.
paper-house = Ces deux jeux sont de nous, et non de la règle d’origine. Les 16 cartes commencent côté jaune, et les autres règles ne changent pas.
paper-together = La page suivante sert de tapis. Le jardinier part de l’herbe, avant la pierre 1. Comptez ses pas à partir de sa pierre. Il ne bouge pas quand un lapin reste sur place, ni quand on retourne une carte gagnée.
paper-making = Fabriquer le jeu
paper-both-sides = Imprimez en recto verso à 100 %, retourné sur le bord long. Un papier épais évite la transparence. Découpez les cartes le long des traits de leur face jaune.
paper-fold = Imprimez en recto seul à 100 %. Découpez chaque paire d’images d’un seul tenant, pliez sur les pointillés et collez dos à dos.
paper-loop = Gardez les 16 cartes ensemble : chaque dos mène à une autre carte, il les faut donc toutes.
paper-sides = En noir et blanc, la face jaune est celle à fenêtre carrée, et la face orange celle à fenêtre ronde.
paper-standing = Lapins, jardinier et fane de carotte : découpez, pliez sur les pointillés et collez les deux languettes en dessous.
paper-carrots = { $n } carottes : à découper.
paper-dice = Deux dés : découpez, pliez sur les pointillés et collez les languettes grises à l’intérieur.
paper-licences = Images des cartes : Fluent Emoji, © Microsoft Corporation, licence MIT. Police : Fredoka, licence SIL Open Font.
paper-ordinary-dice = Des dés ordinaires conviennent aussi : 4 vaut 1, 5 vaut 2 et 6 vaut 3.
