// The pattern for every language. `who` is a player's name, or the colour of their rabbit.
import type { Choice, Direction, Motif, Rabbit } from '../../rules/index.ts';

const COLOURS: Record<Rabbit, string> = {
  red: 'Red',
  blue: 'Blue',
  white: 'White',
  purple: 'Purple',
};
const CHOICES: Record<Choice, string> = {
  'one-die': 'one die',
  'two-dice': 'two dice',
  stay: 'staying',
  clockwise: 'clockwise',
  anticlockwise: 'anticlockwise',
};
const NUMBERS = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];

const carrots = (n: number): string => (n === 1 ? '1 carrot' : `${n} carrots`);
const hops = (n: number): string => (n === 1 ? '1 hop' : `${n} hops`);
const dice = (two: boolean): string => (two ? 'Two dice' : 'One die');
const rabbit = (colour: Rabbit): string => `${colour} rabbit`;
const list = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export default {
  title: 'Rabbit Race',
  credit: 'An unofficial version of Rübenratz (Course de lapins), a game by Heinz Meister.',
  close: 'Close',
  done: 'Done',
  colour: (colour: Rabbit): string => COLOURS[colour],
  motif: (motif: Motif): string => motif,
  number: (n: number): string => NUMBERS[n - 1],

  home: {
    play: 'Play',
    resume: 'Continue',
    rules: 'Rules',
    nose: 'Who has the smallest rabbit nose?',
    begins: (who: string) => `${who} begins`,
    draw: 'Draw lots',
    seat: (who: string, role: string) => `${who}: ${role}`,
    replace: 'A game is still going on. Give it up?',
    keepGame: 'Keep that game',
    newGame: 'Yes, new game',
  },

  seat: {
    role: 'Who plays this rabbit?',
    roles: { child: 'Child', computer: 'Computer', off: 'Asleep' },
    level: 'Counting',
    levels: { guided: 'Guided', myself: 'I count myself' },
    bot: 'How clever?',
    bots: { easy: 'Easy', nearest: 'Clever', perfect: 'Perfect' },
    name: 'Name (optional)',
  },

  menu: {
    open: 'Menu',
    title: 'For grown-ups',
    back: 'Carry on',
    home: 'Home',
    settings: 'Settings',
    download: 'Download this game',
    upload: 'Open a saved game',
    keptAside: 'Download what could not be read',
    licences: 'Licences',
  },

  settings: {
    language: 'Language',
    voice: 'Voice',
    noVoice: 'This device has no voice for this language.',
    sounds: 'Sounds',
    fast: 'Faster pace',
    teach: 'Explain the rules while playing',
  },

  board: {
    label: 'The garden',
    pile: (n: number) => `${carrots(n)} in the pile`,
    card: (motif: Motif, turned: boolean, goal: boolean, rabbits: readonly Rabbit[]) =>
      [
        motif,
        turned ? 'orange' : 'yellow',
        ...(goal ? ['carrot here'] : []),
        ...rabbits.map(rabbit),
      ].join(', '),
    basket: (who: string, n: number, away: boolean) =>
      `${who}: ${carrots(n)}${away ? ', not connected' : ''}`,
    goal: (motif: Motif, n: number, way: Direction) =>
      `The carrot is on the ${motif}, ${hops(n)} ${way}.`,
    rolled: (who: string, pips: readonly number[]) => `${who} rolls ${pips.join(' and ')}.`,
    hopped: (who: string, n: number, way: Direction, motif: Motif) =>
      `${who} hops ${n} ${way} to the ${motif}.`,
    stayed: (who: string) => `${who} stays.`,
  },

  game: {
    repeat: 'Say it again',
    hint: 'Hint',
    undo: 'Take back',
    turnOver: (motif: Motif) => `Turn over ${motif}`,
    oneDie: 'One die, 1 to 3 hops',
    twoDice: 'Two dice, 2 to 6 hops',
    stay: 'Stay here',
    hop: (way: Direction, motif: Motif) => `Hop ${way} to ${motif}`,
    hopBack: (motif: Motif) => `Back to ${motif}`,
    onGoal: 'the carrot is there',
    fromGoal: (n: number) => `${hops(n)} from the carrot`,
    meets: 'another rabbit is there',
    twin: (motif: Motif) => `Yellow ${motif}`,
  },

  /** Spoken and shown as captions: keep them short. */
  say: {
    flip: (who: string) => [`${who}, turn over any card!`, `Pick a card, ${who}!`],
    turned: (motif: Motif) => [`It’s the ${motif}!`, `Look, the ${motif}!`],
    seek: (motif: Motif) => [`Where is the other ${motif}?`, `Can you find the other ${motif}?`],
    notThat: (motif: Motif) => [
      `Keep looking for the ${motif}!`,
      `Not quite. Where is the ${motif}?`,
    ],
    goal: (motif: Motif) => [`The carrot is on the ${motif}!`, `Off to the ${motif}!`],
    roll: (who: string) => [
      `${who}, one die or two?`,
      `Your turn, ${who}! One die or two?`,
      `How many dice, ${who}?`,
    ],
    sum: (a: number, b: number) => `${a} and ${b} make ${a + b}!`,
    single: (n: number) => `${NUMBERS[n - 1]}!`,
    way: ['Which way?', 'Where will you hop?', 'This way or that way?'],
    count: ['Tap card after card!', 'Count your hops!'],
    countAgain: ['One card at a time. Tap the next one!', 'Nearly! Tap the very next card.'],
    carrot: (who: string) => [
      `A carrot for ${who}!`,
      `Yum! Well done, ${who}!`,
      `Crunch! ${who} has it!`,
    ],
    lucky: (who: string) => [`Lucky ${who}! Already there!`, `What luck! A carrot for ${who}!`],
    turnOver: ['Turn the card over!', 'What is under the card?'],
    again: (who: string) => [
      `A friend! Roll again, ${who}!`,
      `Hello, rabbit! Another roll for ${who}!`,
    ],
    turnOf: (who: string) => [`It’s ${who}’s turn.`, `Here comes ${who}.`],
    won: (who: readonly string[]) =>
      `${list(who)} ${who.length > 1 ? 'win together' : 'wins'}! Well hopped, everyone!`,
  },

  /** Each replaces a prompt the first time that its rule matters. */
  teach: {
    flip: 'Let’s look for carrots! Tap any card.',
    twin: (motif: Motif) => `Every picture has a yellow twin. Tap the other ${motif}!`,
    roll: 'Hop to the carrot! Tap one die if it’s near, two if it’s far.',
    hop: 'You can hop either way. Tap where you want to land!',
    count: 'Tap the card next to you, then the next, and count!',
    turn: 'You landed right on it! Tap the card to turn it over.',
    again: 'When you meet another rabbit, you may roll again!',
  },

  /** Why the paw points where it does. `two` tells which dice it points at. */
  hint: {
    'can-reach': (two: boolean) => `${dice(two)} can reach the carrot!`,
    'can-meet': (two: boolean) => `${dice(two)} can reach a friend, for another roll!`,
    'far-away': () => 'The carrot is far away. Two dice go further!',
    carrot: () => 'This way lands right on the carrot!',
    'extra-roll': () => 'A friend is there, so you roll again!',
    closer: () => 'This way is closer to the carrot!',
    'in-reach': () => 'From there you can reach the carrot next time!',
    'either-way': () => 'Both ways are just as close. Try this one!',
  },

  end: {
    title: 'Who has the most carrots?',
    score: (n: number, won: boolean) => `${carrots(n)}${won ? ', winner' : ''}`,
    again: 'Play again',
  },

  rules: {
    title: 'How to play',
    flip: 'Turn over any card. All the rabbits start there.',
    twin: 'Find its yellow twin. The carrot grows there.',
    roll: 'Roll one die or two. Hop that many cards, either way round.',
    again: 'Land on a card with another rabbit, and you may roll again.',
    carrot: 'Land right on the carrot and it’s yours. Turn that card over and find the next twin.',
    lucky: 'Already standing on the new twin? That’s a lucky carrot for you!',
    end: 'When all 15 carrots are gone, whoever has the most wins.',
  },

  review: {
    title: 'Luck or skill?',
    working: 'Working it out…',
    failed: 'The review could not be worked out. Check the connection and try again.',
    exact: 'These chances are exact, and assume the best play from each moment on.',
    estimate: 'These chances are estimates. Exact ones need two players and the solver’s table.',
    chart: 'Chance of winning',
    step: 'Step through the game',
    position: (n: number, of: number) => `Action ${n} of ${of}`,
    previous: 'Previous action',
    next: 'Next action',
    dealt: 'The cards are dealt.',
    flipped: (who: string) => `${who} turns over the first card.`,
    split: 'Luck and skill',
    start: 'Start',
    luck: 'Luck',
    skill: 'Skill',
    result: 'Result',
    givenAway: 'Given away',
    explained:
      'Start + luck + skill = result. Luck is what dice and turned cards changed. Skill is what the choices of others gave a player, less what that player’s own choices gave away.',
    turningPoints: 'Turning points',
    point: {
      dice: (who: string) => `${who}’s roll`,
      card: (who: string) => `The new goal after ${who}’s move`,
      choice: (who: string) => `${who}’s choice`,
    },
    better: (choice: Choice) => `Better: ${CHOICES[choice]}.`,
    dice: 'Were the dice fair?',
    pips: 'Each die',
    sums: 'Sums of two dice',
    tallies:
      'Each count has beside it, in brackets, what fair dice give on average. All rabbits roll the same dice.',
  },

  online: {
    play: 'Play online',
    enterCode: 'Enter a code',
    open: 'Open the room',
    room: (code: string) => `Room ${code}`,
    invite: 'Invite the others',
    pick: 'Pick your rabbit',
    waitForHost: 'Waiting for the host to begin…',
    full: 'All rabbits are taken. You can watch.',
    code: 'Room code',
    link: 'Link to this room',
    qr: 'QR code of the link',
    copy: 'Copy link',
    copied: 'Copied',
    share: 'Share',
    reach: {
      'this-machine':
        'This link works only on this computer. To invite others, run the server with --lan or host it.',
      'home-network': 'This link works only on this home network.',
    },
    join: 'Join',
    start: 'Start',
    addChild: 'Add a child here',
    addComputer: 'Add a computer',
    leave: 'Give up this rabbit',
    remove: 'Remove',
    people: 'Who is here',
    status: {
      free: 'free',
      here: 'on this device',
      connected: 'connected',
      away: 'not connected',
      host: 'host',
    },
    watching: 'You are watching',
    connecting: 'Connecting…',
    reconnecting: 'Connection lost. Reconnecting…',
    away: (who: string) => `${who} is not connected.`,
    handOver: 'Let the computer play',
    standIn: (who: string) => `The computer is playing for ${who}.`,
    takeBack: 'I’m back',
    ask: 'This is my rabbit',
    asked: (who: string) => `Waiting for the host to give you ${who}…`,
    asks: (who: string) => `Another device asks to play ${who}.`,
    give: 'Allow',
    decline: 'Cancel',
    cheers: {
      clap: 'Bravo!',
      party: 'Hooray!',
      heart: 'Love!',
      wow: 'Wow!',
      carrot: 'Yum!',
      wave: 'Hello!',
    },
  },

  /** Why the server said no, by the protocol's codes. */
  refusals: {
    version: 'The game has been updated. Please reload the page.',
    'bad-request': 'The server did not understand that.',
    'too-large': 'That is too long to send.',
    'name-too-long': 'That name is too long.',
    'bad-code': 'A room code has 10 digits.',
    'no-such-room': 'There is no such room. Rooms are deleted after 30 days without play.',
    removed: 'The host has removed this device from the room.',
    'not-host': 'Only the host can do that.',
    'not-seated': 'Only players can do that.',
    'not-yours': 'That rabbit is not yours.',
    'not-your-turn': 'It is not your turn yet.',
    'illegal-move': 'That move is not possible now.',
    outdated: 'The game has moved on in the meantime.',
    'rabbit-taken': 'That rabbit is taken.',
    'already-started': 'The game has already begun.',
    'too-few-players': 'A game needs two rabbits, and a person to play one of them.',
    'still-connected': 'That rabbit’s player is still connected.',
    'too-fast': 'Not so fast! Wait a moment.',
    'too-many-rooms': 'Too many new rooms from this network. Try again later.',
    'too-many-codes': 'Too many wrong codes. Use the room’s link, or try again later.',
    'too-many-connections': 'Too many devices are connected. Try again later.',
    'server-full': 'The server is full. Try again later.',
    unavailable: 'The server cannot save just now. Nothing is lost: please try again.',
    offline: 'The server cannot be reached.',
  },

  print: {
    open: 'Print',
    title: 'The game on paper',
    about:
      'Cards, rabbits, carrots, dice and rules to print and cut out. Black and white works too.',
    paper: 'Paper',
    printer: 'Your printer prints on',
    bothSides: 'Both sides',
    oneSide: 'One side',
    download: 'Download the PDF',
  },

  /** The words inside the PDF. */
  paper: {
    facts: '2 to 4 players, from 5 years, about 10 minutes',
    setUp:
      'Lay the 16 cards in a square ring, five to a side, square windows up. Put the carrots in the middle. Whoever has the smallest rabbit nose begins, and turns go clockwise.',
    details:
      'Choose your way after rolling. Turned cards stay turned. If several rabbits stand on a lucky card, the one there longest gets the carrot. After a carrot it is the next player’s turn. A tie is a shared win.',
    making: 'Making the game',
    bothSides:
      'Print on both sides at 100%, flipping on the long edge. Thick paper is best, so that nothing shows through. Cut the cards out along the lines on their yellow side.',
    fold: 'Print on one side at 100%. Cut each pair of pictures out as one piece, fold it on the dashed line, and glue it back to back.',
    loop: 'Keep all 16 cards together: each back leads to another card, so the game needs every one.',
    sides:
      'In black and white, the yellow side is the one with the square window, and the orange side has the round one.',
    standing:
      'Rabbits and carrot tip: cut out, fold on the dashed lines, and glue the two flaps together underneath.',
    carrots: '15 carrots: cut out.',
    dice: 'Two dice: cut out, fold on the dashed lines, and glue the grey flaps inside.',
    licences:
      'Pictures on the cards: Fluent Emoji, © Microsoft Corporation, MIT licence. Font: Fredoka, SIL Open Font Licence.',
    ordinaryDice: 'Ordinary dice work too: count 4 as 1, 5 as 2, and 6 as 3.',
  },

  notices: {
    unsaved: 'This browser cannot save. Keep the page open to finish the game.',
    keptAside: 'Something saved here could not be read. It is kept aside: see the menu.',
    otherTab: 'Another tab has begun a different game. This one follows it.',
    noTable: 'The perfect rabbit’s table could not be loaded, so it plays the next best way.',
    offline: 'That part could not be loaded. Check the connection and reload the page.',
  },

  /** Why a file cannot be opened. `place` is the line, player, card or action at fault. */
  badFile: {
    title: 'This file cannot be opened.',
    'too-large': () => 'It is larger than 1 MB.',
    empty: () => 'It is empty.',
    encoding: (place?: number) => `Line ${place} is not UTF-8 text.`,
    syntax: (place?: number) => `Line ${place} is not valid JSON.`,
    'not-a-record': () => 'It is not a Rabbit Race game.',
    'later-format': () => 'It comes from a later version of the game.',
    players: () => 'Its list of players is wrong.',
    cards: () => 'Its cards are wrong.',
    action: (place?: number) => `Action ${place} is not allowed.`,
  },
};
