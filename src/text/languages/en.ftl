### The pattern for every language, in Fluent: https://projectfluent.org/fluent/guide/
###
### $who is a player's name, or the colour of their rabbit.
### $count only chooses a plural, and may be left unused.
### A line's attributes (.or) are other ways to say it, taken in turn so that the voice does not drone.
### Messages that begin with word- are a language's own helpers: have as many as its grammar needs.
### They see the variables of the message that uses them.

## Words

title = Rabbit Race
close = Close
done = Done
colour =
    { $rabbit ->
        [red] Red
        [blue] Blue
        [white] White
       *[purple] Purple
    }
motif =
    { $motif ->
        [snail] snail
        [ladybird] ladybird
        [butterfly] butterfly
        [bee] bee
        [frog] frog
        [hedgehog] hedgehog
        [bird] bird
        [mouse] mouse
        [caterpillar] caterpillar
        [mushroom] mushroom
        [sunflower] sunflower
        [tulip] tulip
        [clover] clover
        [apple] apple
        [strawberry] strawberry
       *[pear] pear
    }
# As it is said in counting.
number =
    { $n ->
        [1] One
        [2] Two
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
        [9] Nine
        [10] Ten
       *[other] { $n }
    }
labelled = { $who }: { $what }
word-carrots =
    { $n ->
        [one] { $n } carrot
       *[other] { $n } carrots
    }
word-hops =
    { $n ->
        [one] { $n } hop
       *[other] { $n } hops
    }
word-way =
    { $way ->
        [clockwise] clockwise
       *[anticlockwise] anticlockwise
    }
word-dice =
    { $n ->
        [1] One die
       *[other] Two dice
    }

## Home

home-play = Play
home-resume = Continue
home-nose = The smallest nose goes first. Who has the smallest nose?
home-who-begins = Who goes first?
home-begins = { $who } begins
home-draw = Draw lots
home-replace = A game is still going on. Give it up?
home-keep-game = Keep that game
home-new-game = Yes, new game
home-online = Play online
home-garden = My garden
home-menu = Menu
home-go = Home
kind = Which game?
kind-short = Short game
kind-whole = Whole game
kind-together = Together
kind-short-told = A short race, for { word-carrots }!
kind-whole-told = The big race, for { word-carrots }!
kind-together-told = All together! { word-carrots } before the gardener comes.
seat-role-child = Child
seat-role-computer = Computer
seat-role-off = Asleep
seat-awake = Awake
seat-more = Name and level
# These are spoken on the home screen. A rabbit wakes as the computer’s, with a robot on its sign.
seat-woken = Good morning, { $who }! Is a child playing this rabbit? Then tap the robot.
seat-to-bed = Good night, { $who }!
seat-needed = We need two rabbits. Wake another one first!
peg-computer = The computer plays this rabbit!
peg-level = Level
peg-level-first = First hops
peg-level-guided = Guided
peg-level-myself = I count myself
peg-level-sums = I work it out
peg-about-first = One button rolls the right dice. The child picks a landing.
peg-about-guided = The child picks the dice, and numbered trails show the way.
peg-about-myself = No trails: the child counts card by card.
peg-about-sums = The child works out the sum, then finds the landing.
peg-bot = How clever?
peg-bot-easy = Easy
peg-bot-nearest = Clever
peg-bot-perfect = Perfect
peg-name = Name (optional)
peg-picture = Picture
peg-who = Who plays?
peg-find = Who plays this rabbit? Tap your picture!
peg-new = New child
peg-taken = Hello, { $who }!

## The board, mostly for screen readers

board-label = The garden
board-pile = { word-carrots } in the pile
board-hamper = Our basket: { word-carrots }, { $left } to go
board-gardener = The gardener has walked { $n } of { $of } stones.
board-yellow = yellow
board-orange = orange
board-carrot = carrot here
board-rabbit =
    { $rabbit ->
        [red] red rabbit
        [blue] blue rabbit
        [white] white rabbit
       *[purple] purple rabbit
    }
