import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Motif } from '../../../rules/index.ts';
import type { Sound } from '../../platform/sounds.ts';
import { audio } from '../../session/audio.ts';
import { animate, through } from '../motion.ts';
import { MOTION } from '../tokens.ts';
import { habit } from './fidgets.ts';

const move = (x: number, y: number, turn = 0): string =>
  `translate(${x}%, ${y}%) rotate(${turn}deg)`;
const size = (x: number, y = x, drop = 0): string => `translateY(${drop}%) scale(${x}, ${y})`;
/** About its foot. */
const lean = (turn: number): string => `translateY(45%) rotate(${turn}deg) translateY(-45%)`;
const twice = (...steps: string[]): string[] => [...steps, ...steps];

type Scenery = 'sky' | 'sun' | 'cloud' | 'house' | 'tree' | 'fence' | 'hedge' | 'flower' | 'sprout';

/** A sound, and the transforms that the picture goes through. */
export const REPLIES: Record<
  Motif | Scenery | 'rabbit' | 'gardener' | 'bed' | 'basket' | 'gift',
  readonly [Sound, ...string[]]
> = {
  snail: [
    'slither',
    size(0.45, 0.5, 22),
    size(0.45, 0.5, 22),
    size(0.45, 0.5, 22),
    size(1.15, 1.05),
  ],
  ladybird: ['flutter', move(-20, -8, -40), move(0, -30, 20), move(22, -6, 60), move(6, 6, -15)],
  butterfly: ['flutter', ...twice(size(0.25, 1, -14), size(1.1, 1, -26)), size(0.25, 1, -10)],
  bee: [
    'buzz',
    move(-30, -10, -12),
    move(0, -34, 8),
    move(30, -8, 14),
    move(0, 12, -8),
    move(-14, -4),
  ],
  frog: ['croak', size(1.2, 0.7, 14), size(0.88, 1.2, -60), size(1, 1, -50), size(1.2, 0.75, 12)],
  hedgehog: [
    'sniff',
    move(-16, 4, -10),
    move(-10, 0, -4),
    move(-18, 4, -10),
    size(0.75, 0.9),
    size(1.15),
  ],
  bird: ['chirp', ...twice(lean(-32), move(0, -12, 6))],
  mouse: ['squeak', move(-34, 0, -6), move(-34, -8), move(30, 0, 6), move(30, -8)],
  caterpillar: [
    'slither',
    ...twice(`translateX(-12%) ${size(0.7, 1.2, -6)}`, `translateX(-4%) ${size(1.2, 0.85, 5)}`),
  ],
  mushroom: [
    'boing',
    size(1.3, 0.6, 20),
    size(0.8, 1.35, -16),
    size(1.15, 0.85, 7),
    size(0.95, 1.08, -4),
  ],
  sunflower: ['chime', `${lean(18)} ${size(1.2)}`, `${lean(18)} ${size(1.3)}`, lean(-6)],
  tulip: ['leaves', lean(-22), lean(20), lean(-12), lean(7)],
  clover: ['chime', 'rotate(150deg) scale(1.25)', 'rotate(-30deg) scale(1.1)'],
  apple: ['plop', move(0, -38), size(1.2, 0.8, 12), move(0, -16, 12), size(1.08, 0.92, 4)],
  strawberry: ['boing', ...twice(size(1.3), size(0.92))],
  pear: ['knock', move(16, 4, 38), move(-12, 3, -28), move(7, 1, 16), move(-3, 0, -7)],

  rabbit: ['giggle', size(1.1, 0.88), size(0.95, 1.08, -12), size(1.06, 0.94), size(1, 1.02, -4)],
  gardener: ['hum', move(0, 0, 12), move(0, 0, 12), move(0, -6, -4)],
  bed: ['leaves', ...twice(size(1, 1.08, -4), size(1.02, 0.96, 2))],
  basket: ['knock', lean(-6), lean(6), lean(-3)],
  gift: ['boing', size(1.15, 0.85, 7), size(0.92, 1.1, -22), size(1.08, 0.92, 4)],
  sky: ['chime'],
  sun: ['chime', 'rotate(40deg) scale(1.25)', 'rotate(-20deg) scale(1.1)'],
  cloud: ['leaves', size(1.25, 0.85), move(24, -10), move(10, 0)],
  house: ['knock', ...twice(size(1.06, 0.92), size(0.96, 1.06))],
  tree: ['leaves', ...twice(move(0, 0, -5), move(0, 0, 5))],
  fence: ['knock', ...twice(size(1, 0.86), size(1, 1.08))],
  hedge: ['leaves', ...twice(size(1, 1.16), size(1, 0.95))],
  flower: ['boing', size(2.2), `${size(2)} rotate(14deg)`, `${size(1.8)} rotate(-12deg)`],
  sprout: ['leaves', lean(-16), lean(16), lean(-8)],
};

let lastSound = -Infinity;

/** Lets the nearest element marked `data-poke` answer. Fast pokes share one sound. */
export function poke(target: EventTarget | null | undefined, aloud = true): void {
  const thing = target instanceof Element && target.closest('[data-poke]');
  if (!(thing instanceof HTMLElement)) return;
  const [sound, ...transforms] = REPLIES[thing.dataset.poke as keyof typeof REPLIES];
  const mover = thing.querySelector('.motif') ?? thing.querySelector('.picture');
  animate(mover, through(...transforms), MOTION.reply);
  thing.dispatchEvent(new Event('poke'));
  if (thing.dataset.coat) habit(thing);
  if (!aloud || performance.now() - lastSound < MOTION.shake) return;
  lastSound = performance.now();
  audio.play(sound);
}

/** True for a moment after `thing` has been poked, so that it can make a happy face. */
export function useDelight(thing: RefObject<HTMLElement>): boolean {
  const [isDelighted, setDelighted] = useState(false);
  useLayoutEffect(() => {
    let timer = 0;
    thing.current?.addEventListener('poke', () => {
      setDelighted(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setDelighted(false), MOTION.reply);
    });
    return () => clearTimeout(timer);
  }, []);
  return isDelighted;
}
