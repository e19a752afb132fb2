### Model-written.

## The end

end-title = Wie heeft de meeste wortels?
end-score = { word-carrots }
end-winner = { word-carrots }, gewonnen
end-again = Nog een keer
end-good-night = Welterusten
garden-present = Cadeau!
garden-challenge =
    { $bot ->
        [nearest] Tegen de vos spelen
       *[perfect] Tegen de uil spelen
    }
