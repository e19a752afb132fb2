### What grown-ups read: the rules, the review and the paper game. It goes on from en.ftl.

## Files that cannot be opened
## $place is the number of the line, player, card or action at fault.

file-title = This file cannot be opened.
file-too-large = This is not a saved game: it is larger than 1 MB.
file-empty = It is empty.
file-encoding = Line { $place } has letters that cannot be read. Save the file as UTF-8.
file-syntax = It is damaged or cut short at line { $place }.
file-not-a-record = This is not a saved game.
file-later-format = It comes from a later version of the game.
file-rules = Its house rules are wrong.
file-players = Its list of players is wrong.
file-player = Something is wrong with player { $place }.
file-cards = Its cards are wrong.
file-card = Something is wrong with card { $place }.
file-actions = Its list of moves is missing or damaged.
file-action = Step { $place } of the game breaks the rules.
file-replace = Yes, open the saved game

## The rules
## They are the same on the page and on paper, and must be enough to play by.

rules-title = How to play
rules-table = Shuffle the 16 cards and lay them in a square ring, five to a side, yellow side up (square window). Put the { $n } carrots in the middle. Two to four players pick a rabbit each. Whoever has the smallest nose begins, and turns go clockwise.
rules-flip = The first player turns any card over to its orange side (round window). All the rabbits start on that card. It gives no carrot.
rules-twin = Find the yellow card with the same picture: its twin. Stand the marker on it, the carrot tip: that is the goal. The player who turned the card also rolls first.
rules-roll = On your turn, roll one die or two, as you like. Then pick a way round the ring and hop exactly that many cards. If nothing stands where you land, the next player goes.
rules-again = Land on a card with another rabbit, and you may roll and hop again. Or stay there, and the next player goes.
rules-carrot = Land right on the goal, and take one carrot from the middle. Turn that card over, and move the carrot tip to the new picture’s yellow twin. All rabbits stay on their cards. After any lucky carrots, the next player goes.
rules-lucky = Is a rabbit already on that twin? Lucky carrot! Its player at once takes a carrot from the middle, turns that card over too, and moves the tip to the next twin. This can happen several times in a row.
rules-end = When all { $n } carrots are gone, whoever has the most wins. If several have the most, they share the win.
rules-details = Good to know
rules-dice = A die shows 1, 2 or 3. With ordinary dice, count 4 as 1, 5 as 2, and 6 as 3. Add two dice up, and hop the whole number in one direction, even if that takes you past the goal. The card you hop from is not counted.
rules-path = Every card is one hop, yellow or orange, with or without rabbits. Only the card you land on matters, and any number of rabbits may share it. Orange cards are never turned back, and nobody peeks under yellow ones.
rules-extra = Only landing on the same card as another rabbit earns an extra roll: just one, however many rabbits are there. Any card will do, the start card too, but starting together earns none. You choose dice and direction afresh, and an extra roll can earn another.
rules-shared = If several rabbits are on a lucky twin, only the one that has been there longest gets a carrot. That is the first of them in turn order after the player who just hopped.
rules-next = A lucky carrot is not a turn, and earns no roll. Once the tip stands on a card with no rabbit, play goes on with the player after the one who hopped, whoever had the lucky carrots.
rules-last = Play on to the last carrot, even if the winner is certain. Its card is turned too, but names no new goal. The carrot tip is only a marker, and never counts as a carrot.
rules-house = House rules
rules-ours = These two games are our own, not the rulebook’s. All 16 cards start yellow, and every other rule stays as it is.
rules-short = Short game: put only { word-carrots } in the middle. The game ends the moment they are gone, so no lucky carrot follows the last one.
rules-together = Together: put { word-carrots } in the middle. Every carrot won, lucky or not, goes into one basket. When all are in it, everybody wins. The gardener waits beside the ring, before a path of { $stones } stones.
rules-gardener = Each time you land alone on an orange card, the gardener walks one stone. If he reaches stone { $stones } before the basket is full, the game is over and nobody wins.
rules-friend = A friend on the card keeps him still, and you may roll again as ever. Nor does he move at the start, when you decline an extra roll, or when a card is turned under a rabbit.

## The review
## It opens with a result and the -by line after it. A parent may read them out to the child who lost.

review-title = Luck or skill?
review-working = Working it out…
review-failed = The review could not be worked out. Check the connection and try again.
review-won =
    { $count ->
        [1] { $who } won, with { word-carrots }.
       *[other] { $who } share the win, with { word-carrots } each.
    }
review-won-by =
    { $cause ->
        [luck] It was mostly luck: the dice and the cards counted for more than the choices.
        [choices] Choices decided it: the good ones added up, hop by hop.
       *[both] Luck and choices both played a part.
    }
review-filled = You filled the basket together.
review-filled-by =
    { $cause ->
        [luck] It was mostly luck: the dice and the cards came to the rescue.
        [choices] Careful choices did it, and you hardly needed luck.
       *[both] Luck and choices both played a part.
    }
