### Model-written.

who-computer = De computer speelt met dit konijn!
level = Niveau
level-first = Eerste sprongen
level-guided = Met hulp
level-myself = Ik tel zelf
level-sums = Ik reken zelf
level-about-first = Eén knop gooit de juiste dobbelstenen. Het kind kiest waar het landt.
level-about-guided = Het kind kiest de dobbelstenen, en cijfers wijzen de weg.
level-about-myself = Geen cijfers op de weg: het kind telt kaart voor kaart.
level-about-sums = Het kind telt de ogen op en zoekt dan de kaart waar het landt.
bot = Hoe slim?
bot-easy = Makkelijk
bot-nearest = Slim
bot-perfect = Perfect
child-name = Naam (niet verplicht)
child-picture = Plaatje
who-plays = Wie speelt er?
who-find = Wie speelt met dit konijn? Tik op jouw plaatje!
who-new = Nieuw kind
who-hello = Hallo, { $who }!
