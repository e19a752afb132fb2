### Model-written.

game-skip = Pular
settings-own-voice = A voz do jogo
notice-no-voice = Este aparelho não tem voz para { $language }; a vez dessa criança é falada no idioma da página.
