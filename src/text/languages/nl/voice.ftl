game-skip = Overslaan
settings-own-voice = De stem van het spel
notice-no-voice = Dit apparaat heeft geen stem voor { $language }. De beurten van dit kind worden in de taal van de pagina uitgesproken.
