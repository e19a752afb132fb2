### Model-written.

rules-title = Cómo se juega
rules-table = Baraja las 16 cartas y forma un anillo cuadrado, cinco por lado, con el amarillo arriba (ventana cuadrada). Pon las { $n } zanahorias en el centro. De dos a cuatro jugadores eligen conejo. Empieza la nariz más pequeña y se sigue en sentido horario.
rules-flip = Quien empieza gira una carta a su lado naranja (ventana redonda). Todos los conejos salen de ella. No da zanahoria.
rules-twin = Busca la carta amarilla con el mismo dibujo: su gemela. Pon encima el marcador, la punta de zanahoria: es la meta. Quien giró la carta tira primero.
rules-roll = En tu turno, tira un dado o dos, como quieras. Elige un sentido y salta justo ese número de cartas. Si no hay nada donde caes, le toca al siguiente.
rules-again = Si caes con otro conejo, puedes tirar y saltar otra vez. O quedarte, y le toca al siguiente.
rules-carrot = Si caes justo en la meta, toma una zanahoria del centro. Gira esa carta y lleva la punta a la gemela amarilla del nuevo dibujo. Los conejos siguen en sus cartas. Tras las zanahorias de la suerte, si las hay, le toca al siguiente.
rules-lucky = ¿Ya hay un conejo en esa gemela? ¡Zanahoria de la suerte! Su jugador toma una del centro, gira también esa carta y lleva la punta a la siguiente gemela. Puede pasar varias veces seguidas.
rules-end = Cuando se acaban las { $n } zanahorias, gana quien tiene más. Si hay empate, se comparte la victoria.
rules-details = Detalles
rules-dice = El dado marca 1, 2 o 3. Con dados normales, el 4 vale 1, el 5 vale 2 y el 6 vale 3. Suma los dos dados y salta el total en un solo sentido, aunque pases la meta. La carta de la que sales no cuenta.
rules-path = Cada carta es un salto, amarilla o naranja, con o sin conejos. Solo importa la carta donde caes, y en ella caben todos. Las naranjas nunca se vuelven a girar, y nadie mira bajo las amarillas.
rules-extra = Solo caer en la carta de otro conejo da una tirada extra: una sola, haya los que haya. Vale cualquier carta, también la de salida, pero empezar juntos no cuenta. Eliges de nuevo dados y sentido, y una tirada extra puede dar otra.
rules-shared = Si hay varios conejos en la gemela de la suerte, solo gana zanahoria el que lleva más tiempo allí: el primero en orden de turno tras quien acaba de saltar.
rules-next = La zanahoria de la suerte no es un turno ni da tirada. Cuando la punta queda en una carta sin conejo, juega el siguiente a quien saltó, sin importar quién tuvo suerte.
rules-last = Se juega hasta la última zanahoria, aunque ya se sepa quién gana. Su carta también se gira, pero no da otra meta. La punta es solo un marcador: nunca cuenta como zanahoria.
rules-house = Variantes
rules-ours = Estos dos juegos son nuestros, no del reglamento. Las 16 cartas empiezan en amarillo y las demás reglas no cambian.
rules-short = Juego corto: pon solo { word-carrots } en el centro. Termina en cuanto se acaban, sin zanahoria de la suerte tras la última.
rules-together = Juntos: pon { word-carrots } en el centro. Todas las ganadas, con suerte o sin ella, van a una cesta. Cuando están todas, todos ganan. El jardinero espera junto al anillo, ante un camino de { $stones } piedras.
rules-gardener = Cada vez que caes a solas en una carta naranja, el jardinero avanza una piedra. Si llega a la piedra { $stones } antes de llenarse la cesta, se acaba y nadie gana.
rules-friend = Un amigo en la carta lo frena, y puedes tirar otra vez. Tampoco avanza al empezar, si renuncias a una tirada extra o si se gira una carta bajo un conejo.
