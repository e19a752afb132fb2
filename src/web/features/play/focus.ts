import { wasJustPressed } from '../../platform/input/taps.ts';

const ARROWS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** The buttons that answer the current step. */
export const STEP_BUTTONS = '[data-step]:not([tabindex="-1"])';

function offered(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(STEP_BUTTONS)];
}

/** Brings the keyboard to a new step, unless the player has taken it elsewhere. */
export function focusStep(root: Element): void {
  const { activeElement, body } = document;
  const next = root.querySelector<HTMLElement>('[data-next]');
  const stale = next ? '[data-step]:not([data-next])' : '[data-step][tabindex="-1"]';
  if (activeElement !== body && !activeElement?.matches(stale)) return;
  moving = true;
  (next ?? offered(root)[0])?.focus({ preventScroll: true });
  moving = false;
}

let moving = false;

/** Whether a change of focus means that somebody is stepping through the choices by key or screen reader. */
export const isPlayerMovingFocus = (): boolean => !moving && !wasJustPressed();

export function focusPointed(root: Element): void {
  root.querySelector<HTMLElement>('[data-pointed]')?.focus({ preventScroll: true });
}

/** The arrow keys go round the step's buttons. */
export function moveFocus(root: Element, event: KeyboardEvent): void {
  const by = ARROWS[event.key];
  if (by === undefined || event.altKey || event.metaKey) return;
  const buttons = offered(root);
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  buttons.at((at + by) % buttons.length)?.focus();
  event.preventDefault();
}
