## Spoken, and shown as captions
## Keep them short: they are for a child of five.

say-flip = { $who }, turn over any card!
    .or = Pick a card, { $who }!
say-turned = It’s the { motif }!
    .or = Look, the { motif }!
say-seek = Where is the other { motif }?
    .or = Can you find the other { motif }?
say-not-that = Keep looking for the { motif }!
    .or = Not quite. Where is the { motif }?
say-goal = The carrot is on the { motif }!
    .or = Off to the { motif }!
say-roll = { $who }, one die or two?
    .or = Your turn, { $who }! One die or two?
    .or-2 = How many dice, { $who }?
say-roll-first = { $who }, roll!
    .or = Your turn, { $who }!
say-sum = { $a } and { $b } make { $sum }!
say-single = { number }!
say-way = Which way?
    .or = Where will you hop?
    .or-2 = This way or that way?
say-count = Tap card after card!
    .or = Count your hops!
say-count-again = One card at a time. Tap the next one!
    .or = Nearly! Tap the very next card.
say-how-many = How many?
    .or = How many dots?
say-count-together = Let’s count together!
say-land = Where do you land?
say-how-far = { $who }, how far is the carrot?
say-so-far = Yes, { word-hops }!
say-who-more = Who has more, and how many more?
say-so-many-more = Yes! { $who } has { word-carrots } more.
say-carrot = A carrot for { $who }!
    .or = Yum! Well done, { $who }!
    .or-2 = Crunch! { $who } has it!
say-lucky = Lucky { $who }! Already there!
    .or = What luck! A carrot for { $who }!
say-turn-over = Turn the card over!
    .or = What is under the card?
say-again = A friend! Roll again, { $who }!
    .or = Hello, rabbit! Another roll for { $who }!
say-turn-of = It’s { $who }’s turn.
    .or = Here comes { $who }.
# The rabbit has landed next to the carrot.
say-close = So close!
    .or = Nearly there!
    .or-2 = Right next to it!
# It has hopped over the carrot.
say-past = Whee, right past it!
    .or = Oops, a bit too far!
    .or-2 = What a big hop!
# After several such misses in a row.
say-keep-going = Keep hopping, { $who }!
    .or = Good try, { $who }!
# The carrots in the shared basket, and those still missing.
say-to-go = { number }, and { $left } to go!
say-full = { number }! The basket is full!
say-step = The gardener takes a step.
    .or = Here comes the gardener.
say-last = This is the last carrot!
say-picnic = Picnic time! Let’s count.
say-longest = The longest row!
# The rows of those who share the win.
say-as-long = Just as long!
say-share = And everybody shares!
say-scamper = Hello, gardener! Quick, off we hop!
say-won-together = We did it together! Everybody wins!
say-got-away =
    { $n ->
        [0] What a chase! Bye-bye, gardener!
       *[other] What a chase! We have { word-carrots }. Bye-bye, gardener!
    }
say-won =
    { $count ->
        [1] { $who } wins! Well hopped, everyone!
       *[other] { $who } win together! Well hopped, everyone!
    }

## Lessons
## Each replaces a prompt the first time that its rule matters.

teach-flip = Let’s look for carrots! Tap any card.
teach-twin = Every picture has a yellow twin. Tap the other { motif }!
teach-roll = Hop to the carrot! Tap one die if it’s near, two if it’s far.
teach-first = Hop to the carrot! Tap to roll.
teach-hop = You can hop either way. Tap where you want to land!
teach-count = Tap the card next to you, then the next, and count!
teach-number = Tap the number!
teach-land = Count with your eyes, then tap where you land!
teach-turn = You landed right on it! Tap the card to turn it over.
teach-lucky = The carrot grew where you sit! Tap the card to turn it over.
teach-again = When you meet another rabbit, you may roll again!
teach-together = Let’s fill the basket before the gardener comes! Tap any card.
teach-gardener = Land alone on an orange card, and the gardener takes a step.

## Hints
## Why the paw points where it does.

hint-can-reach = { word-dice } can reach the carrot!
hint-can-meet = { word-dice } can reach a friend, for another roll!
hint-far-away = The carrot is far away. Two dice go further!
hint-carrot = This way lands right on the carrot!
hint-extra-roll = A friend is there, so you roll again!
hint-closer = This way ends nearer the carrot than the other way!
hint-gardener = This way the gardener stays where he is!
hint-in-reach = From there you can reach the carrot next time!
hint-either-way = Both ways are just as close. Try this one!
