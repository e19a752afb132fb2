// The face that animals, plants and things share.
import { at, INK, oval, shape } from './art.ts';
import { dot, line } from './kit.ts';

export const MOODS = ['awake', 'asleep', 'delighted'] as const;
export type Mood = (typeof MOODS)[number];

export function eye(x: number, y: number, mood: Mood = 'awake'): string {
  if (mood === 'asleep') return line(`M${x - 4.5} ${y}q4.5 5 9 0`, INK, 2.5);
  if (mood === 'delighted') return line(`M${x - 4.5} ${y + 2}q4.5-8 9 0`, INK, 2.8);
  return oval(x, y, 4.2, 5.2, INK) + dot(x + 1.3, y - 1.9, 1.7, '#fff');
}

export const cheek = (x: number, y: number): string => oval(x, y, 4.8, 3.3, '#ff9fb0');

/** `y` is the height of the mouth's corners. */
export function mouth(x: number, y: number, mood: Mood = 'awake'): string {
  if (mood === 'asleep') return oval(x, y + 2.5, 2, 2.3, INK);
  if (mood === 'awake') return line(`M${x - 4.5} ${y}q4.5 5.5 9 0`, INK, 2.3);
  return (
    shape(`M${x - 6.5} ${y - 1}q6.5 1.5 13 0c0 14-13 14-13 0`, '#7a1f35') +
    oval(x, y + 6.5, 3.5, 2.4, '#ff8fa3')
  );
}

/** A face from the front, about the point between its eyes, each of which is `gap` from there. */
export function face(x: number, y: number, mood: Mood = 'awake', gap = 11, scale = 1): string {
  const cheeks = cheek(-gap - 6, 8) + cheek(gap + 6, 8);
  return at(x, y, cheeks + eye(-gap, 0, mood) + eye(gap, 0, mood) + mouth(0, 6, mood), 0, scale);
}
