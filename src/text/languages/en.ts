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
    again: 'Land beside another rabbit, and you may roll again.',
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

  notices: {
    unsaved: 'This browser cannot save. Keep the page open to finish the game.',
    keptAside: 'Something saved here could not be read. It is kept aside: see the menu.',
    otherTab: 'Another tab has begun a different game. This one follows it.',
    noTable: 'The perfect rabbit’s table could not be loaded, so it plays the next best way.',
    offline: 'That part could not be loaded. Check the connection and try again.',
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
