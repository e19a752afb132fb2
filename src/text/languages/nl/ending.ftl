### Model-written.

## The end

end-title = Wie heeft de meeste wortels?
end-score = { word-carrots }
end-winner = { word-carrots }, gewonnen
end-again = Nog een keer
end-good-night = Welterusten
say-good-night = Welterusten. Slaap lekker!
garden-present = Cadeau!
say-gift-waits = Er is een cadeau voor je tuin!
garden-challenge =
    { $bot ->
        [nearest] Tegen de vos spelen
       *[perfect] Tegen de uil spelen
    }
say-challenge =
    { $bot ->
        [nearest] De slimme vos wil met je spelen!
       *[perfect] De wijze uil wil met je spelen!
    }
