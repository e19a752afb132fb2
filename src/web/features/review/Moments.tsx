import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { steps, type GameRecord } from '../../../record/record.ts';
import type { Moment } from '../../../review/index.ts';
import { momentLines } from '../../../review/words.ts';
import {
  distance,
  landing,
  OUTCOMES,
  shorterWay,
  sumOf,
  trail,
  view,
  type RaceView,
} from '../../../rules/index.ts';
import type { Guides } from '../../board/Board.tsx';
import { shown, t } from '../../platform/language.ts';
import { StillBoard } from './StillBoard.tsx';

interface Props {
  readonly moments: readonly Moment[];
  readonly record: GameRecord;
}

/** Each on a board of its own, as it was just before the choice. */
export function Moments({ moments, record }: Props): JSX.Element {
  const played = useMemo(() => steps(record), [record]);
  return (
    <section>
      <h3>{t('review-moments')}</h3>
      {moments.length === 0 && <p>{t('review-no-moments')}</p>}
      <div class="moments">
        {moments.map((moment) => {
          // A choice is made only in a race, so the opening flip has come before it.
          const table = view(played[moment.action - 1].state) as RaceView;
          const [chose, better, why] = momentLines(moment, record).map(shown);
          return (
            <figure key={moment.action}>
              <figcaption>
                {chose} <b>{better}</b> {why}
              </figcaption>
              <StillBoard record={record} table={table} guides={guidesOf(moment, table)} />
            </figure>
          );
        })}
      </div>
    </section>
  );
}

/** Counts out the better hop, or the way to what the better dice could reach. */
function guidesOf({ better, chosen, reason }: Moment, table: RaceView): Guides {
  const { positions, turn, goal, dice } = table;
  const from = positions[turn];
  if (better === 'clockwise' || better === 'anticlockwise') {
    const end = landing(from, sumOf(dice), better);
    const worse = landing(from, sumOf(dice), chosen as typeof better);
    const warnings = reason === 'gardener' ? [worse] : [];
    const ghosts = end === goal ? warnings : [end, ...warnings];
    return { trails: [trail(from, sumOf(dice), better)], ghosts, warnings };
  }
  const sums = OUTCOMES[better === 'one-die' ? better : 'two-dice'].map(({ sum }) => sum);
  const friend = positions.find((card) => sums.includes(distance(from, card)));
  const to = reason === 'can-meet' ? (friend ?? goal) : goal;
  return {
    trails: [trail(from, distance(from, to), shorterWay(from, to))],
    ghosts: [],
    warnings: [],
  };
}
