### Model-written.

rules-title = Como jogar
rules-table = Embaralhe as 16 cartas e forme um anel quadrado, cinco por lado, com o amarelo para cima (janela quadrada). Ponha as { $n } cenouras no meio. De dois a quatro jogadores escolhem um coelho. Começa quem tem o menor nariz, e segue-se no sentido horário.
rules-flip = Quem começa vira uma carta para o lado laranja (janela redonda). Todos os coelhos saem dela. Ela não dá cenoura.
rules-twin = Ache a carta amarela com a mesma figura: a gêmea. Ponha nela o marcador, a ponta de cenoura: é o alvo. Quem virou a carta joga primeiro.
rules-roll = Na sua vez, jogue um dado ou dois, como quiser. Escolha um sentido e pule exatamente esse número de cartas. Se não houver nada onde parar, joga o próximo.
rules-again = Se parar junto de outro coelho, pode jogar e pular de novo. Ou ficar, e joga o próximo.
rules-carrot = Se parar bem no alvo, pegue uma cenoura do meio. Vire essa carta e leve a ponta à gêmea amarela da nova figura. Os coelhos ficam nas suas cartas. Após as cenouras da sorte, se houver, joga o próximo.
rules-lucky = Já tem um coelho nessa gêmea? Cenoura da sorte! O jogador dele pega logo uma do meio, vira também essa carta e leva a ponta à próxima gêmea. Pode acontecer várias vezes seguidas.
rules-end = Quando as { $n } cenouras acabam, ganha quem tem mais. No empate, a vitória é dividida.
rules-details = Bom saber
rules-dice = O dado mostra 1, 2 ou 3. Com dados comuns, 4 vale 1, 5 vale 2 e 6 vale 3. Some os dois dados e pule o total num só sentido, mesmo que passe do alvo. A carta de onde você sai não conta.
rules-path = Cada carta é um pulo, amarela ou laranja, com ou sem coelhos. Só importa a carta onde você para, e nela cabem todos. As cartas laranja nunca são desviradas, e ninguém espia sob as amarelas.
rules-extra = Só parar na carta de outro coelho dá jogada extra: uma só, mesmo com vários coelhos. Vale qualquer carta, até a de saída, mas começar junto não conta. Você escolhe de novo dados e sentido, e uma jogada extra pode dar outra.
rules-shared = Com vários coelhos na gêmea da sorte, só ganha cenoura o que está lá há mais tempo: o primeiro na ordem de jogo após quem acabou de pular.
rules-next = A cenoura da sorte não é uma vez nem dá jogada. Quando a ponta fica numa carta sem coelho, joga o seguinte a quem pulou, não importa quem teve sorte.
rules-last = Jogue até a última cenoura, mesmo que já se saiba quem ganha. A carta dela também é virada, mas não dá novo alvo. A ponta é só um marcador e nunca conta como cenoura.
rules-house = Variantes
rules-ours = Estes dois jogos são nossos, não do manual. As 16 cartas começam amarelas, e as outras regras não mudam.
rules-short = Jogo curto: ponha só { word-carrots } no meio. O jogo termina assim que acabam, sem cenoura da sorte após a última.
rules-together = Juntos: ponha { word-carrots } no meio. Toda cenoura ganha, da sorte ou não, vai para uma só cesta. Com todas nela, todos ganham. O jardineiro espera ao lado do anel, diante de um caminho de { $stones } pedras.
rules-gardener = Sempre que você para numa carta laranja vazia, o jardineiro anda uma pedra. Se ele chegar à pedra { $stones } antes de a cesta encher, o jogo acaba e ninguém ganha.
rules-friend = Um amigo na carta o segura, e você pode jogar de novo. Ele também não anda no início, se você recusa uma jogada extra ou se uma carta é virada sob um coelho.
