### Model-written.

game-skip = Salta
settings-own-voice = La voce del gioco
notice-no-voice = Il dispositivo non ha una voce per { $language }: quei turni sono detti nella lingua della pagina.
