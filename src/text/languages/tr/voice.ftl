### Model-written.

game-skip = Atla
settings-own-voice = Oyunun kendi sesi
notice-no-voice = Bu cihazda { $language } için ses yok, bu yüzden o çocuğun sıraları sayfanın dilinde seslendirilir.