board-basket = { $who }: { word-carrots }
board-basket-away = { $who }: { word-carrots }, not connected
board-goal = The carrot is on the { motif }, { word-hops } { word-way }.
board-rolled = { $who } rolls { $pips }.
# To be counted, so it must not name the number.
board-pips =
    { $n ->
        [1] A die shows: dot.
        [2] A die shows: dot, dot.
       *[other] A die shows: dot, dot, dot.
    }
board-hopped = { $who } hops { $n } { word-way } to the { motif }.
board-stayed = { $who } stays.

## Buttons of the game

game-repeat = Say it again
game-hint = Hint
game-undo = Take back
game-roll = Roll
game-answer = Answer { $n }
game-one-die = One die, 1 to 3 hops
game-two-dice = Two dice, 2 to 6 hops
game-stay = Stay here
game-on-goal = the carrot is there
game-meets = another rabbit is there
game-gardener = the gardener would take a step
game-turn-over = Turn over { motif }
game-hop = Hop { word-way } to { motif }
game-hop-back = Back to { motif }
game-from-goal = { word-hops } from the carrot
game-twin = Yellow { motif }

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
say-last = The next carrot is the last one!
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

## The end

end-title = Who has the most carrots?
end-score = { word-carrots }
end-winner = { word-carrots }, winner
end-again = Play again

## A child’s own garden
## Spoken too.

garden-title = The garden of { $who }
garden-gift =
    { $kind ->
        [rose] A rose
        [hyacinth] A hyacinth
        [hibiscus] A pink flower
        [blossom] A cherry blossom
        [lily] A water lily
        [cactus] A cactus
        [tree] A tree
        [fir] A fir tree
        [seedling] A little plant
        [duck] A duck
        [tortoise] A tortoise
        [squirrel] A squirrel
        [cat] A cat
        [dog] A dog
        [swan] A swan
        [peacock] A peacock
        [sheep] A sheep
        [cockerel] A cockerel
        [deer] A deer
        [teddy] A teddy
        [balloon] A balloon
        [kite] A kite
        [drum] A drum
        [ball] A ball
        [sofa] A sofa
        [bed] A bed
        [teapot] A teapot
        [tent] A tent
        [bell] A bell
       *[daisy] A daisy
    }
garden-present = A gift!
garden-present-told = There’s a gift for your garden!
garden-choose = { $who }, pick a gift for your garden!
garden-take = Pick: { garden-gift }
garden-place = { garden-gift }! Where shall it go? Tap the grass.
garden-welcome = Your garden! You can move everything.
garden-empty = Your garden! Every game brings a gift for it.
# The next cleverer computer rabbit offers to play.
garden-challenge =
    { $bot ->
        [nearest] Take on the fox
       *[perfect] Take on the owl
    }
garden-challenge-told =
    { $bot ->
        [nearest] The clever fox would like to play with you!
       *[perfect] The wise owl would like to play with you!
    }

## Notices

notice-unsaved = This browser cannot save. Keep the page open to finish the game.
notice-kept-aside = Something saved here could not be read. It is kept aside: see the menu.
notice-other-tab = Another tab has begun a different game. This one follows it.
notice-no-table = The perfect rabbit’s table could not be loaded, so it plays the next best way.
notice-offline = That part could not be loaded. Check the connection and reload the page.
notice-no-pdf = The PDF is not kept on this device. Connect to the internet and try again.
notice-many-children = This device holds as many children as it can, so this one’s games are not kept.
trouble = Oops, the rabbits tripped! Your game is safe.
sorry-old = This browser is too old for the game. Please update it or try another, or play on paper.
sorry-unloaded = The game could not be loaded. Check the connection and reload the page.
sorry-paper = The game to print (PDF)

## The menu for grown-ups

menu-title = For grown-ups
menu-back = Carry on
menu-settings = Settings
menu-last-carrot = Last carrot
menu-play-on = Play on to the end
menu-rules = Rules
menu-print = Print
menu-enter-code = Enter a code
menu-download = Download this game
menu-upload = Open a saved game
menu-kept-aside = Download what could not be read
menu-licences = Licences
menu-credit = An unofficial version of Rübenratz (Course de lapins), a game by Heinz Meister.
settings-language = Language
settings-voice = Voice
settings-which-voice = Spoken by
settings-listen = Listen
settings-sample = One, two, three. Hop to the carrot!
settings-no-voice = This device has no voice for this language.
settings-sounds = Sounds
settings-fast = Faster pace
settings-teach = Explain the rules while playing

