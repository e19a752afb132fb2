// Takes the few pictures that the game uses out of the Fluent Emoji package.
import { icons } from '@iconify-json/fluent-emoji-flat';
import { optimize } from 'svgo';

const MOTIFS = {
  snail: 'snail',
  ladybird: 'lady-beetle',
  butterfly: 'butterfly',
  bee: 'honeybee',
  frog: 'frog',
  hedgehog: 'hedgehog',
  bird: 'bird',
  mouse: 'mouse',
  caterpillar: 'bug',
  mushroom: 'mushroom',
  sunflower: 'sunflower',
  tulip: 'tulip',
  clover: 'four-leaf-clover',
  apple: 'red-apple',
  strawberry: 'strawberry',
  pear: 'pear',
};

const ICONS = {
  bulb: 'light-bulb',
  chick: 'hatching-chick',
  crown: 'crown',
  fox: 'fox',
  gear: 'gear',
  globe: 'globe-showing-europe-africa',
  heart: 'red-heart',
  house: 'house',
  lens: 'magnifying-glass-tilted-left',
  owl: 'owl',
  present: 'wrapped-gift',
  robot: 'robot',
  sleep: 'zzz',
  speaker: 'speaker-high-volume',
  star: 'star',
};

/** In a module of their own, which is no part of the first load. */
const LATER = {
  abacus: 'abacus',
  child: 'child',
  footprints: 'footprints',
  nose: 'nose',
  numbers: 'input-numbers',
  printer: 'printer',
  clap: 'clapping-hands',
  party: 'party-popper',
  wave: 'waving-hand',
  wow: 'face-with-open-mouth',
};

/** For the children's gardens. */
const GIFTS = {
  rose: 'rose',
  daisy: 'blossom',
  hyacinth: 'hyacinth',
  hibiscus: 'hibiscus',
  blossom: 'cherry-blossom',
  lily: 'lotus',
  cactus: 'cactus',
  tree: 'deciduous-tree',
  fir: 'evergreen-tree',
  seedling: 'potted-plant',
  duck: 'duck',
  tortoise: 'turtle',
  squirrel: 'chipmunk',
  cat: 'cat',
  dog: 'dog',
  swan: 'swan',
  peacock: 'peacock',
  sheep: 'ewe',
  cockerel: 'rooster',
  deer: 'deer',
  teddy: 'teddy-bear',
  balloon: 'balloon',
  kite: 'kite',
  drum: 'drum',
  ball: 'soccer-ball',
  sofa: 'couch-and-lamp',
  bed: 'bed',
  teapot: 'teapot',
  tent: 'tent',
  bell: 'bell',
};

const CREDIT =
  '// Fluent Emoji, © Microsoft Corporation, MIT licence. Written by scripts/icons.ts.\n';

function slimmed(body: string, floatPrecision: number): string {
  return optimize(`<svg>${body}</svg>`, { floatPrecision, multipass: true }).data.replace(
    /<\/?svg>/g,
    '',
  );
}

/** By path, the modules that hold them. */
export function iconModules(): Record<string, string> {
  const modules = Object.entries({
    motifs: MOTIFS,
    icons: ICONS,
    'later-icons': LATER,
    gifts: GIFTS,
  }).map(([file, wanted]) => {
    const lines = Object.entries(wanted).map(([name, icon]) => {
      // Of a picture 32 wide, a button shows no more than one decimal, and a printed card two.
      const decimals = wanted === ICONS ? 1 : 2;
      const art = { width: 32, height: 32, body: slimmed(icons.icons[icon].body, decimals) };
      return `export const ${name} = ${JSON.stringify(art)};\n`;
    });
    return [`src/art/${file}.generated.ts`, CREDIT + lines.join('')] as const;
  });
  return Object.fromEntries(modules);
}
