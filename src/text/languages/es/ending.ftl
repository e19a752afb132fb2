### Model-written.

end-title = ¿Quién tiene más zanahorias?
end-score = { word-carrots }
end-winner = { word-carrots }, gana
end-again = Jugar otra vez
end-good-night = A dormir
garden-present = ¡Regalo!
garden-challenge =
    { $bot ->
        [nearest] Retar al zorro
       *[perfect] Retar al búho
    }
