### Model-written.

## Home

home-play = Jouer
home-resume = Continuer
home-nose = Le plus petit nez commence. Qui a le plus petit nez ?
home-who-begins = Qui commence ?
home-begins = { $who } commence
home-draw = Tirer au sort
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
