### Model-written.

## The end

end-title = Wer hat die meisten Karotten?
end-score = { word-carrots }
end-winner = { word-carrots }, gewonnen
end-again = Noch mal spielen
end-good-night = Gute Nacht
garden-present = Geschenk!
garden-challenge =
    { $bot ->
        [nearest] Gegen den Fuchs spielen
       *[perfect] Gegen die Eule spielen
    }
