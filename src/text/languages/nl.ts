// Model-written.
import type { Choice, Direction, Motif, Rabbit } from '../../rules/index.ts';
import type { Text } from '../text.ts';

const COLOURS: Record<Rabbit, string> = {
  red: 'Rood',
  blue: 'Blauw',
  white: 'Wit',
  purple: 'Paars',
};
const MOTIFS: Record<Motif, readonly [article: 'de' | 'het', noun: string]> = {
  snail: ['de', 'slak'],
  ladybird: ['het', 'lieveheersbeestje'],
  butterfly: ['de', 'vlinder'],
  bee: ['de', 'bij'],
  frog: ['de', 'kikker'],
  hedgehog: ['de', 'egel'],
  bird: ['de', 'vogel'],
  mouse: ['de', 'muis'],
  caterpillar: ['de', 'rups'],
  mushroom: ['de', 'paddenstoel'],
  sunflower: ['de', 'zonnebloem'],
  tulip: ['de', 'tulp'],
  clover: ['het', 'klavertje'],
  apple: ['de', 'appel'],
  strawberry: ['de', 'aardbei'],
  pear: ['de', 'peer'],
};
const WAYS: Record<Direction, string> = {
  clockwise: 'met de klok mee',
  anticlockwise: 'tegen de klok in',
};
const CHOICES: Record<Choice, string> = {
  'one-die': 'één dobbelsteen',
  'two-dice': 'twee dobbelstenen',
  stay: 'blijven staan',
  ...WAYS,
};
const NUMBERS = ['Eén', 'Twee', 'Drie', 'Vier', 'Vijf', 'Zes'];

const noun = (motif: Motif): string => MOTIFS[motif][1];
const the = (motif: Motif): string => MOTIFS[motif].join(' ');
const theOther = (motif: Motif): string => MOTIFS[motif].join(' andere ');
const carrots = (n: number): string => (n === 1 ? '1 wortel' : `${n} wortels`);
const hops = (n: number): string => (n === 1 ? '1 sprong' : `${n} sprongen`);
const dice = (two: boolean): string => CHOICES[two ? 'two-dice' : 'one-die'];
const rabbit = (colour: Rabbit): string => `${COLOURS[colour].toLowerCase()} konijn`;
const list = (items: readonly string[]): string => new Intl.ListFormat('nl').format(items);

