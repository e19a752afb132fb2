import type { Hint } from '../../../bots/hint.ts';
import {
  DIRECTIONS,
  distance,
  landing,
  movesGardener,
  OUTCOMES,
  shorterWay,
  trail,
  type Choice,
  type Direction,
  type Rules,
} from '../../../rules/index.ts';
import type { Guides } from '../../board/Board.tsx';
import type { DiceOption } from '../../board/DiceChoice.tsx';
import type { Target } from '../../board/Targets.tsx';
import type { Answer } from '../../director/asker.ts';
import { backwards, cardOf, onwards } from '../../director/counting.ts';
import type { Scene } from '../../director/scene.ts';
import type { Task } from '../../director/stage.ts';
import { t } from '../../platform/language.ts';

/** Where the paw points when any card will do: near the middle of the bottom row. */
const ANY_CARD = 10;

export interface Moment {
  readonly scene: Scene;
  readonly rules: Rules;
  readonly pointing: boolean;
  readonly hint: Hint | null;
  readonly answer: (answer: Answer) => void;
}

/** Turns a question into the cards that can be tapped. */
export function targetsFor(task: Task | null, moment: Moment): Target[] {
  const targets = cardsFor(task, moment);
  // A motif can show on two cards at once, one yellow and one orange.
  return targets.map((target) => {
    const { card, label } = target;
    if (!targets.some((other) => other !== target && other.label === label)) return target;
    const side = t(moment.scene.flipped.includes(card) ? 'board-orange' : 'board-yellow');
    return { ...target, label: `${label}, ${side}` };
  });
}

function cardsFor(task: Task | null, moment: Moment): Target[] {
  const { scene, pointing, hint, answer } = moment;
  const cards = [...scene.faces.keys()];
  const target = (
    card: number,
    label: string,
    look: Target['look'],
    pointed: boolean,
    value: Answer = card,
  ): Target => ({
    card,
    label,
    look,
    pointed,
    onTap: () => answer(value),
  });
  const pointsTo = (way: Direction | null): boolean => (hint ? hint.choice === way : pointing);

  switch (task?.kind) {
    case 'flip':
      return cards.map((card) =>
        target(
          card,
          t('game-turn-over', { motif: scene.faces[card] }),
          'plain',
          pointing && card === ANY_CARD,
        ),
      );
    case 'turn':
      return [
        target(task.card, t('game-turn-over', { motif: scene.faces[task.card] }), 'turn', pointing),
      ];
    case 'twin':
      return cards
        .filter((card) => !scene.flipped.includes(card) && !task.ruledOut.includes(card))
        .map((card) => {
          // The paw would spoil the search, so it waits for the wiggle.
          const shown = task.wiggle && card === task.card;
          return target(
            card,
            t('game-twin', { motif: scene.faces[card] }),
            shown ? 'wiggle' : 'plain',
            shown && pointing,
          );
        });
    case 'hop':
      return DIRECTIONS.map((way) => {
        const card = landing(task.from, task.steps, way);
        return target(card, landingLabel(card, way, moment), 'landing', pointsTo(way), way);
      });
    case 'land':
      // In their order from the rabbit on, and named alike, so that a screen reader counts them too.
      return trail(task.from, cards.length - 1, 'clockwise').map((card) => {
        const way = shorterWay(task.from, card);
        const hinted = hint?.choice === way && card === landing(task.from, task.steps, way);
        return target(card, t('game-hop', { way, motif: scene.faces[card] }), 'plain', hinted);
      });
    case 'count':
      return cards.map((card) => {
        const motif = scene.faces[card];
        const next = onwards(task).find((count) => cardOf(count) === card);
        const back = backwards(task).find((count) => cardOf(count) === card);
        const way = (next ?? (back?.direction === task.direction ? undefined : back))?.direction;
        if (way) {
          const pointed = hint ? pointsTo(way) : pointing && !!next;
          return { ...target(card, t('game-hop', { way, motif }), 'plain', pointed), next: !!next };
        }
        return back
          ? target(card, t('game-hop-back', { motif }), 'plain', false)
          : target(card, t('motif', { motif }), 'decoy', false);
      });
    default:
      return [];
  }
}

/** Says what a sighted child sees at a glance. */
function landingLabel(card: number, way: Direction, { scene, rules }: Moment): string {
  const gap = distance(card, scene.goal ?? card);
  return [
    t('game-hop', { way, motif: scene.faces[card] }),
    gap === 0 ? t('game-on-goal') : t('game-from-goal', { n: gap }),
    ...(scene.positions.includes(card) ? [t('game-meets')] : []),
    ...(movesGardener({ ...scene, rules }, card) ? [t('game-gardener')] : []),
  ].join(', ');
}

/** The cards from the rabbit up to the carrot, the shorter way round. */
export function wayToGoal({ turn, positions, goal }: Scene): number[] {
  const from = turn === null ? null : positions[turn];
  return from === null || goal === null
    ? []
    : trail(from, distance(from, goal), shorterWay(from, goal));
}

export function guidesFor(task: Task | null, scene: Scene, rules: Rules): Guides | undefined {
  if (scene.tally.length > 0) return { trails: [scene.tally], ghosts: [], warnings: [] };
  if (task?.kind === 'roll' && task.guided)
    return { trails: [wayToGoal(scene)], ghosts: [], warnings: [] };
  if (task?.kind !== 'hop') return undefined;
  const ghosts = DIRECTIONS.map((way) => landing(task.from, task.steps, way));
  return {
    trails: DIRECTIONS.map((way) => trail(task.from, task.steps, way)),
    ghosts,
    warnings: ghosts.filter((card) => movesGardener({ ...scene, rules }, card)),
  };
}

export function diceOptions(only?: Choice): DiceOption[] {
  const reach = (choice: keyof typeof OUTCOMES): number[] => OUTCOMES[choice].map(({ sum }) => sum);
  const options: DiceOption[] = [
    { choice: 'one-die', dice: [3], reach: reach('one-die'), label: t('game-one-die') },
    { choice: 'two-dice', dice: [2, 3], reach: reach('two-dice'), label: t('game-two-dice') },
  ];
  return only
    ? options
        .filter(({ choice }) => choice === only)
        .map((option) => ({ ...option, label: t('game-roll') }))
    : options;
}
