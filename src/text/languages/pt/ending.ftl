### Model-written.

end-title = Quem tem mais cenouras?
end-score = { word-carrots }
end-winner = { word-carrots }, ganhou
end-again = Jogar de novo
end-good-night = Boa noite
garden-present = Presente!
garden-challenge =
    { $bot ->
        [nearest] Desafiar a raposa
       *[perfect] Desafiar a coruja
    }
