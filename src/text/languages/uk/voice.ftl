### Model-written.

game-skip = Пропустити
settings-own-voice = Власний голос гри
notice-no-voice = На пристрої немає голосу для цієї мови ({ $language }), тож ходи цієї дитини звучать мовою сторінки.
