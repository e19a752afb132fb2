import {
  DIRECTIONS,
  distance,
  isRacing,
  isTogether,
  landing,
  movesGardener,
  shorterWay,
  sumOf,
  type Direction,
  type Move,
  type RaceView,
  type View,
} from '../../rules/index.ts';
import { line, type Line } from '../../text/line.ts';
import type { Lesson } from '../profile/settings.ts';
import type { Seat } from '../session/game.ts';
import { afterTap, cardOf, type Count } from './counting.ts';
import { GUARDS } from './pace.ts';
import { rollLine, showHop, type Run } from './performer.ts';

/** Asks the child who plays `who` for their next move. */
export function decide(view: View, who: Seat, run: Run): Promise<Move> {
  const { stage, asker, signal } = run;
  if (!isRacing(view)) {
    stage.show({ centre: { kind: 'rabbit' } });
    return asker.ask(
      {
        ask: { kind: 'flip' },
        prompt: [line('say-flip', { who })],
        lesson: isTogether(view)
          ? ['together', line('teach-together')]
          : ['flip', line('teach-flip')],
        accept: (card) => card,
      },
      signal,
    );
  }
  const guided = !stage.device.countsAlone(who.rabbit);
  if (view.phase === 'roll') return chooseDice(view, who, guided, run);
  if (!guided) return countAlone(view, run);
  return asker.ask(
    {
      ask: { kind: 'hop', from: view.positions[view.turn], steps: sumOf(view.dice) },
      prompt: [rollLine(view.dice), line('say-way')],
      lesson: lessonOfHop('hop', view, run),
      accept: (direction) => direction,
    },
    signal,
  );
}

/** How to hop comes first; then the gardener's rule, as soon as a landing would move him. */
function lessonOfHop(
  how: 'hop' | 'count',
  view: RaceView,
  { stage }: Run,
): readonly [Lesson, ...Line[]] {
  const matters = DIRECTIONS.some((way) =>
    movesGardener(view, landing(view.positions[view.turn], sumOf(view.dice), way)),
  );
  const lesson = matters && stage.device.hasLearned(how) ? 'gardener' : how;
  return [lesson, rollLine(view.dice), line(`teach-${lesson}`)];
}

function chooseDice(view: RaceView, who: Seat, guided: boolean, run: Run): Promise<Move> {
  const { mayStay, goal, faces } = view;
  const from = view.positions[view.turn];
  const answer = run.asker.ask<Move>(
    {
      ask: { kind: 'roll', mayStay, guided },
      prompt: [line('say-roll', { who })],
      lesson: mayStay ? ['again', line('teach-again')] : ['roll', line('teach-roll')],
      accept: (choice) => choice,
    },
    run.signal,
  );
  const way = shorterWay(from, goal);
  run.stage.log(line('board-goal', { motif: faces[goal], n: distance(from, goal), way }));
  return answer;
}

/** The child taps card after card. The game hears of it only with the last hop. */
async function countAlone(view: RaceView, run: Run): Promise<Direction> {
  const { stage, asker, signal } = run;
  const steps = sumOf(view.dice);
  let count: Count = { from: view.positions[view.turn], direction: null, done: 0 };
  let opening = true;
  while (count.direction === null || count.done < steps) {
    const before: Count = count;
    count = await asker.ask<Count>(
      {
        ask: { kind: 'count', ...before },
        prompt: [rollLine(view.dice), line('say-count')],
        ...(opening
          ? { lesson: lessonOfHop('count', view, run) }
          : { guard: GUARDS.count, quiet: true }),
        accept(card) {
          // A second tap on the card just reached is the same tap, not a mistake.
          if (typeof card !== 'number' || card === cardOf(before)) return undefined;
          const next = afterTap(before, steps, card);
          if (next === undefined) {
            stage.device.play('nudge');
            stage.say([line('say-count-again')], true);
            stage.change({ pointing: true });
          }
          return next;
        },
      },
      signal,
    );
    opening = false;
    if (
      count.direction &&
      count.done > (count.direction === before.direction ? before.done : 0) + 1
    ) {
      // The landing was tapped at once, so the rabbit counts the rest of the way by itself.
      if (before.direction && before.direction !== count.direction)
        showHop(stage, view.turn, before.from, 0);
      break;
    }
    showHop(stage, view.turn, cardOf(count), count.done);
    if (count.done === 0) continue;
    // The child sets the pace here, and the voice keeps up as it can.
    const number = line('number', { n: count.done });
    stage.device.count(number);
    stage.log(number);
  }
  return count.direction as Direction;
}
