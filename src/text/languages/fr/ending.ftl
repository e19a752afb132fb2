### Model-written.

## The end

end-title = Qui a le plus de carottes ?
end-score = { word-carrots }
end-winner = { word-carrots }, victoire
end-again = Rejouer
end-good-night = Bonne nuit
garden-present = Cadeau !
garden-challenge =
    { $bot ->
        [nearest] Jouer contre le renard
       *[perfect] Jouer contre la chouette
    }