## For parents and teachers

class-title = Children
class-nobody = No children yet. One appears here with their first game, or you can add a whole class.
class-private = All of this is kept on this device alone.
class-not-lasting = This browser does not promise to keep the children: Safari may clear them after a week without play. Save them to a file now and then.
class-add = Add children
class-paste = Type or paste the names, one to a line
class-open-list = Open a list (CSV)
class-known = Already here: { $n }
class-add-these =
    { $n ->
        [0] Add
        [one] Add 1 child
       *[other] Add { $n } children
    }
class-share = Give to other tablets
class-share-about = Scan this with each tablet. It gets the children, their levels and this game. The names are in the link itself, and go to no server.
class-link = Link with the class
class-take =
    { $n ->
        [one] Add 1 child to this device?
       *[other] Add { $n } children to this device?
    }
class-take-about = Children who are here already keep their gardens. Game: { $game }.
class-take-yes = Yes, add them
class-take-no = No, thanks
class-save = Save to a file
class-open = Open saved files
class-opened =
    { $n ->
        [one] 1 child was taken in. Nothing counts twice.
       *[other] { $n } children were taken in. Nothing counts twice.
    }
class-print = Print the class
class-csv = Spreadsheet (CSV)
class-name = Name
class-next = Suggested level
class-games-column = Games
class-right-column = { $what }: right
class-tries-column = { $what }: tries
class-games = Games played: { $games }.
class-lately = Right without help, in the last { $n } tries at most
class-skill =
    { $skill ->
        [twin] Finding twins
        [way] Landing on the carrot
        [dice] Choosing dice
        [hops] Counting hops
       *[die] Naming one die
    }
class-sum = Adding { $a } and { $b }
class-right = { $right } out of { $tries }
class-few =
    { $n ->
        [0] not tried yet
       *[other] too few tries to tell
    }
class-dash = A dash means fewer than { $n } tries.
class-no-test = This tells what happened in the game. It is not a test.
class-too-early = Too few tries yet to suggest another level.
class-stay = This level still has something to practise.
class-top-level = This is the last level.
class-ready = { class-skill }: nearly always right of late.
class-suggested = Could try “{ $level }”.
class-delete = Delete this child
class-delete-all = Delete all children
class-delete-one = Delete { $name }?
class-delete-everybody = Delete all children ({ $n })?
class-delete-about = Names, gardens and figures go from this device. Only a saved file can bring them back.
class-delete-yes = Yes, delete
class-delete-no = Keep
class-file = “{ $name }” cannot be opened.
class-unchanged = Nothing was changed.
class-too-large = The file is larger than { $n } MB.
class-unreadable = The device could not read the file.
class-empty = It is empty.
class-not-children = It is not a file of saved children. A list of names goes under “Add children”.
class-is-game = It is a saved game, not a file of children.
class-damaged = It is damaged or cut short.
class-later = This comes from a later version of the game. Reload the page and try again.
class-bad-child = Child { $n } in it is damaged, at “{ $field }”.
class-too-many = A device holds { $n } children at most.
class-bad-link = This class link is damaged or cut short. Scan the code again.
class-not-text = This is not a text list. In the spreadsheet, save it as CSV, or copy the names and paste them here.
class-no-names = No names were found in it.
class-quote = A quotation mark in row { $n } is not closed.
class-long-name = “{ $name }…” is longer than { $n } characters.

## Rooms

room-open = Open the room
room-invite = Invite the others
room-arriving =
    { $n ->
        [one] Somebody is about to join
       *[other] { $n } people are about to join
    }
