// Model-written.
import type { Choice, Direction, Motif, Rabbit } from '../../rules/index.ts';
import type { Text } from '../text.ts';

const COLOURS: Record<Rabbit, string> = { red: 'Rot', blue: 'Blau', white: 'Weiß', purple: 'Lila' };
const RABBITS: Record<Rabbit, string> = {
  red: 'roter Hase',
  blue: 'blauer Hase',
  white: 'weißer Hase',
  purple: 'lila Hase',
};
const MOTIFS: Record<Motif, readonly [article: 'der' | 'die' | 'das', noun: string]> = {
  snail: ['die', 'Schnecke'],
  ladybird: ['der', 'Marienkäfer'],
  butterfly: ['der', 'Schmetterling'],
  bee: ['die', 'Biene'],
  frog: ['der', 'Frosch'],
  hedgehog: ['der', 'Igel'],
  bird: ['der', 'Vogel'],
  mouse: ['die', 'Maus'],
  caterpillar: ['die', 'Raupe'],
  mushroom: ['der', 'Pilz'],
  sunflower: ['die', 'Sonnenblume'],
  tulip: ['die', 'Tulpe'],
  clover: ['das', 'Kleeblatt'],
  apple: ['der', 'Apfel'],
  strawberry: ['die', 'Erdbeere'],
  pear: ['die', 'Birne'],
};
const WAYS: Record<Direction, string> = {
  clockwise: 'im Uhrzeigersinn',
  anticlockwise: 'gegen den Uhrzeigersinn',
};
const CHOICES: Record<Choice, string> = {
  'one-die': 'ein Würfel',
  'two-dice': 'zwei Würfel',
  stay: 'stehen bleiben',
  ...WAYS,
};
const NUMBERS = ['Eins', 'Zwei', 'Drei', 'Vier', 'Fünf', 'Sechs'];

const noun = (motif: Motif): string => MOTIFS[motif][1];
/** The noun after the words that its gender calls for. */
const declined =
  (der: string, die: string, das: string) =>
  (motif: Motif): string =>
    `${{ der, die, das }[MOTIFS[motif][0]]} ${noun(motif)}`;
const the = declined('der', 'die', 'das');
const theOther = declined('der andere', 'die andere', 'das andere');
const theOtherAsObject = declined('den anderen', 'die andere', 'das andere');
const toThe = declined('zum', 'zur', 'zum');
const atThe = declined('beim', 'bei der', 'beim');
const carrots = (n: number): string => (n === 1 ? '1 Karotte' : `${n} Karotten`);
const hops = (n: number): string => (n === 1 ? '1 Sprung' : `${n} Sprünge`);
const dice = (two: boolean): string => (two ? 'zwei Würfeln' : 'einem Würfel');
const list = (items: readonly string[]): string => new Intl.ListFormat('de').format(items);

