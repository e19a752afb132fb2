### Model-written.

end-title = En çok havuç kimde?
end-score = { word-carrots }
end-winner = { word-carrots }, kazandı
end-again = Yine oyna
end-good-night = İyi geceler
garden-present = Hediye!
garden-challenge =
    { $bot ->
        [nearest] Tilkiyle yarış
       *[perfect] Baykuşla yarış
    }
