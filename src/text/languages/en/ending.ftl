## The end

end-title = Who has the most carrots?
end-score = { word-carrots }
end-winner = { word-carrots }, winner
end-again = Play again
end-good-night = Good night
say-good-night = Good night. Sleep well!
garden-present = A gift!
say-gift-waits = There’s a gift for your garden!
# The next cleverer computer rabbit offers to play.
garden-challenge =
    { $bot ->
        [nearest] Take on the fox
       *[perfect] Take on the owl
    }
# $bot: nearest perfect
say-challenge =
    { $bot ->
        [nearest] The clever fox would like to play with you!
       *[perfect] The wise owl would like to play with you!
    }
