import type { Player } from '../record/index.ts';

/** Control characters and direction overrides in a name could move the cursor or garble the terminal. */
const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(CONTROLS, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function nameOf({ rabbit, name }: Player): string {
  return name ? `${printable(name)} (${rabbit})` : rabbit[0].toUpperCase() + rabbit.slice(1);
}
