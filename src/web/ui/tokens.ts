// The style sheets' colours and durations. scripts/generate.ts writes them to tokens.generated.css.
import { PALETTE } from '../../art/palette.ts';
import { TIMES } from '../director/pace.ts';

/** In milliseconds, for what moves only for show. The game's own steps are the director's `TIMES`. */
export const MOTION = {
  pop: 250,
  blink: 220,
  shake: 400,
  tumble: 650,
  reply: 850,
  /** From one chance of a blink or a twitch to the next. */
  fidget: 1300,
  wiggle: 1000,
  loop: 1800,
  notice: 9000,
  cheer: 3000,
} as const;

export function tokenSheet(): string {
  const tokens = [
    ...Object.entries(PALETTE).map(([name, colour]) => `--${name}: ${colour};`),
    ...Object.entries({ ...TIMES, ...MOTION }).map(([name, time]) => `--t-${name}: ${time}ms;`),
  ];
  return `:root {\n  ${tokens.join('\n  ')}\n}\n`;
}
