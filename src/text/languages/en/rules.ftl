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
