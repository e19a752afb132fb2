### Model-written.

end-title = من معه جزر أكثر؟
end-score = { word-carrots }
end-winner = { word-carrots }، فوز
end-again = نلعب مجددًا
end-good-night = ليلة سعيدة
garden-present = هدية!
garden-challenge =
    { $bot ->
        [nearest] نتحدى الثعلب
       *[perfect] نتحدى البومة
    }
