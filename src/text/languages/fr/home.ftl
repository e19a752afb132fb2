### Model-written.

## Home

home-play = Jouer
home-resume = Continuer
say-nose = Le plus petit nez commence. Qui a le plus petit nez ?
home-who-begins = Qui commence ?
say-begins-first = { $who } commence
say-draw-lots = Tirer au sort
home-flat = À plat sur la table
say-flat = Posez la tablette à plat, et asseyez-vous face à face !
say-side-by-side = Asseyez-vous côte à côte !
home-online = Jouer en ligne
home-garden = Mon jardin
home-menu = Menu
home-go = Accueil
kind = Quel jeu ?
kind-short = Partie courte
kind-whole = Partie entière
kind-together = Ensemble
say-kind-short = Une petite course, pour { word-carrots } !
say-kind-whole = La grande course, pour toutes les carottes !
say-kind-together = Tous ensemble ! { word-carrots } avant que le jardinier arrive.
seat-role-child = Enfant
seat-role-computer = Ordinateur
seat-role-off = Il dort
seat-awake = Réveillé
seat-more = Prénom et niveau
say-woken = Bonjour, { $who } ! Un enfant joue avec ce lapin ? Alors touche le robot.
say-to-bed = Bonne nuit, { $who } !
say-two-needed = Il faut deux lapins. Réveille d’abord un autre lapin !
