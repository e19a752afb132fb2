// Model-written. The spaces before ! ? : and % are no-break spaces. Names never follow "de" or
// "que", which would have to elide.
import type { Choice, Direction, Motif, Rabbit } from '../../rules/index.ts';
import type { Text } from '../text.ts';

const COLOURS: Record<Rabbit, string> = {
  red: 'Rouge',
  blue: 'Bleu',
  white: 'Blanc',
  purple: 'Violet',
};
const MOTIFS: Record<Motif, readonly [article: string, noun: string]> = {
  snail: ['l’', 'escargot'],
  ladybird: ['la ', 'coccinelle'],
  butterfly: ['le ', 'papillon'],
  bee: ['l’', 'abeille'],
  frog: ['la ', 'grenouille'],
  hedgehog: ['le ', 'hérisson'],
  bird: ['l’', 'oiseau'],
  mouse: ['la ', 'souris'],
  caterpillar: ['la ', 'chenille'],
  mushroom: ['le ', 'champignon'],
  sunflower: ['le ', 'tournesol'],
  tulip: ['la ', 'tulipe'],
  clover: ['le ', 'trèfle'],
  apple: ['la ', 'pomme'],
  strawberry: ['la ', 'fraise'],
  pear: ['la ', 'poire'],
};
const WAYS: Record<Direction, string> = {
  clockwise: 'dans le sens horaire',
  anticlockwise: 'dans le sens antihoraire',
};
const CHOICES: Record<Choice, string> = {
  'one-die': 'un dé',
  'two-dice': 'deux dés',
  stay: 'rester',
  ...WAYS,
};
const NUMBERS = ['Un', 'Deux', 'Trois', 'Quatre', 'Cinq', 'Six'];

const noun = (motif: Motif): string => MOTIFS[motif][1];
const the = (motif: Motif): string => MOTIFS[motif].join('');
const carrots = (n: number): string => `${n} carotte${n > 1 ? 's' : ''}`;
const hops = (n: number): string => `${n} bond${n > 1 ? 's' : ''}`;
const dice = (two: boolean): string => (two ? 'deux dés' : 'un dé');
const rabbit = (colour: Rabbit): string => `lapin ${COLOURS[colour].toLowerCase()}`;
const list = (items: readonly string[]): string => new Intl.ListFormat('fr').format(items);

