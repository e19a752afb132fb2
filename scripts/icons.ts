// Takes the few pictures that the game uses out of the Fluent Emoji package.
import { icons } from '@iconify-json/fluent-emoji-flat';
import { optimize } from 'svgo';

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
  const gifts = Object.entries(GIFTS).map(([name, icon]) => {
    const art = { width: 32, height: 32, body: slimmed(icons.icons[icon].body, 2) };
    return `export const ${name} = ${JSON.stringify(art)};\n`;
  });
  return {
    'src/art/gifts.generated.ts': CREDIT + gifts.join(''),
    'src/art/icons.generated.ts': "export * from './icons.ts';\n",
    'src/art/later-icons.generated.ts':
      "export * from './later-icons.ts';\nexport { footprints } from './icons.ts';\n",
  };
}
