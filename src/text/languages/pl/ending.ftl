### Model-written.

end-title = Kto ma najwięcej marchewek?
end-score = { word-carrots }
end-winner = { word-carrots }, wygrana
end-again = Jeszcze raz
end-good-night = Dobranoc
garden-present = Prezent!
garden-challenge =
    { $bot ->
        [nearest] Zagraj z lisem
       *[perfect] Zagraj z sową
    }
