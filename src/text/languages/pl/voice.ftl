### Model-written.

game-skip = Pomiń
settings-own-voice = Własny głos gry
notice-no-voice = Urządzenie nie ma głosu dla tego języka ({ $language }), więc ruchy tego dziecka są czytane w języku strony.
