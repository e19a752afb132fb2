import { MOTION } from './tokens.ts';

const reduced = matchMedia('(prefers-reduced-motion: reduce)');

/** Plays an animation that is only for show: never with reduced motion, nor on a hidden page. */
export function animate(
  element: Element | null | undefined,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  duration: number,
  delay = 0,
): void {
  if (duration > 0 && !reduced.matches && !document.hidden)
    element?.animate(frames, { duration, delay, fill: 'backwards' });
}

/** Starts and ends at rest, and passes through these transforms. */
export function through(...transforms: string[]): PropertyIndexedKeyframes {
  return { transform: ['none', ...transforms, 'none'], easing: 'ease-in-out' };
}

/** "Not this one." */
export function shake(element: Element | null | undefined): void {
  animate(element, through(...[-8, 8, -5, 5].map((by) => `translateX(${by}%)`)), MOTION.shake);
}
