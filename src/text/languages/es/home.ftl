### Model-written.

home-play = Jugar
home-resume = Seguir
home-who-begins = ¿Quién empieza?
home-flat = Sobre la mesa
home-online = Jugar en línea
home-garden = Mi jardín
home-menu = Menú
home-go = Inicio
kind = ¿Qué juego?
kind-short = Juego corto
kind-whole = Juego entero
kind-together = Juntos
seat-role-child = Peque
seat-role-computer = Robot
seat-role-off = Duerme
seat-awake = Juega
seat-more = Nombre y nivel
