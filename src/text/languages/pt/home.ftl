### Model-written.

home-play = Jogar
home-resume = Seguir
home-who-begins = Quem começa?
home-flat = Deitado na mesa
home-online = Jogar online
home-garden = Meu jardim
home-menu = Menu
home-go = Início
kind = Qual jogo?
kind-short = Jogo curto
kind-whole = Jogo inteiro
kind-together = Juntos
seat-role-child = Criança
seat-role-computer = Robô
seat-role-off = Dorme
seat-awake = Joga
seat-more = Nome e nível