export default {
  title: 'Konijnenrace',
  credit: 'Een onofficiële versie van Rübenratz (Course de lapins), een spel van Heinz Meister.',
  close: 'Sluiten',
  done: 'Klaar',
  colour: (colour) => COLOURS[colour],
  motif: noun,
  number: (n) => NUMBERS[n - 1],

  home: {
    play: 'Spelen',
    resume: 'Verder',
    rules: 'Spelregels',
    nose: 'Wie heeft de kleinste konijnenneus?',
    begins: (who) => `${who} begint`,
    draw: 'Loten',
    seat: (who, role) => `${who}: ${role}`,
    replace: 'Er is nog een spel bezig. Opgeven?',
    keepGame: 'Dat spel houden',
    newGame: 'Ja, nieuw spel',
  },

  seat: {
    role: 'Wie speelt dit konijn?',
    roles: { child: 'Kind', computer: 'Computer', off: 'Slaapt' },
    level: 'Tellen',
    levels: { guided: 'Met hulp', myself: 'Ik tel zelf' },
    bot: 'Hoe slim?',
    bots: { easy: 'Makkelijk', nearest: 'Slim', perfect: 'Perfect' },
    name: 'Naam (niet verplicht)',
  },

  menu: {
    open: 'Menu',
    title: 'Voor grote mensen',
    back: 'Verder spelen',
    home: 'Beginscherm',
    settings: 'Instellingen',
    download: 'Dit spel downloaden',
    upload: 'Een bewaard spel openen',
    keptAside: 'Onleesbare gegevens downloaden',
    licences: 'Licenties',
  },

  settings: {
    language: 'Taal',
    voice: 'Stem',
    noVoice: 'Dit apparaat heeft geen stem voor deze taal.',
    sounds: 'Geluiden',
    fast: 'Hoger tempo',
    teach: 'Regels uitleggen tijdens het spel',
  },

  board: {
    label: 'De tuin',
    pile: (n) => `${carrots(n)} op de stapel`,
    card: (motif, turned, goal, rabbits) =>
      [
        noun(motif),
        turned ? 'oranje' : 'geel',
        ...(goal ? ['hier is de wortel'] : []),
        ...rabbits.map(rabbit),
      ].join(', '),
    basket: (who, n, away) => `${who}: ${carrots(n)}${away ? ', niet verbonden' : ''}`,
    goal: (motif, n, way) => `De wortel staat bij ${the(motif)}, ${hops(n)} ${WAYS[way]}.`,
    rolled: (who, pips) => `${who} gooit ${pips.join(' en ')}.`,
    hopped: (who, n, way, motif) => `${who} maakt ${hops(n)} ${WAYS[way]} naar ${the(motif)}.`,
    stayed: (who) => `${who} blijft staan.`,
  },

  game: {
    repeat: 'Zeg het nog eens',
    hint: 'Tip',
    undo: 'Terugnemen',
    turnOver: (motif) => `Draai ${the(motif)} om`,
    oneDie: 'Eén dobbelsteen, 1 tot 3 sprongen',
    twoDice: 'Twee dobbelstenen, 2 tot 6 sprongen',
    stay: 'Hier blijven',
    hop: (way, motif) => `Spring ${WAYS[way]} naar ${the(motif)}`,
    hopBack: (motif) => `Terug naar ${the(motif)}`,
    onGoal: 'daar is de wortel',
    fromGoal: (n) => `${hops(n)} van de wortel`,
    meets: 'daar zit een ander konijn',
    twin: (motif) => `Gele kaart met ${the(motif)}`,
  },

  say: {
    flip: (who) => [`${who}, draai een kaart om!`, `Kies een kaart, ${who}!`],
    turned: (motif) => [`Het is ${the(motif)}!`, `Kijk, ${the(motif)}!`],
    seek: (motif) => [`Waar is ${theOther(motif)}?`, `Zoek ${theOther(motif)}!`],
    notThat: (motif) => [`Zoek verder naar ${the(motif)}!`, `Net niet. Waar is ${the(motif)}?`],
    goal: (motif) => [`De wortel staat bij ${the(motif)}!`, `Op naar ${the(motif)}!`],
    roll: (who) => [
      `${who}, één dobbelsteen of twee?`,
      `Jouw beurt, ${who}! Eén dobbelsteen of twee?`,
      `Hoeveel dobbelstenen, ${who}?`,
    ],
    sum: (a, b) => `${a} en ${b} is ${a + b}!`,
    single: (n) => `${NUMBERS[n - 1]}!`,
    way: ['Welke kant op?', 'Waar spring je heen?', 'Deze kant of die kant?'],
    count: ['Tik kaart voor kaart aan!', 'Tel je sprongen!'],
    countAgain: [
      'Eén kaart per keer. Tik op de volgende!',
      'Bijna! Tik op de kaart er vlak naast.',
    ],
    carrot: (who) => [
      `Een wortel voor ${who}!`,
      `Lekker! Goed zo, ${who}!`,
      `Knabbel! ${who} heeft hem!`,
    ],
    lucky: (who) => [`Wat een geluk! ${who} zit er al!`, `Een gelukswortel voor ${who}!`],
    turnOver: ['Draai de kaart om!', 'Wat zit er onder de kaart?'],
    again: (who) => [
      `Een vriendje! Gooi nog eens, ${who}!`,
      `Hallo, konijn! ${who} mag nog een keer!`,
    ],
    turnOf: (who) => [`${who} is aan de beurt.`, `Daar komt ${who}.`],
    won: (who) =>
      `${list(who)} ${who.length > 1 ? 'winnen samen' : 'wint'}! Goed gesprongen, allemaal!`,
  },

  teach: {
    flip: 'We gaan wortels zoeken! Tik op een kaart.',
    twin: (motif) => `Elk plaatje is er ook in het geel. Tik op ${theOther(motif)}!`,
    roll: 'Spring naar de wortel! Dichtbij? Eén dobbelsteen. Ver weg? Twee.',
    hop: 'Je mag beide kanten op. Tik waar je wilt landen!',
    count: 'Tik op de kaart naast je, dan op de volgende, en tel mee!',
    turn: 'Precies erop! Tik op de kaart om hem om te draaien.',
    again: 'Kom je bij een ander konijn, dan mag je nog eens gooien!',
  },

  hint: {
    'can-reach': (two) => `Met ${dice(two)} kun je bij de wortel komen!`,
    'can-meet': (two) => `Met ${dice(two)} kun je bij een vriendje komen en nog eens gooien!`,
    'far-away': () => 'De wortel is ver weg. Met twee dobbelstenen kom je verder!',
    carrot: () => 'Zo land je precies op de wortel!',
    'extra-roll': () => 'Daar zit een vriendje, dus je mag nog een keer!',
    closer: () => 'Zo kom je dichter bij de wortel!',
    'in-reach': () => 'Vanaf daar kun je straks bij de wortel komen!',
    'either-way': () => 'Beide kanten zijn even dichtbij. Probeer deze!',
  },

  end: {
    title: 'Wie heeft de meeste wortels?',
    score: (n, won) => `${carrots(n)}${won ? ', gewonnen' : ''}`,
    again: 'Nog een keer',
  },

  rules: {
    title: 'Zo speel je',
    flip: 'Draai een kaart om. Daar beginnen alle konijnen.',
    twin: 'Zoek de gele kaart met hetzelfde plaatje. Daar groeit de wortel.',
    roll: 'Gooi met één of twee dobbelstenen. Spring zoveel kaarten ver, linksom of rechtsom.',
    again: 'Land je op de kaart van een ander konijn, dan mag je nog eens gooien.',
    carrot:
      'Land je precies op de wortel, dan is hij van jou. Draai de kaart om en zoek weer hetzelfde plaatje.',
    lucky: 'Zit je al op dat nieuwe plaatje? Dan krijg je een gelukswortel!',
    end: 'Zijn alle 15 wortels op, dan wint wie de meeste heeft.',
  },

  review: {
    title: 'Geluk of inzicht?',
    working: 'Even rekenen…',
    failed: 'De analyse kon niet worden berekend. Controleer de verbinding en probeer het opnieuw.',
    exact: 'Deze kansen zijn exact en gaan vanaf elk moment uit van het beste spel.',
    estimate:
      'Deze kansen zijn schattingen. Exacte kansen vragen twee spelers en de oplossingstabel.',
    chart: 'Winstkans',
    step: 'Het spel stap voor stap',
    position: (n, of) => `Stap ${n} van ${of}`,
    previous: 'Vorige stap',
    next: 'Volgende stap',
    dealt: 'De kaarten liggen klaar.',
    flipped: (who) => `${who} draait de eerste kaart om.`,
    split: 'Geluk en inzicht',
    start: 'Begin',
    luck: 'Geluk',
    skill: 'Inzicht',
    result: 'Uitslag',
    givenAway: 'Verspeeld',
    explained:
      'Begin + geluk + inzicht = uitslag. Geluk is wat de dobbelstenen en omgedraaide kaarten veranderden. Inzicht is wat de keuzes van anderen opleverden, min wat de eigen keuzes verspeelden.',
    turningPoints: 'Keerpunten',
    point: {
      dice: (who) => `De worp van ${who}`,
      card: (who) => `Het nieuwe doel na de zet van ${who}`,
      choice: (who) => `De keuze van ${who}`,
    },
    better: (choice) => `Beter: ${CHOICES[choice]}.`,
    dice: 'Waren de dobbelstenen eerlijk?',
    pips: 'Elke steen',
    sums: 'Som van twee stenen',
    tallies:
      'Tussen haakjes staat wat eerlijke dobbelstenen gemiddeld geven. Alle konijnen gooien met dezelfde stenen.',
  },

  online: {
    play: 'Online spelen',
    enterCode: 'Code invoeren',
    open: 'Kamer openen',
    room: (code) => `Kamer ${code}`,
    invite: 'Nodig de anderen uit',
    pick: 'Kies je konijn',
    waitForHost: 'Wachten tot de spelleider begint…',
    full: 'Alle konijnen zijn bezet. Je kunt meekijken.',
    code: 'Kamercode',
    link: 'Link naar deze kamer',
    qr: 'QR-code van de link',
    copy: 'Link kopiëren',
    copied: 'Gekopieerd',
    share: 'Delen',
    reach: {
      'this-machine':
        'Deze link werkt alleen op deze computer. Start de server met --lan of host hem om anderen uit te nodigen.',
      'home-network': 'Deze link werkt alleen op dit thuisnetwerk.',
    },
    join: 'Meedoen',
    start: 'Beginnen',
    addChild: 'Nog een kind hier',
    addComputer: 'Computer erbij',
    leave: 'Dit konijn vrijgeven',
    remove: 'Verwijderen',
    people: 'Wie is er',
    status: {
      free: 'vrij',
      here: 'op dit apparaat',
      connected: 'verbonden',
      away: 'niet verbonden',
      host: 'spelleider',
    },
    watching: 'Je kijkt mee',
    connecting: 'Verbinden…',
    reconnecting: 'Verbinding verbroken. Opnieuw verbinden…',
    away: (who) => `${who} is niet verbonden.`,
    handOver: 'Laat de computer spelen',
    standIn: (who) => `De computer speelt voor ${who}.`,
    takeBack: 'Ik ben er weer',
    ask: 'Dit is mijn konijn',
    asked: (who) => `Wachten tot de spelleider je ${who} geeft…`,
    asks: (who) => `Een ander apparaat wil ${who} spelen.`,
    give: 'Toestaan',
    decline: 'Annuleren',
    cheers: {
      clap: 'Bravo!',
      party: 'Hoera!',
      heart: 'Liefs!',
      wow: 'Wauw!',
      carrot: 'Lekker!',
      wave: 'Hallo!',
    },
  },

  refusals: {
    version: 'Het spel is bijgewerkt. Laad de pagina opnieuw.',
    'bad-request': 'De server begreep het verzoek niet.',
    'too-large': 'Dat is te lang om te versturen.',
    'name-too-long': 'Die naam is te lang.',
    'bad-code': 'Een kamercode heeft 10 cijfers.',
    'no-such-room': 'Deze kamer bestaat niet. Kamers worden na 30 dagen zonder spel verwijderd.',
    removed: 'De spelleider heeft dit apparaat uit de kamer verwijderd.',
    'not-host': 'Dat mag alleen de spelleider.',
    'not-seated': 'Dat mogen alleen spelers.',
    'not-yours': 'Dat is niet jouw konijn.',
    'not-your-turn': 'Je bent nog niet aan de beurt.',
    'illegal-move': 'Die zet kan nu niet.',
    outdated: 'Het spel is intussen verdergegaan.',
    'rabbit-taken': 'Dat konijn is al bezet.',
    'already-started': 'Het spel is al begonnen.',
    'too-few-players': 'Er zijn twee konijnen nodig, en een mens die er één speelt.',
    'still-connected': 'De speler van dat konijn is nog verbonden.',
    'too-fast': 'Niet zo snel! Wacht even.',
    'too-many-rooms': 'Te veel nieuwe kamers vanaf dit netwerk. Probeer het later opnieuw.',
    'too-many-codes':
      'Te veel foute codes. Gebruik de link van de kamer, of probeer het later opnieuw.',
    'too-many-connections': 'Er zijn te veel apparaten verbonden. Probeer het later opnieuw.',
    'server-full': 'De server is vol. Probeer het later opnieuw.',
    unavailable: 'De server kan nu niet opslaan. Er is niets verloren: probeer het opnieuw.',
    offline: 'De server is niet bereikbaar.',
  },

  print: {
    open: 'Afdrukken',
    title: 'Het spel op papier',
    about:
      'Kaarten, konijnen, wortels, dobbelstenen en regels om af te drukken en uit te knippen. Zwart-wit kan ook.',
    paper: 'Papier',
    printer: 'Je printer drukt',
    bothSides: 'Dubbelzijdig',
    oneSide: 'Enkelzijdig',
    download: 'Pdf downloaden',
  },

  paper: {
    facts: '2 tot 4 spelers, vanaf 5 jaar, ongeveer 10 minuten',
    setUp:
      'Leg de 16 kaarten in een vierkant, vijf per zijde, met de vierkante vensters naar boven. De wortels gaan in het midden. Wie de kleinste konijnenneus heeft, begint; daarna gaat het met de klok mee.',
    details:
      'Je kiest je richting na de worp. Omgedraaide kaarten blijven zo liggen. Zitten er meer konijnen op het nieuwe plaatje, dan krijgt wie er het langst zit de wortel. Na een wortel is de volgende speler aan de beurt. Bij gelijkspel win je samen.',
    making: 'Het spel maken',
    bothSides:
      'Druk dubbelzijdig af op 100%, omslaan over de lange zijde. Dik papier schijnt niet door. Knip de kaarten uit langs de lijnen op de gele kant.',
    fold: 'Druk enkelzijdig af op 100%. Knip elk paar plaatjes in één stuk uit, vouw op de stippellijn en plak de achterkanten op elkaar.',
    loop: 'Bewaar alle 16 kaarten samen: elke achterkant leidt naar een andere kaart, dus ze zijn allemaal nodig.',
    sides:
      'In zwart-wit is de gele kant die met het vierkante venster; de oranje kant heeft het ronde.',
    standing:
      'Konijnen en worteltop: uitknippen, vouwen op de stippellijnen en de twee flapjes onderaan op elkaar plakken.',
    carrots: '15 wortels: uitknippen.',
    dice: 'Twee dobbelstenen: uitknippen, vouwen op de stippellijnen en de grijze flapjes binnenin vastplakken.',
    licences:
      'Plaatjes op de kaarten: Fluent Emoji, © Microsoft Corporation, MIT-licentie. Lettertype: Fredoka, SIL Open Font License.',
    ordinaryDice: 'Gewone dobbelstenen kunnen ook: 4 telt als 1, 5 als 2 en 6 als 3.',
  },

  notices: {
    unsaved: 'Deze browser kan niet opslaan. Houd de pagina open om het spel uit te spelen.',
    keptAside: 'Bewaarde gegevens waren onleesbaar. Ze zijn apart gezet: zie het menu.',
    otherTab: 'In een ander tabblad is een ander spel begonnen. Dit tabblad volgt dat spel.',
    noTable:
      'De tabel van het perfecte konijn kon niet worden geladen. Het speelt zo goed als het zonder kan.',
    offline:
      'Dat onderdeel kon niet worden geladen. Controleer de verbinding en laad de pagina opnieuw.',
  },

  badFile: {
    title: 'Dit bestand kan niet worden geopend.',
    'too-large': () => 'Het is groter dan 1 MB.',
    empty: () => 'Het is leeg.',
    encoding: (place) => `Regel ${place} is geen UTF-8-tekst.`,
    syntax: (place) => `Regel ${place} is geen geldige JSON.`,
    'not-a-record': () => 'Het bevat geen Konijnenrace.',
    'later-format': () => 'Het komt uit een nieuwere versie van het spel.',
    players: () => 'De lijst met spelers klopt niet.',
    cards: () => 'De kaarten kloppen niet.',
    action: (place) => `Stap ${place} is niet toegestaan.`,
  },
} satisfies Text;
