game-skip = Überspringen
settings-own-voice = Die Stimme des Spiels
notice-no-voice = Dieses Gerät hat keine Stimme für { $language }. Die Züge dieses Kindes werden in der Sprache der Seite gesprochen.
