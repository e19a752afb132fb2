/** In milliseconds, for what moves only for show. Style sheets get them as `--t-pop` and so on. */
export const MOTION = {
  pop: 250,
  blink: 220,
  shake: 400,
  tumble: 650,
  reply: 850,
  /** From one chance of a blink or a twitch to the next. */
  fidget: 1300,
  /** How long the menu's button is held down. */
  hold: 2000,
  /** A leaf or a snowflake crosses the garden. */
  drift: 14_000,
  wiggle: 1000,
  loop: 1800,
  notice: 9000,
  cheer: 3000,
} as const;
