game-skip = Passer
settings-own-voice = La voix du jeu
notice-no-voice = Cet appareil n’a pas de voix pour cette langue : { $language }. Les tours de cet enfant sont dits dans la langue de la page.
