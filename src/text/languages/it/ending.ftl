### Model-written.

end-title = Chi ha più carote?
end-score = { word-carrots }
end-winner = { word-carrots }, vince
end-again = Gioca ancora
end-good-night = Buonanotte
garden-present = Regalo!
garden-challenge =
    { $bot ->
        [nearest] Sfida la volpe
       *[perfect] Sfida il gufo
    }
