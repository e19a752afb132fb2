### Model-written.

game-skip = Omitir
settings-own-voice = La voz del juego
notice-no-voice = Este dispositivo no tiene voz para { $language }; esos turnos se dicen en el idioma de la página.
