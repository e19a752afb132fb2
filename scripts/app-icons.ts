import { Resvg } from '@resvg/resvg-js';
import type { Plugin } from 'vite';
import { svgOf, type Art } from '../src/art/art.ts';
import { PALETTE } from '../src/art/palette.ts';
import { APP_ICON, PREVIEW } from '../src/art/posters.ts';

export const ICON_SIZES = [192, 512];

function png(art: Art, width: number): Buffer {
  const options = {
    fitTo: { mode: 'width', value: width },
    font: { loadSystemFonts: false },
  } as const;
  return new Resvg(svgOf(art), options).render().asPng();
}

/** Draws the page's icons, and the picture that messengers show with a link, from the game's own art. */
export function appIcons(): Plugin {
  return {
    name: 'app-icons',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'theme-color', content: PALETTE.grass }, injectTo: 'head' },
    ],
    generateBundle() {
      const emit = (fileName: string, source: string | Buffer): string =>
        this.emitFile({ type: 'asset', fileName, source });
      emit('icon.svg', svgOf(APP_ICON));
      for (const size of ICON_SIZES) emit(`icon-${size}.png`, png(APP_ICON, size));
      emit('preview.png', png(PREVIEW, PREVIEW.width));
    },
  };
}