export default {
  title: 'Course de lapins',
  credit: 'Une version non officielle de Course de lapins (Rübenratz), un jeu de Heinz Meister.',
  close: 'Fermer',
  done: 'Terminé',
  colour: (colour) => COLOURS[colour],
  motif: noun,
  number: (n) => NUMBERS[n - 1],

  home: {
    play: 'Jouer',
    resume: 'Continuer',
    rules: 'Règles',
    nose: 'Qui a le plus petit nez de lapin ?',
    begins: (who) => `${who} commence`,
    draw: 'Tirer au sort',
    seat: (who, role) => `${who} : ${role}`,
    replace: 'Une partie est en cours. L’abandonner ?',
    keepGame: 'Garder cette partie',
    newGame: 'Oui, nouvelle partie',
  },

  seat: {
    role: 'Qui joue ce lapin ?',
    roles: { child: 'Enfant', computer: 'Ordinateur', off: 'Il dort' },
    level: 'Pour compter',
    levels: { guided: 'Avec de l’aide', myself: 'Je compte moi-même' },
    bot: 'Quel niveau ?',
    bots: { easy: 'Facile', nearest: 'Malin', perfect: 'Parfait' },
    name: 'Prénom (facultatif)',
  },

  menu: {
    open: 'Menu',
    title: 'Pour les grands',
    back: 'Reprendre',
    home: 'Accueil',
    settings: 'Réglages',
    download: 'Télécharger la partie',
    upload: 'Ouvrir une partie enregistrée',
    keptAside: 'Télécharger les données illisibles',
    licences: 'Licences',
  },

  settings: {
    language: 'Langue',
    voice: 'Voix',
    noVoice: 'Cet appareil n’a pas de voix pour cette langue.',
    sounds: 'Sons',
    fast: 'Rythme plus rapide',
    teach: 'Expliquer les règles en jouant',
  },

  board: {
    label: 'Le jardin',
    pile: (n) => `${carrots(n)} dans le tas`,
    card: (motif, turned, goal, rabbits) =>
      [
        noun(motif),
        turned ? 'carte orange' : 'carte jaune',
        ...(goal ? ['la carotte est ici'] : []),
        ...rabbits.map(rabbit),
      ].join(', '),
    basket: (who, n, away) => `${who} : ${carrots(n)}${away ? ', hors ligne' : ''}`,
    goal: (motif, n, way) => `La carotte est sur ${the(motif)}, à ${hops(n)} ${WAYS[way]}.`,
    rolled: (who, pips) => `${who} fait ${pips.join(' et ')}.`,
    hopped: (who, n, way, motif) =>
      `${who} fait ${hops(n)} ${WAYS[way]} et arrive sur ${the(motif)}.`,
    stayed: (who) => `${who} reste sur place.`,
  },

  game: {
    repeat: 'Répéter',
    hint: 'Conseil',
    undo: 'Annuler le saut',
    turnOver: (motif) => `Retourner ${the(motif)}`,
    oneDie: 'Un dé, de 1 à 3 bonds',
    twoDice: 'Deux dés, de 2 à 6 bonds',
    stay: 'Rester ici',
    hop: (way, motif) => `Sauter ${WAYS[way]} sur ${the(motif)}`,
    hopBack: (motif) => `Revenir sur ${the(motif)}`,
    onGoal: 'la carotte y est',
    fromGoal: (n) => `à ${hops(n)} de la carotte`,
    meets: 'un autre lapin y est',
    twin: (motif) => `Carte jaune avec ${the(motif)}`,
  },

  say: {
    flip: (who) => [`${who}, retourne une carte !`, `Choisis une carte, ${who} !`],
    turned: (motif) => [`C’est ${the(motif)} !`, `Regarde, ${the(motif)} !`],
    seek: (motif) => [`Où est l’autre ${noun(motif)} ?`, `Trouve l’autre ${noun(motif)} !`],
    notThat: (motif) => [
      `Cherche encore ${the(motif)} !`,
      `Pas tout à fait. Où est ${the(motif)} ?`,
    ],
    goal: (motif) => [`La carotte est sur ${the(motif)} !`, `En route vers ${the(motif)} !`],
    roll: (who) => [
      `${who}, un dé ou deux ?`,
      `À toi, ${who} ! Un dé ou deux ?`,
      `Combien de dés, ${who} ?`,
    ],
    sum: (a, b) => `${a} et ${b} font ${a + b} !`,
    single: (n) => `${NUMBERS[n - 1]} !`,
    way: ['De quel côté ?', 'Où vas-tu sauter ?', 'Par ici ou par là ?'],
    count: ['Touche les cartes une à une !', 'Compte tes bonds !'],
    countAgain: [
      'Une carte à la fois. Touche la suivante !',
      'Presque ! Touche la carte juste à côté.',
    ],
    carrot: (who) => [
      `Une carotte pour ${who} !`,
      `Miam ! Bravo, ${who} !`,
      `Croc ! ${who} a la carotte !`,
    ],
    lucky: (who) => [`Quelle chance ! ${who} y est déjà !`, `Surprise ! Une carotte pour ${who} !`],
    turnOver: ['Retourne la carte !', 'Qu’y a-t-il sous la carte ?'],
    again: (who) => [`Un ami ! Relance, ${who} !`, `Coucou, lapin ! ${who} rejoue !`],
    turnOf: (who) => [`À toi, ${who}.`, `Voici ${who}.`],
    won: (who) =>
      `${list(who)} ${who.length > 1 ? 'gagnent ensemble' : 'gagne'} ! Bravo à tous les lapins !`,
  },

  teach: {
    flip: 'Cherchons des carottes ! Touche une carte.',
    twin: (motif) => `Chaque image a sa jumelle jaune. Touche l’autre ${noun(motif)} !`,
    roll: 'Va jusqu’à la carotte ! Un dé si elle est près, deux si elle est loin.',
    hop: 'Choisis ton côté. Touche la carte où tu veux arriver !',
    count: 'Touche la carte à côté de toi, puis la suivante, et compte !',
    turn: 'Pile dessus ! Touche la carte pour la retourner.',
    again: 'Quand tu rejoins un autre lapin, tu peux relancer !',
  },

  hint: {
    'can-reach': (two) => `Avec ${dice(two)}, tu peux atteindre la carotte !`,
    'can-meet': (two) => `Avec ${dice(two)}, tu peux rejoindre un ami et rejouer !`,
    'far-away': () => 'La carotte est loin. Deux dés vont plus loin !',
    carrot: () => 'Par là, tu arrives pile sur la carotte !',
    'extra-roll': () => 'Un ami t’attend là, et tu rejoues !',
    closer: () => 'Par là, tu es plus près de la carotte !',
    'in-reach': () => 'De là, tu pourras atteindre la carotte !',
    'either-way': () => 'C’est aussi près des deux côtés. Essaie par là !',
  },

  end: {
    title: 'Qui a le plus de carottes ?',
    score: (n, won) => `${carrots(n)}${won ? ', victoire' : ''}`,
    again: 'Rejouer',
  },

  rules: {
    title: 'Comment jouer',
    flip: 'Retourne une carte. Tous les lapins partent de là.',
    twin: 'Trouve sa jumelle jaune. C’est là que pousse la carotte.',
    roll: 'Lance un dé ou deux. Fais autant de bonds, dans le sens que tu veux.',
    again: 'Tu arrives sur la carte d’un autre lapin ? Tu peux relancer.',
    carrot:
      'Pile sur la carotte ? Elle est à toi. Retourne la carte et trouve la nouvelle jumelle.',
    lucky: 'Tu es déjà sur la nouvelle jumelle ? Quelle chance, la carotte est à toi !',
    end: 'Quand les 15 carottes sont prises, le lapin qui en a le plus gagne.',
  },

  review: {
    title: 'Chance ou talent ?',
    working: 'Calcul en cours…',
    failed: 'L’analyse n’a pas pu être calculée. Vérifiez la connexion et réessayez.',
    exact: 'Ces probabilités sont exactes et supposent le meilleur jeu à partir de chaque instant.',
    estimate:
      'Ces probabilités sont des estimations. Le calcul exact demande deux joueurs et la table du solveur.',
    chart: 'Probabilité de gagner',
    step: 'Revoir la partie pas à pas',
    position: (n, of) => `Action ${n} sur ${of}`,
    previous: 'Action précédente',
    next: 'Action suivante',
    dealt: 'Les cartes sont posées.',
    flipped: (who) => `${who} retourne la première carte.`,
    split: 'Chance et talent',
    start: 'Départ',
    luck: 'Chance',
    skill: 'Talent',
    result: 'Résultat',
    givenAway: 'Cédé',
    explained:
      'Départ + chance + talent = résultat. La chance, c’est ce que les dés et les cartes retournées ont changé. Le talent, c’est ce que les choix des autres ont offert à un joueur, moins ce que ses propres choix ont cédé.',
    turningPoints: 'Moments décisifs',
    point: {
      dice: (who) => `${who} lance les dés`,
      card: (who) => `${who} découvre un nouveau but`,
      choice: (who) => `${who} fait un choix`,
    },
    better: (choice) => `Mieux : ${CHOICES[choice]}.`,
    dice: 'Les dés étaient-ils justes ?',
    pips: 'Chaque dé',
    sums: 'Sommes de deux dés',
    tallies:
      'Entre parenthèses, ce que donnent en moyenne des dés équilibrés. Tous les lapins lancent les mêmes dés.',
  },

  online: {
    play: 'Jouer en ligne',
    enterCode: 'Saisir un code',
    open: 'Ouvrir le salon',
    room: (code) => `Salon ${code}`,
    invite: 'Invitez les autres',
    pick: 'Choisis ton lapin',
    waitForHost: 'L’hôte va lancer la partie…',
    full: 'Tous les lapins sont pris. Vous pouvez regarder.',
    code: 'Code du salon',
    link: 'Lien vers ce salon',
    qr: 'Code QR du lien',
    copy: 'Copier le lien',
    copied: 'Copié',
    share: 'Partager',
    reach: {
      'this-machine':
        'Ce lien ne marche que sur cet ordinateur. Pour inviter, lancez le serveur avec --lan ou hébergez-le.',
      'home-network': 'Ce lien ne marche que sur ce réseau local.',
    },
    join: 'Rejoindre',
    start: 'Commencer',
    addChild: 'Ajouter un enfant ici',
    addComputer: 'Ajouter un ordinateur',
    leave: 'Libérer ce lapin',
    remove: 'Retirer',
    people: 'Qui est là',
    status: {
      free: 'libre',
      here: 'sur cet appareil',
      connected: 'en ligne',
      away: 'hors ligne',
      host: 'hôte',
    },
    watching: 'Vous regardez',
    connecting: 'Connexion…',
    reconnecting: 'Connexion perdue. Reconnexion…',
    away: (who) => `${who} est hors ligne.`,
    handOver: 'Laisser jouer l’ordinateur',
    standIn: (who) => `L’ordinateur joue pour ${who}.`,
    takeBack: 'Me revoilà',
    ask: 'C’est mon lapin',
    asked: (who) => `L’hôte doit vous confier ${who}…`,
    asks: (who) => `Un autre appareil demande à jouer ${who}.`,
    give: 'Accepter',
    decline: 'Annuler',
    cheers: {
      clap: 'Bravo !',
      party: 'Hourra !',
      heart: 'Bisous !',
      wow: 'Oh là là !',
      carrot: 'Miam !',
      wave: 'Coucou !',
    },
  },

  refusals: {
    version: 'Le jeu a été mis à jour. Rechargez la page.',
    'bad-request': 'Le serveur n’a pas compris la demande.',
    'too-large': 'C’est trop long pour être envoyé.',
    'name-too-long': 'Ce prénom est trop long.',
    'bad-code': 'Un code de salon a 10 chiffres.',
    'no-such-room': 'Ce salon n’existe pas. Les salons sont supprimés après 30 jours sans jouer.',
    removed: 'L’hôte a retiré cet appareil du salon.',
    'not-host': 'Seul l’hôte peut faire cela.',
    'not-seated': 'Seuls les joueurs peuvent faire cela.',
    'not-yours': 'Ce n’est pas ton lapin.',
    'not-your-turn': 'Ce n’est pas encore ton tour.',
    'illegal-move': 'Ce coup n’est pas possible maintenant.',
    outdated: 'La partie a avancé entre-temps.',
    'rabbit-taken': 'Ce lapin est déjà pris.',
    'already-started': 'La partie a déjà commencé.',
    'too-few-players': 'Il faut deux lapins, dont un joué par une personne.',
    'still-connected': 'La personne qui joue ce lapin est encore en ligne.',
    'too-fast': 'Pas si vite ! Attends un instant.',
    'too-many-rooms': 'Trop de nouveaux salons depuis ce réseau. Réessayez plus tard.',
    'too-many-codes': 'Trop de codes erronés. Utilisez le lien du salon, ou réessayez plus tard.',
    'too-many-connections': 'Trop d’appareils sont connectés. Réessayez plus tard.',
    'server-full': 'Le serveur est plein. Réessayez plus tard.',
    unavailable: 'Le serveur ne peut pas enregistrer pour l’instant. Rien n’est perdu : réessayez.',
    offline: 'Le serveur est injoignable.',
  },

  print: {
    open: 'Imprimer',
    title: 'Le jeu sur papier',
    about:
      'Cartes, lapins, carottes, dés et règles à imprimer et à découper. Le noir et blanc convient aussi.',
    paper: 'Papier',
    printer: 'Votre imprimante imprime en',
    bothSides: 'Recto verso',
    oneSide: 'Recto seul',
    download: 'Télécharger le PDF',
  },

  paper: {
    facts: 'De 2 à 4 joueurs, dès 5 ans, environ 10 minutes',
    setUp:
      'Posez les 16 cartes en carré, cinq par côté, fenêtres carrées visibles. Mettez les carottes au milieu. Qui a le plus petit nez de lapin commence, puis on joue dans le sens horaire.',
    details:
      'On choisit son sens après le lancer. Une carte retournée le reste. Si plusieurs lapins sont déjà sur la nouvelle jumelle, le premier arrivé prend la carotte. Après une carotte, c’est au joueur suivant. À égalité, on gagne ensemble.',
    making: 'Fabriquer le jeu',
    bothSides:
      'Imprimez en recto verso à 100 %, retourné sur le bord long. Un papier épais évite la transparence. Découpez les cartes le long des traits de leur face jaune.',
    fold: 'Imprimez en recto seul à 100 %. Découpez chaque paire d’images d’un seul tenant, pliez sur les pointillés et collez dos à dos.',
    loop: 'Gardez les 16 cartes ensemble : chaque dos mène à une autre carte, il les faut donc toutes.',
    sides:
      'En noir et blanc, la face jaune est celle à fenêtre carrée, et la face orange celle à fenêtre ronde.',
    standing:
      'Lapins et pousse de carotte : découpez, pliez sur les pointillés et collez les deux rabats dessous.',
    carrots: '15 carottes : à découper.',
    dice: 'Deux dés : découpez, pliez sur les pointillés et collez les languettes grises à l’intérieur.',
    licences:
      'Images des cartes : Fluent Emoji, © Microsoft Corporation, licence MIT. Police : Fredoka, licence SIL Open Font.',
    ordinaryDice: 'Des dés ordinaires conviennent aussi : 4 vaut 1, 5 vaut 2 et 6 vaut 3.',
  },

  notices: {
    unsaved: 'Ce navigateur ne peut pas enregistrer. Gardez la page ouverte pour finir la partie.',
    keptAside: 'Des données enregistrées sont illisibles. Elles sont mises de côté : voir le menu.',
    otherTab: 'Un autre onglet a commencé une autre partie. Celui-ci la suit.',
    noTable:
      'La table du lapin parfait n’a pas pu être chargée : il joue donc de son mieux sans elle.',
    offline: 'Le chargement a échoué. Vérifiez la connexion et rechargez la page.',
  },

  badFile: {
    title: 'Ce fichier ne peut pas être ouvert.',
    'too-large': () => 'Il dépasse 1 Mo.',
    empty: () => 'Il est vide.',
    encoding: (place) => `La ligne ${place} n’est pas du texte UTF-8.`,
    syntax: (place) => `La ligne ${place} n’est pas du JSON valide.`,
    'not-a-record': () => 'Ce n’est pas une partie de Course de lapins.',
    'later-format': () => 'Il vient d’une version plus récente du jeu.',
    players: () => 'Sa liste de joueurs est incorrecte.',
    cards: () => 'Ses cartes sont incorrectes.',
    action: (place) => `L’action ${place} n’est pas permise.`,
  },
} satisfies Text;