review-caught = The gardener got there first this time.
review-caught-by =
    { $cause ->
        [luck] That was mostly bad luck with the dice and the cards.
        [choices] Choices decided it, so with a little care you can beat him next time.
       *[both] Bad luck and choices both played a part.
    }
review-open = This game is not over yet.
review-open-by =
    { $cause ->
        [luck] So far, choices have made little difference beside luck.
        [choices] So far, choices have counted most.
       *[both] So far, luck and choices have both played a part.
    }
review-care = Good choices: { $good } of { $of }
review-no-choices = No choices to judge
review-care-means = A good choice of dice or direction is the best one, or nearly so. Choices count only while they can still change the result.
review-fortune =
    { $dice ->
        [kind] The dice were kind.
        [unkind] The dice were stingy.
       *[usual] The dice were about average.
    }
review-hits =
    { $hits ->
        [one] { $hits } roll was just right for the carrot; about { $usual } is usual.
       *[other] { $hits } rolls were just right for the carrot; about { $usual } is usual.
    }
review-lucky =
    { $n ->
        [one] And the cards brought a lucky carrot.
       *[other] And the cards brought { $n } lucky carrots.
    }
review-moments = Worth talking over
review-no-moments = Nothing to point out: no other choice would have been plainly better.
review-chose =
    { $choice ->
        [one-die] { $who } picked one die.
        [two-dice] { $who } picked two dice.
        [stay] { $who } stayed.
        [clockwise] { $who } hopped clockwise.
       *[anticlockwise] { $who } hopped anticlockwise.
    }
review-better =
    { $choice ->
        [one-die] One die was better.
        [two-dice] Two dice were better.
        [stay] Staying was better.
       *[other] The other way was better.
    }
review-why =
    { $reason ->
        [carrot] That way lands right on the carrot.
        [gardener] That way the gardener stays where he is.
        [extra-roll] That way lands on a friend’s card, for another roll.
        [closer] That way ends nearer the carrot.
        [can-reach] That gives a better chance of landing on the carrot.
        [can-meet] That gives a better chance of meeting a friend, for another roll.
       *[far-away] The carrot is far away, and two dice go further.
    }
review-dice = Were the dice fair?
review-fair = Yes, as far as one game can tell. Fair dice could well have rolled like this.
review-unfair = These rolls were very unusual. Fair dice do that now and then, so see whether it happens again.
review-test = The test compares everybody’s rolls with fair dice. It raises a false alarm in at most one game in a hundred.
review-figures = Winning chances: chart and figures
review-exact = These chances are exact, and assume the best play from each moment on.
review-estimate = These chances are estimates. Exact ones need the whole game, two players and the solver’s table.
review-chart = Chance of winning
review-step = Step through the game
review-previous = Previous action
review-next = Next action
review-position = Action { $n } of { $of }
review-dealt = The cards are dealt.
review-flipped = { $who } turns over the first card.
review-split = What changed the chances, in points
review-start = Start
review-luck = Dice and cards
review-skill = All choices
review-result = Result
review-explained = A sure win is 100 points, and the first three rows add up to the result. The third is no mark for a player: it holds what everybody’s choices did to that player’s chance.
review-turning-points = Turning points
review-point-dice = { $who }’s roll
review-point-card = The new goal after { $who }’s move
review-point-choice = { $who }’s choice
review-pips = Each die
review-sums = Sums of two dice
review-tallies = Each count has beside it, in brackets, what fair dice give on average. All rabbits roll the same dice.

## Printing

print-title = The game on paper
print-about = Cards, rabbits, carrots, dice and rules to print and cut out. Black and white works too.
print-paper = Paper
print-printer = Your printer prints on
print-both-sides = Both sides
print-one-side = One side
print-ink = Ink
print-full-colour = Full colour
print-little-ink = Little ink
print-download = Download the PDF

## Inside the PDF

paper-facts = 2 to 4 players, from 5 years, about 10 minutes
paper-together = The next page is the mat for this game, with the basket and the path. The gardener starts on the grass before stone 1. Count his steps on from where he stands.
paper-making = Making the game
paper-both-sides = Print every page on both sides at 100%, flipping on the long edge. Thick paper is best, so that nothing shows through. Cut the cards out along the lines on their yellow side.
paper-fold = Print on one side at 100%. Cut each pair of pictures out as one piece, fold it on the dashed line, and glue it back to back.
paper-loop = Keep all 16 cards together: each back leads to another card, so the game needs every one.
paper-sides = In black and white, the yellow side is the one with the square window, and the orange side has the round one.
paper-standing = Rabbits, gardener and carrot tip: cut out, fold on the dashed lines, and glue the two flaps together underneath.
paper-carrots = { $n } carrots: cut out.
paper-dice = Two dice: cut out, fold on the dashed lines, and glue the grey flaps inside.
paper-licences = Pictures on the cards: Fluent Emoji, © Microsoft Corporation, MIT licence. Font: Fredoka, SIL Open Font Licence.
