import { isQuick } from './visit.ts';

/** In milliseconds: how long the glass must be still before it opens again, and the longest wait. */
const QUIET = 400;
const LONGEST = 2500;
/** The game's own steps have the director's guard, and some buttons are meant to be tapped fast. */
const GUARDED = 'button:not([data-step], [data-repeats]), [type=radio], [type=checkbox]';

let shutAt: number | null = null;
let timer = 0;

function reopenLater(since: number): void {
  clearTimeout(timer);
  const wait = Math.min(QUIET, since + LONGEST - performance.now());
  timer = window.setTimeout(() => {
    shutAt = null;
    document.body.style.pointerEvents = '';
  }, wait);
}

/** Keeps fingers off the page for a moment, so that no second tap lands on what has just appeared. */
export function shutBriefly(): void {
  if (isQuick) return;
  document.body.style.pointerEvents = 'none';
  reopenLater((shutAt ??= performance.now()));
}

/** Makes a double tap one tap, on every screen. Keys and screen readers are not held up. */
export function guardTaps(): void {
  let pressedWhileShut = false;
  let byPointer = false;
  const on = (type: string, listener: (event: Event) => void): void =>
    addEventListener(type, listener, true);
  on('keydown', () => {
    byPointer = pressedWhileShut = false;
    // The game moves the focus at every step; its ring is only for those who use the keyboard.
    document.documentElement.toggleAttribute('data-keys', true);
  });
  on('pointerdown', () => {
    byPointer = true;
    pressedWhileShut = shutAt !== null;
    if (shutAt !== null) reopenLater(shutAt);
    document.documentElement.toggleAttribute('data-keys', false);
  });
  on('click', (event) => {
    // A slow second tap may come up after the page has opened again.
    if (pressedWhileShut && (event as MouseEvent).detail > 0) {
      event.preventDefault();
      event.stopPropagation();
    } else if (byPointer && (event.target as Element).closest(GUARDED)) shutBriefly();
    pressedWhileShut = false;
  });
}
