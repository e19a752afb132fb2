// Takes the few pictures that the game uses out of the Fluent Emoji package.
import { writeFileSync } from 'node:fs';
import { icons } from '@iconify-json/fluent-emoji-flat';

const WANTED = {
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
  abacus: 'abacus',
  book: 'open-book',
  bulb: 'light-bulb',
  chart: 'chart-increasing',
  chick: 'hatching-chick',
  child: 'child',
  clap: 'clapping-hands',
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
  party: 'party-popper',
  printer: 'printer',
  robot: 'robot',
  sleep: 'zzz',
  smile: 'grinning-face-with-smiling-eyes',
  speaker: 'speaker-high-volume',
  star: 'star',
  wave: 'waving-hand',
};

// One export each, so that a bundle takes only the pictures it shows.
const lines = Object.entries(WANTED).map(([name, icon]) => {
  const art = { width: 32, height: 32, body: icons.icons[icon].body };
  return `export const ${name} = ${JSON.stringify(art)};\n`;
});
writeFileSync(
  'src/art/icons.generated.ts',
  `// Fluent Emoji, © Microsoft Corporation, MIT licence. Written by scripts/icons.ts.\n${lines.join('')}`,
);
