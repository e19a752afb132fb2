### Model-written.

## The end

end-title = Wer hat die meisten Karotten?
end-score = { word-carrots }
end-winner = { word-carrots }, gewonnen
end-again = Noch mal spielen
end-good-night = Gute Nacht
say-good-night = Gute Nacht. Schlaf schön!
garden-present = Geschenk!
say-gift-waits = Es gibt ein Geschenk für deinen Garten!
garden-challenge =
    { $bot ->
        [nearest] Gegen den Fuchs spielen
       *[perfect] Gegen die Eule spielen
    }
say-challenge =
    { $bot ->
        [nearest] Der schlaue Fuchs möchte mit dir spielen!
       *[perfect] Die kluge Eule möchte mit dir spielen!
    }
