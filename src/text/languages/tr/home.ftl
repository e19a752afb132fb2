### Model-written.

home-play = Oyna
home-resume = Devam
home-who-begins = Kim başlıyor?
home-flat = Masada düz
home-online = Uzaktan oyna
home-garden = Bahçem
home-menu = Menü
home-go = Ana sayfa
kind = Hangi oyun?
kind-short = Kısa oyun
kind-whole = Tam oyun
kind-together = Birlikte
seat-role-child = Çocuk
seat-role-computer = Robot
seat-role-off = Uyuyor
seat-awake = Uyanık
seat-more = Ad ve düzey
