### Model-written.

end-title = У кого найбільше морквинок?
end-score = { word-carrots }
end-winner = { word-carrots }, перемога
end-again = Грати ще
end-good-night = Добраніч
garden-present = Дарунок!
garden-challenge =
    { $bot ->
        [nearest] Грати з лисом
       *[perfect] Грати із совою
    }
