### Model-written.

who-computer = L’ordinateur joue avec ce lapin !
level = Niveau
level-first = Premiers bonds
level-guided = Avec de l’aide
level-myself = Je compte moi-même
level-sums = Je calcule
level-about-first = Un seul bouton lance les bons dés. L’enfant choisit où atterrir.
level-about-guided = L’enfant choisit ses dés, et des numéros montrent le chemin.
level-about-myself = Pas de numéros : l’enfant compte carte par carte.
level-about-sums = L’enfant trouve le total, puis la carte d’arrivée.
bot = Quel niveau ?
bot-easy = Facile
bot-nearest = Malin
bot-perfect = Parfait
child-name = Prénom (facultatif)
child-picture = Image
who-plays = Qui joue ?
who-find = Qui joue avec ce lapin ? Touche ton image !
who-new = Nouveau
who-hello = Bonjour, { $who } !
