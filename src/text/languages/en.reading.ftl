### What grown-ups read: the rules, the review and the paper game. It goes on from en.ftl.

## Files that cannot be opened
## $place is the number of the line or action at fault.

file-title = This file cannot be opened.
file-too-large = It is larger than 1 MB.
file-empty = It is empty.
file-encoding = Line { $place } is not UTF-8 text.
file-syntax = Line { $place } is not valid JSON.
file-not-a-record = It is not a Rabbit Race game.
file-later-format = It comes from a later version of the game.
file-rules = Its house rules are wrong.
file-players = Its list of players is wrong.
file-cards = Its cards are wrong.
file-action = Action { $place } is not allowed.

## The rules

rules-title = How to play
rules-flip = Turn over any card. All the rabbits start there.
rules-twin = Find its yellow twin. The carrot grows there.
rules-roll = Roll one die or two. Hop that many cards, either way round.
rules-again = Land on a card with another rabbit, and you may roll again.
rules-carrot = Land right on the carrot and it’s yours. Turn that card over and find the next twin.
rules-lucky = Already standing on the new twin? That’s a lucky carrot for you!
rules-end = When all { $n } carrots are gone, whoever has the most wins.
rules-house = House rules
rules-short = Short game: put only { word-carrots } in the middle. The game ends the moment they are gone.
rules-together = Together: put { word-carrots } in the middle. Every carrot goes into one basket. When it is full, everybody wins.
rules-gardener = End a hop alone on an orange card, and the gardener walks one stone. If he reaches stone { $stones } first, the game is over.
rules-friend = A friend on the card keeps him away, and you may roll again as ever.

## The review

review-title = Luck or skill?
review-working = Working it out…
review-failed = The review could not be worked out. Check the connection and try again.
review-exact = These chances are exact, and assume the best play from each moment on.
review-estimate = These chances are estimates. Exact ones need the whole game, two players and the solver’s table.
review-chart = Chance of winning
review-step = Step through the game
review-previous = Previous action
review-next = Next action
review-dealt = The cards are dealt.
review-flipped = { $who } turns over the first card.
review-split = Luck and skill
review-start = Start
review-luck = Luck
review-skill = Skill
review-result = Result
review-given-away = Given away
review-explained = Start + luck + skill = result. Luck is what dice and turned cards changed. Skill is what the choices of others gave a player, less what that player’s own choices gave away.
review-turning-points = Turning points
review-point-dice = { $who }’s roll
review-point-card = The new goal after { $who }’s move
review-point-choice = { $who }’s choice
review-dice = Were the dice fair?
review-pips = Each die
review-sums = Sums of two dice
review-tallies = Each count has beside it, in brackets, what fair dice give on average. All rabbits roll the same dice.
review-position = Action { $n } of { $of }
review-better =
    { $choice ->
        [one-die] Better: one die.
        [two-dice] Better: two dice.
        [stay] Better: staying.
        [clockwise] Better: clockwise.
       *[anticlockwise] Better: anticlockwise.
    }

## Printing

print-title = The game on paper
print-about = Cards, rabbits, carrots, dice and rules to print and cut out. Black and white works too.
print-paper = Paper
print-printer = Your printer prints on
print-both-sides = Both sides
print-one-side = One side
print-download = Download the PDF

## Inside the PDF

paper-facts = 2 to 4 players, from 5 years, about 10 minutes
paper-set-up = Lay the 16 cards in a square ring, five to a side, square windows up. Put the carrots in the middle. Whoever has the smallest rabbit nose begins, and turns go clockwise.
paper-details = Choose your way after rolling. Turned cards stay turned. If several rabbits stand on a lucky card, the one there longest gets the carrot. After a carrot it is the next player’s turn. A tie is a shared win.
paper-house = These two games are our own, not the rulebook’s. All 16 cards start yellow, and every other rule stays as it is.
paper-together = Use the next page as a mat. The gardener starts on the grass before stone 1. Count his steps on from where he stands. He does not move when a rabbit stays, or when a won card is turned.
paper-making = Making the game
paper-both-sides = Print on both sides at 100%, flipping on the long edge. Thick paper is best, so that nothing shows through. Cut the cards out along the lines on their yellow side.
paper-fold = Print on one side at 100%. Cut each pair of pictures out as one piece, fold it on the dashed line, and glue it back to back.
paper-loop = Keep all 16 cards together: each back leads to another card, so the game needs every one.
paper-sides = In black and white, the yellow side is the one with the square window, and the orange side has the round one.
paper-standing = Rabbits, gardener and carrot tip: cut out, fold on the dashed lines, and glue the two flaps together underneath.
paper-carrots = { $n } carrots: cut out.
paper-dice = Two dice: cut out, fold on the dashed lines, and glue the grey flaps inside.
paper-licences = Pictures on the cards: Fluent Emoji, © Microsoft Corporation, MIT licence. Font: Fredoka, SIL Open Font Licence.
paper-ordinary-dice = Ordinary dice work too: count 4 as 1, 5 as 2, and 6 as 3.
