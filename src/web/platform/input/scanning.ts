// For a child with one switch: the choices light up one after another, and a press takes the lit one.
import { isScreenGuarded, screenNumber, topLayer } from './guard.ts';

export interface Scan {
  /** Milliseconds for each choice, or `step` if a second switch moves the light. */
  readonly pace: number | 'step';
  /** Somebody who taps uses this screen too, so a tap on a button presses that button. */
  readonly isShared: boolean;
  /** Which elements take part, if not every button. */
  readonly only?: string;
}

const CHOICES = 'button, [type=radio]';
/** Grown-ups' controls and pages are marked `data-no-scan`, and work as ever. */
const LEFT_ALONE = '[data-no-scan], textarea, select, input:not([type=radio])';
const STEP_KEYS = ['Tab', 'ArrowRight', 'ArrowDown'];
/** How often it looks whether the screen has changed, in milliseconds. */
const LOOK = 40;

let home: Scan | null = null;
let game: Scan | null | undefined;
let timer: ReturnType<typeof setInterval> | undefined;
let lit: HTMLElement | undefined;
let place = 0;
let litAt = 0;
let screen = -1;

/** How to scan at home, at a result and in dialogs. */
export function scanScreens(scan: Scan | null): void {
  home = scan;
  restart();
}

/** How to scan the board: `null` on the turn of somebody who taps, and `undefined` once it has gone. */
export function scanBoard(scan: Scan | null | undefined): void {
  game = scan;
  restart();
}

function restart(): void {
  clearInterval(timer);
  if (home || game) timer = setInterval(look, LOOK);
  else light(undefined);
}

function current(): Scan | null {
  if (document.activeElement?.closest(LEFT_ALONE)) return null;
  return game === undefined || topLayer() !== document.body ? home : game;
}

/** An element marked `data-scan` narrows the choices to those inside it. */
function choices({ only = CHOICES }: Scan): HTMLElement[] {
  const top = topLayer();
  return [...(top.querySelector('[data-scan]') ?? top).querySelectorAll<HTMLElement>(only)].filter(
    isOffered,
  );
}

/** A list scrolls down to its lit choice by itself, but a wide garden has arrows to go sideways. */
function isOffered(choice: HTMLElement): boolean {
  const { x, width } = choice.getBoundingClientRect();
  const isInWindow = width > 0 && x + width / 2 > 0 && x + width / 2 < innerWidth;
  return isInWindow && !choice.closest(`${LEFT_ALONE}, :disabled, [aria-disabled=true]`);
}

function light(choice: HTMLElement | undefined): void {
  lit?.removeAttribute('data-lit');
  lit = choice;
  litAt = performance.now();
  lit?.setAttribute('data-lit', '');
  lit?.focus();
}

/** If the lit choice has gone, the one that took its place comes next. */
function step(scan: Scan): void {
  const all = choices(scan);
  const at = lit ? all.indexOf(lit) : -1;
  place = (at === -1 ? place : at + 1) % Math.max(1, all.length);
  light(all[place]);
}

function look(): void {
  const scan = current();
  if (!scan || isScreenGuarded()) return light(undefined);
  if (screen !== screenNumber()) {
    screen = screenNumber();
    place = 0;
    light(undefined);
  }
  const isDue = scan.pace !== 'step' && performance.now() - litAt >= scan.pace;
  if (isDue || !lit?.isConnected || lit.matches(':disabled')) step(scan);
}

function take(): void {
  if (screen !== screenNumber()) return;
  lit?.click();
  // It stays lit for its whole time again, so that it can be pressed once more, as when feeding.
  litAt = performance.now();
}

/** Returns whether the key belongs to a switch. With two switches, Space steps and Enter takes. */
export function switchKey({ key, type, repeat, shiftKey }: KeyboardEvent): boolean {
  const scan = current();
  if (!scan || shiftKey) return false;
  const steps = STEP_KEYS.includes(key) || (key === ' ' && scan.pace === 'step');
  if (!steps && key !== ' ' && key !== 'Enter') return false;
  if (type === 'keyup' || repeat || !lit) return true;
  if (steps) step(scan);
  else take();
  return true;
}

/** Returns whether the press belongs to a switch, as it does when the whole screen is the switch. */
export function switchPress(target: Element): boolean {
  const scan = current();
  if (!scan || target.closest(LEFT_ALONE) || (scan.isShared && target.closest(`${CHOICES}, label`)))
    return false;
  take();
  return true;
}
