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
  child: 'child',
  crown: 'crown',
  footprints: 'footprints',
  fox: 'fox',
  gear: 'gear',
  globe: 'globe-showing-europe-africa',
  heart: 'red-heart',
  house: 'house',
  lens: 'magnifying-glass-tilted-left',
  nose: 'nose',
  owl: 'owl',
  robot: 'robot',
  sleep: 'zzz',
  speaker: 'speaker-high-volume',
  star: 'star',
};

/** In a module of their own, which is no part of the first load. */
const LATER = {
  abacus: 'abacus',
  printer: 'printer',
  clap: 'clapping-hands',
  party: 'party-popper',
  wave: 'waving-hand',
  wow: 'face-with-open-mouth',
};

const CREDIT =
  '// Fluent Emoji, © Microsoft Corporation, MIT licence. Written by scripts/icons.ts.\n';

/** Two decimals of a picture 32 wide are finer than any screen or printer shows it. */
function slimmed(body: string): string {
  return optimize(`<svg>${body}</svg>`, { floatPrecision: 2, multipass: true }).data.replace(
    /<\/?svg>/g,
    '',
  );
}

/** By path, the modules that hold them. */
export function iconModules(): Record<string, string> {
  const modules = Object.entries({ motifs: MOTIFS, icons: ICONS, 'later-icons': LATER }).map(
    ([file, wanted]) => {
      const lines = Object.entries(wanted).map(([name, icon]) => {
        const art = { width: 32, height: 32, body: slimmed(icons.icons[icon].body) };
        return `export const ${name} = ${JSON.stringify(art)};\n`;
      });
      return [`src/art/${file}.generated.ts`, CREDIT + lines.join('')] as const;
    },
  );
  return Object.fromEntries(modules);
}
