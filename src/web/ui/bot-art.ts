import type { Art } from '../../art/art.ts';
import { chick, fox, owl, robot } from '../../art/icons.ts';

const BOT_ART = new Map<string, Art>([
  ['easy', chick],
  ['nearest', fox],
  ['perfect', owl],
]);

/** The picture by which a child knows how strong an opponent is. */
export function botArt(bot: string): Art {
  return BOT_ART.get(bot) ?? robot;
}
