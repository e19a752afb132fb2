import {
  distance,
  isRacing,
  shorterWay,
  sumOf,
  type Direction,
  type Move,
  type RaceView,
  type View,
} from '../../../rules/index.ts';
import type { Text } from '../../../text/text.ts';
import { nameOf, type Seat } from '../game/game.ts';
import type { Asker } from './asker.ts';
import { afterTap, cardOf, type Count } from './counting.ts';
import { GUARDS } from './pace.ts';
import { showHop, sayRoll } from './performer.ts';
import type { Stage } from './stage.ts';

/** Asks the child at `seat` for their next move. */
export function decide(view: View, seat: Seat, stage: Stage, asker: Asker): Promise<Move> {
  if (!isRacing(view)) {
    stage.show({ centre: { kind: 'rabbit', rabbit: seat.rabbit } });
    return asker.ask({
      ask: { kind: 'flip' },
      prompt: (text) => text.say.flip(nameOf(seat, text)),
      lesson: ['flip', (text) => text.teach.flip],
      accept: (card) => card,
    });
  }
  const guided = !stage.around.countsAlone(seat.rabbit);
  if (view.phase === 'roll') return chooseDice(view, seat, guided, stage, asker);
  if (!guided) return countAlone(view, stage, asker);
  return asker.ask({
    ask: { kind: 'hop', from: view.positions[view.turn], steps: sumOf(view.dice) },
    prompt: (text) => afterRoll(view, text, text.say.way),
    lesson: ['hop', (text) => afterRoll(view, text, [text.teach.hop])],
    accept: (direction) => direction,
  });
}

function afterRoll({ dice }: View, text: Text, prompts: readonly string[]): string[] {
  return prompts.map((prompt) => `${sayRoll(dice, text)} ${prompt}`);
}

function chooseDice(
  view: RaceView,
  seat: Seat,
  guided: boolean,
  stage: Stage,
  asker: Asker,
): Promise<Move> {
  const { mayStay, goal, faces } = view;
  const from = view.positions[view.turn];
  const answer = asker.ask<Move>({
    ask: { kind: 'roll', mayStay, guided },
    prompt: (text) => text.say.roll(nameOf(seat, text)),
    lesson: mayStay ? ['again', (text) => text.teach.again] : ['roll', (text) => text.teach.roll],
    accept: (choice) => choice,
  });
  stage.log(
    stage.around.text.board.goal(faces[goal], distance(from, goal), shorterWay(from, goal)),
  );
  return answer;
}

/** The child taps card after card. The game hears of it only with the last hop. */
async function countAlone(view: RaceView, stage: Stage, asker: Asker): Promise<Direction> {
  const steps = sumOf(view.dice);
  let count: Count = { from: view.positions[view.turn], direction: null, done: 0 };
  let opening = true;
  while (count.direction === null || count.done < steps) {
    const before: Count = count;
    count = await asker.ask<Count>({
      ask: { kind: 'count', ...before },
      ...(opening
        ? {
            prompt: (text) => afterRoll(view, text, text.say.count),
            lesson: ['count', (text) => afterRoll(view, text, [text.teach.count])],
          }
        : { guard: GUARDS.count }),
      accept(card) {
        // A second tap on the card just reached is the same tap, not a mistake.
        if (typeof card !== 'number' || card === cardOf(before)) return undefined;
        const next = afterTap(before, card);
        if (next === undefined) {
          stage.around.play('nudge');
          stage.say((text) => text.say.countAgain, true);
          stage.change({ pointing: true });
        }
        return next;
      },
    });
    opening = false;
    showHop(stage, view.turn, cardOf(count), count.done);
    if (count.done > 0) stage.log(stage.around.text.number(count.done));
  }
  return count.direction;
}
