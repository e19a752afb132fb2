import { useEffect } from 'preact/hooks';
import { animate, through } from '../../ui/motion.ts';
import { MOTION } from '../../ui/tokens.ts';
import { actIn } from './act.ts';
import { turns } from './toys.ts';
import type { Visit } from './visit.ts';

/** By class, the parts that stir by themselves, and how. */
const STIRS = {
  head: turns(-5, 4),
  tail: turns(-8, 8, -8, 5),
  wing: turns(-16, 0, -12),
  flag: turns(-10, 8, -6),
  flight: turns(-4, 5),
  fruit: turns(-14, 14),
};

/** Now and then a gift in the window wags or nods, unless the rabbit is busy or the child is counting. */
export function useStirring(visit: Visit): void {
  useEffect(() => {
    const timer = setInterval(() => {
      if (actIn(visit) || visit.meal.peek()) return;
      const inSight = [...(visit.element?.querySelectorAll('[data-gift]') ?? [])].filter((gift) => {
        const { left, right } = gift.getBoundingClientRect();
        return right > 0 && left < innerWidth;
      });
      const gift = inSight.at(Math.floor(Math.random() * inSight.length));
      for (const [part, transforms] of Object.entries(STIRS))
        for (const element of gift?.querySelectorAll(`.${part}`) ?? [])
          animate(element, through(...transforms), MOTION.wiggle);
    }, MOTION.loop);
    return () => clearInterval(timer);
  }, []);
}
