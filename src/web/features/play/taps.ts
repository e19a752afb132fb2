import type { Director } from '../../director/director.ts';
import { poke } from '../../ui/Garden.tsx';
import { holdStill, shake } from '../../ui/motion.ts';
import { isMovingFocus } from './focus.ts';

/** How far a small finger may slide and still mean a tap, in CSS pixels. */
const WOBBLE = 40;
/** A click this soon after a handled touch is that touch again, in milliseconds. */
const ECHO = 400;

interface Press {
  readonly step: object | null;
  readonly x: number;
  readonly y: number;
}

const buttonAt = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest('button') : null;

/**
 * Makes one touch one action, on the step that was showing when the finger came down. Touches are
 * read directly, because browsers send no click for a long press or while a palm rests on the glass.
 */
export function handleTaps(root: HTMLElement, { asker, stage }: Director): () => void {
  const touches = new Map<number, Press>();
  const stop = new AbortController();
  /** For clicks that the browser makes itself, as it does when a finger's first target has gone. */
  let lastPress: object | null | undefined;
  let lastTouch = -Infinity;
  let pressedAt = -Infinity;

  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    root.addEventListener(type, listener, {
      signal: stop.signal,
      capture: true,
      passive: type === 'touchstart',
    });
  }
  const isStale = (button: HTMLElement, step: object | null): boolean =>
    button.hasAttribute('data-step') && !asker.isCurrent(step);

  on('pointerdown', ({ pointerType, target, timeStamp }) => {
    lastPress = asker.press();
    if (pointerType === 'mouse') lastTouch = -Infinity;
    pressedAt = timeStamp;
    if (buttonAt(target)) return lastPress ? holdStill() : undefined;
    stage.hurry();
    const card = (target as Element).closest('.card');
    const kind = stage.now.ask?.kind;
    // While a card is to be tapped, a tap on another is a try at a move, and gets no playful reply.
    if (card && (kind === 'hop' || kind === 'turn')) {
      shake(card);
      asker.stray();
    } else if (!root.hasAttribute('data-calm')) poke(target);
  });
  on('focusin', ({ timeStamp }) => {
    if (!isMovingFocus() && timeStamp - pressedAt > ECHO) asker.linger();
  });
  on('touchstart', ({ changedTouches }) => {
    for (const { identifier, clientX, clientY } of changedTouches) {
      touches.set(identifier, { step: asker.press(), x: clientX, y: clientY });
    }
  });
  on('touchend', (event) => {
    for (const { identifier, clientX, clientY, target } of event.changedTouches) {
      const press = touches.get(identifier);
      const button = buttonAt(target);
      touches.delete(identifier);
      if (!press || Math.hypot(clientX - press.x, clientY - press.y) > WOBBLE) continue;
      // No click follows, and so no zoom on a double tap either.
      if (event.cancelable) event.preventDefault();
      lastTouch = event.timeStamp;
      if (button && !isStale(button, press.step)) button.click();
    }
  });
  on('click', (event) => {
    const button = buttonAt(event.target);
    // Keys, screen readers and the line above click without a pointer.
    const pointed = event.detail > 0;
    const echo = event.timeStamp - lastTouch < ECHO;
    if (button && pointed && (echo || (lastPress !== undefined && isStale(button, lastPress))))
      event.stopPropagation();
    lastPress = undefined;
  });
  on('keydown', (event) => {
    // A key that is held down would play on through every step.
    if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
  });
  on('contextmenu', (event) => event.preventDefault());
  return () => stop.abort();
}
