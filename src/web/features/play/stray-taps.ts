import type { Director } from '../../director/director.ts';
import { holdStill, shake } from '../../ui/motion.ts';
import { poke } from '../../ui/scenery/pokes.ts';

/** What a finger does when it comes down beside the buttons: it hurries the others, and pokes things. */
export function onPress({ asker, stage }: Director, target: Element): void {
  if (target.closest('button')) return holdStill();
  stage.hurry();
  const card = target.closest('.card');
  const kind = stage.now.task?.kind;
  // While a card is to be tapped, a tap on another is a try at a move, and gets no playful reply.
  if (card && (kind === 'hop' || kind === 'turn')) {
    shake(card);
    asker.stray();
  } else if (!target.closest('[data-calm]')) poke(target);
}
