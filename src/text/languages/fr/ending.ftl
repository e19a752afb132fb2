### Model-written.

## The end

end-title = Qui a le plus de carottes ?
end-score = { word-carrots }
end-winner = { word-carrots }, victoire
end-again = Rejouer
end-good-night = Bonne nuit
say-good-night = Bonne nuit. Fais de beaux rêves !
garden-present = Cadeau !
say-gift-waits = Il y a un cadeau pour ton jardin !
garden-challenge =
    { $bot ->
        [nearest] Jouer contre le renard
       *[perfect] Jouer contre la chouette
    }
say-challenge =
    { $bot ->
        [nearest] Le renard malin aimerait jouer avec toi !
       *[perfect] La sage chouette aimerait jouer avec toi !
    }
