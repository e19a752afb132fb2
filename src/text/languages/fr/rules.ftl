### Model-written.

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
