import type { JSX } from 'preact';
import type { Art } from '../../../art/art.ts';
import { PALETTE } from '../../../art/palette.ts';
import { COATS } from '../../../art/rabbits.ts';
import {
  BUNTING,
  CLOUD,
  FENCE,
  flowerArt,
  HEDGE,
  HILLS,
  HOUSE,
  SUN,
  TREE,
  TUFT,
} from '../../../art/scenery.ts';
import { memo } from '../memo.tsx';
import { Picture } from '../Picture.tsx';
import './scenery.css';

const PLANTS = 27;
const FLOWERS = [PALETTE.white, COATS.red.fur, PALETTE.white, COATS.purple.fur].map(flowerArt);

function Prop({ name, art, pokes }: { name: string; art: Art; pokes?: string }): JSX.Element {
  return (
    <div class={name} data-poke={pokes}>
      <Picture art={art} />
    </div>
  );
}

/** The garden behind a screen. The screen sets `--horizon`. */
export const Scenery = memo(({ party }: { readonly party?: boolean }) => (
  <div class="garden" aria-hidden="true">
    <Prop name="sun" art={SUN} pokes="sun" />
    <Prop name="cloud" art={CLOUD} pokes="cloud" />
    <Prop name="cloud cloud-far" art={CLOUD} pokes="cloud" />
    <Prop name="strip hills" art={HILLS} />
    <Prop name="house" art={HOUSE} pokes="house" />
    <Prop name="tree" art={TREE} pokes="tree" />
    <Prop name="strip fence" art={FENCE} pokes="fence" />
    <div class="lawn">
      {Array.from({ length: PLANTS }, (_, i) => (
        // Steps of the golden ratio scatter them evenly, and the same way every time.
        <div
          key={i}
          data-poke="flower"
          style={{ left: `${(i * 61.8 + 3) % 97}%`, top: `${(i * 92) / PLANTS}%` }}
        >
          <Picture art={i % 3 ? TUFT : FLOWERS[i % FLOWERS.length]} />
        </div>
      ))}
    </div>
    <Prop name="strip hedge" art={HEDGE} pokes="hedge" />
    {party && <Prop name="strip bunting" art={BUNTING} pokes="hedge" />}
  </div>
));
