## The end

end-title = Who has the most carrots?
end-score = { word-carrots }
end-winner = { word-carrots }, winner
end-again = Play again
end-good-night = Good night
garden-present = A gift!
# The next cleverer computer rabbit offers to play.
garden-challenge =
    { $bot ->
        [nearest] Take on the fox
       *[perfect] Take on the owl
    }
