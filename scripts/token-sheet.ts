import { PALETTE } from '../src/art/palette.ts';
import { TIMES } from '../src/web/director/pace.ts';
import { MOTION } from '../src/web/ui/tokens.ts';

/** The colours and durations as CSS variables, so that code and style sheets share one definition. */
export function tokenSheet(): string {
  const tokens = [
    ...Object.entries(PALETTE).map(([name, colour]) => `--${name}: ${colour};`),
    ...Object.entries({ ...TIMES, ...MOTION }).map(([name, time]) => `--t-${name}: ${time}ms;`),
  ];
  return `:root {\n  ${tokens.join('\n  ')}\n}\n`;
}
