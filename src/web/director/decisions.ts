import { nearest } from '../../bots/simple.ts';
import {
  DIRECTIONS,
  distance,
  isRacing,
  isTogether,
  landing,
  movesGardener,
  OUTCOMES,
  shorterWay,
  sumOf,
  type Direction,
  type Move,
  type RaceView,
  type View,
} from '../../rules/index.ts';
import { line, type Line } from '../../text/line.ts';
import type { Level } from '../profile/child.ts';
import type { Lesson } from '../profile/settings.ts';
import type { Seat } from '../session/game.ts';
import { afterTap, cardOf, type Count } from './counting.ts';
import { showHop } from './performer.ts';
import { noteTry, rollLine, type Run } from './run.ts';
import { askHowFar, isFarDue, workOut } from './sums.ts';

const DICE = ['one-die', 'two-dice'] as const;

/** Asks the child who plays `who` for their next move. */
export async function decide(view: View, who: Seat, run: Run): Promise<Move> {
  const { stage, asker, signal } = run;
  if (!isRacing(view)) {
    stage.show({ centre: { kind: 'rabbit' } });
    return asker.ask(
      {
        task: { kind: 'flip' },
        prompt: [line('say-flip', { who })],
        lesson: isTogether(view)
          ? ['together', line('teach-together')]
          : ['flip', line('teach-flip')],
        accept: (card) => card,
      },
      signal,
    );
  }
  const level = stage.pupil?.level ?? 'guided';
  if (view.phase === 'roll') {
    if (level === 'sums' && isFarDue(view, run)) await askHowFar(view, run);
    return chooseDice(view, who, level, run);
  }
  if (level === 'myself') return countAlone(view, run);
  if (level === 'sums') return (await workOut(view, run)) ?? chooseLanding(view, run);
  return chooseLanding(view, run);
}

function chooseLanding(view: RaceView, run: Run): Promise<Move> {
  const { stage, asker, signal } = run;
  const [from, steps] = [view.positions[view.turn], sumOf(view.dice)];
  return asker.ask(
    {
      task: { kind: 'hop', from, steps },
      prompt: [rollLine(view.dice), line('say-way')],
      lesson: lessonOfHop('hop', view, run),
      accept(direction) {
        // Only the carrot itself makes one way plainly right.
        if (distance(from, view.goal) === steps)
          noteTry(run, 'way', direction === shorterWay(from, view.goal) && !stage.now.hint);
        return direction;
      },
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
  const lesson = matters && stage.pupil?.hasLearned(how) ? 'gardener' : how;
  return [lesson, rollLine(view.dice), line(`teach-${lesson}`)];
}

function chooseDice(view: RaceView, who: Seat, level: Level, run: Run): Promise<Move> {
  const { stage, asker, signal } = run;
  const { mayStay, goal, faces } = view;
  const from = view.positions[view.turn];
  const n = distance(from, goal);
  const reaching = DICE.filter((choice) => OUTCOMES[choice].some(({ sum }) => sum === n));
  const only = level === 'first' ? nearest(view) : undefined;
  const first = only ? 'first' : 'roll';
  const answer = asker.ask<Move>(
    {
      task: { kind: 'roll', mayStay: mayStay && !only, guided: !!only || level === 'guided', only },
      prompt: [line(only ? 'say-roll-first' : 'say-roll', { who })],
      lesson: mayStay ? ['again', line('teach-again')] : [first, line(`teach-${first}`)],
      accept(choice) {
        if (!only && reaching.length === 1)
          noteTry(run, 'dice', choice === reaching[0] && !stage.now.hint);
        return choice;
      },
    },
    signal,
  );
  stage.log(line('board-goal', { motif: faces[goal], n, way: shorterWay(from, goal) }));
  return answer;
}

/** The child taps card after card. The game hears of it only with the last hop. */
async function countAlone(view: RaceView, run: Run): Promise<Direction> {
  const { stage, asker, signal } = run;
  const steps = sumOf(view.dice);
  let count: Count = { from: view.positions[view.turn], direction: null, done: 0 };
  let opening = true;
  let isAided = false;
  while (count.direction === null || count.done < steps) {
    const before: Count = count;
    count = await asker.ask<Count>(
      {
        task: { kind: 'count', ...before },
        prompt: [rollLine(view.dice), line('say-count')],
        ...(opening ? { lesson: lessonOfHop('count', view, run) } : { quiet: true }),
        accept(card) {
          // A second tap on the card just reached is the same tap, not a mistake.
          if (typeof card !== 'number' || card === cardOf(before)) return undefined;
          const next = afterTap(before, steps, card);
          isAided ||= next === undefined || stage.now.pointing || stage.now.hint !== null;
          if (next === undefined) {
            stage.env.play('nudge');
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
    stage.env.count(number);
    stage.log(number);
  }
  noteTry(run, 'hops', !isAided);
  return count.direction as Direction;
}