export default {
  title: 'Hasenrennen',
  credit: 'Eine inoffizielle Fassung von Rübenratz, einem Spiel von Heinz Meister.',
  close: 'Schließen',
  done: 'Fertig',
  colour: (colour) => COLOURS[colour],
  motif: noun,
  number: (n) => NUMBERS[n - 1],

  home: {
    play: 'Spielen',
    resume: 'Weiter',
    rules: 'Regeln',
    nose: 'Wer hat die kleinste Hasennase?',
    begins: (who) => `${who} beginnt`,
    draw: 'Auslosen',
    seat: (who, role) => `${who}: ${role}`,
    replace: 'Ein Spiel läuft noch. Aufgeben?',
    keepGame: 'Spiel behalten',
    newGame: 'Ja, neues Spiel',
  },

  seat: {
    role: 'Wer spielt diesen Hasen?',
    roles: { child: 'Kind', computer: 'Computer', off: 'Schläft' },
    level: 'Zählen',
    levels: { guided: 'Mit Hilfe', myself: 'Ich zähle selbst' },
    bot: 'Wie schlau?',
    bots: { easy: 'Leicht', nearest: 'Schlau', perfect: 'Perfekt' },
    name: 'Name (freiwillig)',
  },

  menu: {
    open: 'Menü',
    title: 'Für Erwachsene',
    back: 'Weiterspielen',
    home: 'Startseite',
    settings: 'Einstellungen',
    download: 'Spiel herunterladen',
    upload: 'Gespeichertes Spiel öffnen',
    keptAside: 'Unlesbare Daten herunterladen',
    licences: 'Lizenzen',
  },

  settings: {
    language: 'Sprache',
    voice: 'Stimme',
    noVoice: 'Dieses Gerät hat keine Stimme für diese Sprache.',
    sounds: 'Töne',
    fast: 'Schnelleres Tempo',
    teach: 'Regeln beim Spielen erklären',
  },

  board: {
    label: 'Der Garten',
    pile: (n) => `${carrots(n)} im Vorrat`,
    card: (motif, turned, goal, rabbits) =>
      [
        noun(motif),
        turned ? 'orange' : 'gelb',
        ...(goal ? ['hier ist die Karotte'] : []),
        ...rabbits.map((rabbit) => RABBITS[rabbit]),
      ].join(', '),
    basket: (who, n, away) => `${who}: ${carrots(n)}${away ? ', nicht verbunden' : ''}`,
    goal: (motif, n, way) => `Die Karotte ist ${atThe(motif)}, ${hops(n)} ${WAYS[way]}.`,
    rolled: (who, pips) => `${who} würfelt ${pips.join(' und ')}.`,
    hopped: (who, n, way, motif) => `${who} hoppelt ${n}-mal ${WAYS[way]} ${toThe(motif)}.`,
    stayed: (who) => `${who} bleibt stehen.`,
  },

  game: {
    repeat: 'Noch einmal sagen',
    hint: 'Tipp',
    undo: 'Zurücknehmen',
    turnOver: (motif) => `${noun(motif)} umdrehen`,
    oneDie: 'Ein Würfel, 1 bis 3 Sprünge',
    twoDice: 'Zwei Würfel, 2 bis 6 Sprünge',
    stay: 'Hier bleiben',
    hop: (way, motif) => `Hopple ${WAYS[way]} ${toThe(motif)}`,
    hopBack: (motif) => `Zurück ${toThe(motif)}`,
    onGoal: 'dort ist die Karotte',
    fromGoal: (n) => `noch ${hops(n)} bis zur Karotte`,
    meets: 'dort sitzt ein anderer Hase',
    twin: (motif) => `Gelbe Karte: ${noun(motif)}`,
  },

  say: {
    flip: (who) => [`${who}, dreh eine Karte um!`, `Such dir eine Karte aus, ${who}!`],
    turned: (motif) => [`Das ist ${the(motif)}!`, `Schau, ${the(motif)}!`],
    seek: (motif) => [`Wo ist ${theOther(motif)}?`, `Findest du ${theOtherAsObject(motif)}?`],
    notThat: (motif) => [`Such weiter! Wo ist ${the(motif)}?`, `Nicht ganz. Wo ist ${the(motif)}?`],
    goal: (motif) => [`Die Karotte ist ${atThe(motif)}!`, `Auf ${toThe(motif)}!`],
    roll: (who) => [
      `${who}, ein Würfel oder zwei?`,
      `Du bist dran, ${who}! Ein Würfel oder zwei?`,
      `Wie viele Würfel, ${who}?`,
    ],
    sum: (a, b) => `${a} und ${b} macht ${a + b}!`,
    single: (n) => `${NUMBERS[n - 1]}!`,
    way: ['In welche Richtung?', 'Wohin hoppelst du?', 'Hier lang oder da lang?'],
    count: ['Tippe Karte für Karte an!', 'Zähl deine Sprünge!'],
    countAgain: [
      'Immer nur eine Karte. Tippe die nächste an!',
      'Fast! Tippe die Karte gleich daneben an.',
    ],
    carrot: (who) => [
      `Eine Karotte für ${who}!`,
      `Lecker! Gut gemacht, ${who}!`,
      `Knack! ${who} hat sie!`,
    ],
    lucky: (who) => [`So ein Glück! ${who} ist schon da!`, `Eine Glückskarotte für ${who}!`],
    turnOver: ['Dreh die Karte um!', 'Was ist unter der Karte?'],
    again: (who) => [`Ein Freund! Würfle noch mal, ${who}!`, `Hallo, Hase! ${who} darf noch mal!`],
    turnOf: (who) => [`${who} ist dran.`, `Jetzt kommt ${who}.`],
    won: (who) =>
      `${list(who)} ${who.length > 1 ? 'gewinnen zusammen' : 'gewinnt'}! Toll gehoppelt, ihr alle!`,
  },

  teach: {
    flip: 'Wir suchen Karotten! Tippe eine Karte an.',
    twin: (motif) => `Jedes Bild hat einen gelben Zwilling. Tippe auf ${theOtherAsObject(motif)}!`,
    roll: 'Hopple zur Karotte! Ist sie nah, nimm einen Würfel, sonst zwei.',
    hop: 'Beide Richtungen gehen. Tippe an, wo du landen willst!',
    count: 'Tippe die Karte neben dir an, dann die nächste, und zähl mit!',
    turn: 'Genau getroffen! Tippe die Karte an, dann dreht sie sich um.',
    again: 'Triffst du einen anderen Hasen, darfst du noch mal würfeln!',
  },

  hint: {
    'can-reach': (two) => `Mit ${dice(two)} kannst du die Karotte erreichen!`,
    'can-meet': (two) => `Mit ${dice(two)} kannst du einen Freund treffen und noch mal würfeln!`,
    'far-away': () => 'Die Karotte ist weit weg. Zwei Würfel kommen weiter!',
    carrot: () => 'Hier landest du genau auf der Karotte!',
    'extra-roll': () => 'Dort sitzt ein Freund, dann darfst du noch mal!',
    closer: () => 'Hier bist du näher an der Karotte!',
    'in-reach': () => 'Von dort kannst du die Karotte erreichen!',
    'either-way': () => 'Beide Wege sind gleich nah. Nimm diesen!',
  },

  end: {
    title: 'Wer hat die meisten Karotten?',
    score: (n, won) => `${carrots(n)}${won ? ', gewonnen' : ''}`,
    again: 'Noch mal spielen',
  },

  rules: {
    title: 'So geht das Spiel',
    flip: 'Dreh eine Karte um. Dort starten alle Hasen.',
    twin: 'Finde ihren gelben Zwilling. Dort wächst die Karotte.',
    roll: 'Wirf einen Würfel oder zwei. Hopple so viele Karten weit, links- oder rechtsherum.',
    again: 'Landest du auf der Karte eines anderen Hasen, darfst du noch mal würfeln.',
    carrot:
      'Landest du genau auf der Karotte, gehört sie dir. Dreh die Karte um und finde den Zwilling.',
    lucky: 'Du sitzt schon auf dem neuen Zwilling? Dann bekommst du eine Glückskarotte!',
    end: 'Sind alle 15 Karotten verteilt, gewinnt, wer die meisten hat.',
  },

  review: {
    title: 'Glück oder Können?',
    working: 'Wird berechnet…',
    failed:
      'Die Auswertung ließ sich nicht berechnen. Bitte die Verbindung prüfen und noch einmal versuchen.',
    exact: 'Diese Chancen sind exakt und setzen ab jedem Zeitpunkt bestes Spiel voraus.',
    estimate:
      'Diese Chancen sind geschätzt. Exakte Werte gibt es nur zu zweit und mit der Lösungstabelle.',
    chart: 'Gewinnchance',
    step: 'Das Spiel Schritt für Schritt',
    position: (n, of) => `Schritt ${n} von ${of}`,
    previous: 'Voriger Schritt',
    next: 'Nächster Schritt',
    dealt: 'Die Karten liegen aus.',
    flipped: (who) => `${who} dreht die erste Karte um.`,
    split: 'Glück und Können',
    start: 'Anfang',
    luck: 'Glück',
    skill: 'Können',
    result: 'Ergebnis',
    givenAway: 'Vergeben',
    explained:
      'Anfang + Glück + Können = Ergebnis. Glück ist, was Würfel und umgedrehte Karten verändert haben. Können ist, was die Entscheidungen der anderen eingebracht haben, abzüglich dessen, was die eigenen vergeben haben.',
    turningPoints: 'Wendepunkte',
    point: {
      dice: (who) => `Der Wurf von ${who}`,
      card: (who) => `Das neue Ziel nach dem Zug von ${who}`,
      choice: (who) => `Die Wahl von ${who}`,
    },
    better: (choice) => `Besser: ${CHOICES[choice]}.`,
    dice: 'Waren die Würfel fair?',
    pips: 'Jeder Würfel',
    sums: 'Summe zweier Würfel',
    tallies:
      'In Klammern steht, was faire Würfel im Mittel ergeben. Alle Hasen werfen dieselben Würfel.',
  },

  online: {
    play: 'Online spielen',
    enterCode: 'Code eingeben',
    open: 'Raum öffnen',
    room: (code) => `Raum ${code}`,
    invite: 'Lade die anderen ein',
    pick: 'Wähle deinen Hasen',
    waitForHost: 'Gleich startet der Gastgeber das Spiel…',
    full: 'Alle Hasen sind vergeben. Du kannst zuschauen.',
    code: 'Raumcode',
    link: 'Link zu diesem Raum',
    qr: 'QR-Code des Links',
    copy: 'Link kopieren',
    copied: 'Kopiert',
    share: 'Teilen',
    reach: {
      'this-machine':
        'Dieser Link geht nur auf diesem Computer. Zum Einladen den Server mit --lan starten oder hosten.',
      'home-network': 'Dieser Link geht nur in diesem Heimnetz.',
    },
    join: 'Mitspielen',
    start: 'Los geht’s',
    addChild: 'Noch ein Kind hier',
    addComputer: 'Computer dazuholen',
    leave: 'Diesen Hasen freigeben',
    remove: 'Entfernen',
    people: 'Wer ist da',
    status: {
      free: 'frei',
      here: 'an diesem Gerät',
      connected: 'verbunden',
      away: 'nicht verbunden',
      host: 'Gastgeber',
    },
    watching: 'Du schaust zu',
    connecting: 'Verbindung wird aufgebaut…',
    reconnecting: 'Verbindung verloren. Neuer Versuch…',
    away: (who) => `${who} ist nicht verbunden.`,
    handOver: 'Computer spielen lassen',
    standIn: (who) => `Der Computer spielt für ${who}.`,
    takeBack: 'Ich bin zurück',
    ask: 'Das ist mein Hase',
    asked: (who) => `Der Gastgeber muss dir ${who} noch geben…`,
    asks: (who) => `Ein anderes Gerät möchte ${who} spielen.`,
    give: 'Erlauben',
    decline: 'Abbrechen',
    cheers: {
      clap: 'Bravo!',
      party: 'Hurra!',
      heart: 'Herzchen!',
      wow: 'Oho!',
      carrot: 'Lecker!',
      wave: 'Hallo!',
    },
  },

  refusals: {
    version: 'Das Spiel wurde aktualisiert. Bitte die Seite neu laden.',
    'bad-request': 'Der Server hat die Anfrage nicht verstanden.',
    'too-large': 'Das ist zu lang zum Senden.',
    'name-too-long': 'Dieser Name ist zu lang.',
    'bad-code': 'Ein Raumcode hat 10 Ziffern.',
    'no-such-room': 'Diesen Raum gibt es nicht. Räume werden nach 30 Tagen ohne Spiel gelöscht.',
    removed: 'Der Gastgeber hat dieses Gerät aus dem Raum entfernt.',
    'not-host': 'Das darf nur der Gastgeber.',
    'not-seated': 'Das darf nur, wer mitspielt.',
    'not-yours': 'Das ist nicht dein Hase.',
    'not-your-turn': 'Du bist noch nicht dran.',
    'illegal-move': 'Dieser Zug geht gerade nicht.',
    outdated: 'Das Spiel ist inzwischen weitergegangen.',
    'rabbit-taken': 'Dieser Hase ist schon vergeben.',
    'already-started': 'Das Spiel hat schon begonnen.',
    'too-few-players': 'Es braucht zwei Hasen, und einen davon muss ein Mensch spielen.',
    'still-connected': 'Wer diesen Hasen spielt, ist noch verbunden.',
    'too-fast': 'Nicht so schnell! Warte einen Moment.',
    'too-many-rooms': 'Zu viele neue Räume aus diesem Netz. Bitte später noch einmal versuchen.',
    'too-many-codes':
      'Zu viele falsche Codes. Bitte den Link des Raums nutzen oder es später versuchen.',
    'too-many-connections': 'Zu viele Geräte sind verbunden. Bitte später noch einmal versuchen.',
    'server-full': 'Der Server ist voll. Bitte später noch einmal versuchen.',
    unavailable:
      'Der Server kann gerade nicht speichern. Nichts ist verloren: Bitte noch einmal versuchen.',
    offline: 'Der Server ist nicht erreichbar.',
  },

  print: {
    open: 'Drucken',
    title: 'Das Spiel auf Papier',
    about:
      'Karten, Hasen, Karotten, Würfel und Regeln zum Drucken und Ausschneiden. Schwarzweiß geht auch.',
    paper: 'Papier',
    printer: 'Der Drucker druckt',
    bothSides: 'Beidseitig',
    oneSide: 'Einseitig',
    download: 'PDF herunterladen',
  },

  paper: {
    facts: '2 bis 4 Kinder, ab 5 Jahren, etwa 10 Minuten',
    setUp:
      'Legt die 16 Karten als Quadrat aus, fünf pro Seite, die eckigen Fenster nach oben. Die Karotten kommen in die Mitte. Wer die kleinste Hasennase hat, beginnt; dann geht es im Uhrzeigersinn weiter.',
    details:
      'Die Richtung wählt ihr nach dem Wurf. Umgedrehte Karten bleiben so liegen. Sitzen mehrere Hasen auf dem neuen Zwilling, bekommt die Karotte, wer am längsten dort ist. Nach einer Karotte ist das nächste Kind dran. Bei Gleichstand gewinnt ihr gemeinsam.',
    making: 'Das Spiel basteln',
    bothSides:
      'Beidseitig in 100 % drucken, über die lange Kante gewendet. Dickes Papier scheint nicht durch. Die Karten an den Linien der gelben Seite ausschneiden.',
    fold: 'Einseitig in 100 % drucken. Jedes Bilderpaar in einem Stück ausschneiden, an der gestrichelten Linie falten und Rücken an Rücken kleben.',
    loop: 'Alle 16 Karten zusammen aufbewahren: Jede Rückseite führt zu einer anderen Karte, darum darf keine fehlen.',
    sides:
      'In Schwarzweiß ist die gelbe Seite die mit dem eckigen Fenster, die orange Seite hat das runde.',
    standing:
      'Hasen und Karottenspitze: ausschneiden, an den gestrichelten Linien falten, die Laschen unten zusammenkleben.',
    carrots: '15 Karotten: ausschneiden.',
    dice: 'Zwei Würfel: ausschneiden, an den gestrichelten Linien falten, die grauen Laschen innen festkleben.',
    licences:
      'Bilder der Karten: Fluent Emoji, © Microsoft Corporation, MIT-Lizenz. Schrift: Fredoka, SIL Open Font License.',
    ordinaryDice: 'Normale Würfel gehen auch: 4 zählt als 1, 5 als 2 und 6 als 3.',
  },

  notices: {
    unsaved: 'Dieser Browser kann nicht speichern. Bitte die Seite bis zum Spielende offen lassen.',
    keptAside: 'Gespeicherte Daten waren unlesbar. Sie sind beiseitegelegt: siehe Menü.',
    otherTab: 'In einem anderen Tab hat ein anderes Spiel begonnen. Dieser Tab folgt ihm.',
    noTable:
      'Die Tabelle des perfekten Hasen ließ sich nicht laden. Er spielt so gut es ohne sie geht.',
    offline:
      'Dieser Teil ließ sich nicht laden. Bitte die Verbindung prüfen und die Seite neu laden.',
  },

  badFile: {
    title: 'Diese Datei lässt sich nicht öffnen.',
    'too-large': () => 'Sie ist größer als 1 MB.',
    empty: () => 'Sie ist leer.',
    encoding: (place) => `Zeile ${place} ist kein UTF-8-Text.`,
    syntax: (place) => `Zeile ${place} ist kein gültiges JSON.`,
    'not-a-record': () => 'Sie enthält kein Hasenrennen.',
    'later-format': () => 'Sie stammt aus einer neueren Version des Spiels.',
    players: () => 'Ihre Liste der Mitspielenden ist fehlerhaft.',
    cards: () => 'Ihre Karten sind fehlerhaft.',
    action: (place) => `Schritt ${place} ist nicht erlaubt.`,
  },
} satisfies Text;