room-pick = Pick your rabbit
room-wait-for-host = Waiting for the host to begin…
room-full = All rabbits are taken. You can watch.
room-numbered = Room { $code }
room-code = Room code
room-check-code = No room has this code. Please check the digits.
room-link = Link to this room
room-qr = QR code of the link
room-no-qr = Too long for a QR code: send the link.
room-copy = Copy link
room-copied = Copied
room-share = Share
room-reach-this-machine = This link works only on this computer. To play with others, start the game as its manual says under “Hosting”.
room-reach-home-network = This link works only for devices on the same Wi-Fi, not for somebody far away.
room-join = Join
room-start = Start
room-deed-add-child = Add a child here
room-deed-add-computer = Add a computer
room-deed-leave = Give up this rabbit
room-deed-free = Free this rabbit
room-people = Who is here
room-people-about = Tap a rabbit to let the computer stand in, to free it, or for its player’s own link.
room-status-free = free
room-status-here = on this device
room-status-connected = connected
room-status-away = not connected
room-watching = You are watching
room-next-game = You play next game
room-show-link = Own link…
room-own-link = Own link: { $who }
room-own-about = It brings this rabbit to any browser. Send it to its player alone.
room-new-link = Replace this link
room-new-link-about = The old link stops working. The rabbit stays where it is.
room-new-link-yes = Yes, make a new one
room-visitors = Other devices
room-visitor = Guest { $id }
room-no-rabbit = watching, no rabbit
room-is-shut-out = shut out
room-shut-out = Shut this device out
room-shut-out-ask = Shut out the device of { $name }?
room-shut-out-about = It can neither play nor watch until you let it back in.
room-shut-out-yes = Yes, shut it out
room-let-in = Let back in
# On the home screen.
room-play-with = Play with { $who }
room-nobody-yet = Nobody has joined yet
room-your-turn = Your turn!
room-turn-of = { $who }’s turn
room-between-games = Ready for a game
room-result-waits = A new game is waiting
room-all = All rooms
room-forget = Forget
room-forget-about = Take this room off the list? Its link, or the code { $code }, still leads to your rabbit.
room-forget-yes = Yes, forget it
room-connecting = Connecting…
room-reconnecting = Connection lost. Reconnecting…
room-away = { $who } is not connected.
room-idle = Still waiting for { $who }.
room-deed-stand-in = Let the computer play
room-stand-in = The computer plays for you.
room-elsewhere = Your rabbit is on another device.
room-deserted = The players have gone.
room-which = Which rabbit is yours?
room-welcome = Welcome back!
room-join-as = Join as { $who }
room-deed-back = I’m back
room-deed-here = Play here
room-deed-take-up = Take a rabbit
room-deed-give = Give it to the device that asks
room-deed-decline = Refuse the device that asks
room-cancel = Cancel
room-retry = Try again
room-cheer-clap = Bravo!
room-cheer-party = Hooray!
room-cheer-heart = Love!
room-cheer-wow = Wow!
room-cheer-carrot = Yum!
room-cheer-wave = Hello!

## Why the server said no

refusal-version = The game has been updated. Please reload the page.
refusal-bad-request = The server did not understand that.
refusal-too-large = That is too long to send.
refusal-name-too-long = That name is too long.
refusal-bad-code = A room code has 10 digits.
refusal-no-such-room = There is no such room. Check that the link is whole. A room is deleted after 30 days without play, or after a day if nobody joins.
refusal-removed = The host has shut this device out of the room, and can let it back in.
refusal-not-host = Only the host can do that.
refusal-not-seated = Only players can do that.
refusal-not-yours = That rabbit is not yours.
refusal-wrong-key = This personal link is cut short or was replaced. Ask the host to send it again.
refusal-not-your-turn = It is not your turn yet.
refusal-illegal-move = That move is not possible now.
refusal-outdated = The game has moved on in the meantime.
refusal-rabbit-taken = That rabbit is taken.
refusal-already-started = The game has already begun.
refusal-too-few-players = A game needs two rabbits, and a person to play one of them.
refusal-still-connected = That rabbit’s player is still connected.
refusal-too-fast = Not so fast! Wait a moment.
refusal-too-many-rooms = Too many new rooms from this network. Try again later.
refusal-too-many-codes = Too many wrong codes. Use the room’s link, or try again later.
refusal-too-many-connections = Too many devices are connected. Try again later.
refusal-server-full = The server is full. Try again later.
refusal-unavailable = The server cannot save just now. Nothing is lost: please try again.
refusal-offline = The server cannot be reached.
