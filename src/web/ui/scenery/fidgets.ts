import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Rabbit } from '../../../rules/index.ts';
import { animate, isHeldStill, through } from '../motion.ts';
import { MOTION } from '../tokens.ts';

const turns = (...degrees: number[]): PropertyIndexedKeyframes =>
  through(...degrees.map((by) => `rotate(${by}deg)`));

/** Red thumps a foot, Blue flips its folded ear, White swings both ears, and Purple wags its tail. */
const HABITS: Record<Rabbit, readonly (readonly [part: string, PropertyIndexedKeyframes])[]> = {
  red: [
    ['.foot-1', turns(-28, 0, -28, 0, -28)],
    ['.ear-0', turns(-8, 0, -8, 0, -8)],
  ],
  blue: [['.ear-1', turns(-34, -26, -34, 8)]],
  white: [
    ['.ear', turns(22, -16, 16, -8)],
    ['.head', turns(-6, 6, -4, 2)],
  ],
  purple: [
    ['.tail', turns(40, -40, 40, -40, 40)],
    ['.nose', through('translateY(-2.5px)', 'none', 'translateY(-2.5px)')],
    ['.ear', through('scale(1.12)', 'none', 'scale(1.12)')],
  ],
};

export function habit(rabbit: HTMLElement): void {
  for (const [part, frames] of HABITS[rabbit.dataset.coat as Rabbit])
    for (const each of rabbit.querySelectorAll(part)) animate(each, frames, MOTION.reply);
}

/**
 * Every rabbit blinks, and those marked `data-lively` twitch and show their habits. Each is one short
 * animation, so that the page is at rest in between. Returns how to stop.
 */
function fidget(root: HTMLElement): () => void {
  const timer = setInterval(() => {
    if (root.hasAttribute('data-calm') || isHeldStill()) return;
    const rabbits = root.querySelectorAll<HTMLElement>('[data-coat]');
    const any = <Item>(items: ArrayLike<Item>): Item | undefined =>
      items[Math.floor(Math.random() * items.length)];
    animate(any(rabbits)?.querySelector('.eyes'), through('scaleY(0.1)'), MOTION.blink);
    const lively = any(root.querySelectorAll<HTMLElement>('[data-coat][data-lively]'));
    const whim = Math.random();
    if (lively && whim < 0.2) habit(lively);
    else if (lively && whim < 0.45)
      animate(any(lively.querySelectorAll('.ear')), turns(14, -4, 10), MOTION.shake);
  }, MOTION.fidget);
  return () => clearInterval(timer);
}

export function useFidgets(root: RefObject<HTMLElement>): void {
  useEffect(() => fidget(root.current as HTMLElement), []);
}
