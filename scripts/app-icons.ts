import { Resvg } from '@resvg/resvg-js';
import type { Plugin } from 'vite';
import { placed, svgOf } from '../src/art/art.ts';
import { PALETTE } from '../src/art/palette.ts';
import { CARROT } from '../src/art/pieces.ts';
import { rabbitArt } from '../src/art/rabbits.ts';

export const ICON_SIZES = [192, 512];

// The rabbit stays inside the middle 80%, which is all that a round mask keeps.
const ICON = svgOf({
  width: 100,
  height: 100,
  body: `<rect width="100" height="100" fill="${PALETTE.grass}"/>${placed(rabbitArt('red', 'wave'), 15, 15, 50)}${placed(CARROT, 58, 32, 24)}`,
});

/** Draws the page's icons from the game's own art. */
export function appIcons(): Plugin {
  return {
    name: 'app-icons',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'theme-color', content: PALETTE.grass }, injectTo: 'head' },
    ],
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'icon.svg', source: ICON });
      for (const size of ICON_SIZES) {
        const options = {
          fitTo: { mode: 'width', value: size },
          font: { loadSystemFonts: false },
        } as const;
        const source = new Resvg(ICON, options).render().asPng();
        this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source });
      }
    },
  };
}
