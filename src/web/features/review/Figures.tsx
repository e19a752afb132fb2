import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameRecord } from '../../../record/record.ts';
import type { Review } from '../../../review/index.ts';
import { isTogether } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import { Chart } from './Chart.tsx';
import './figures.css';
import { Stepper } from './Stepper.tsx';
import { DiceTables, LuckAndSkill, TurningPoints } from './tables.tsx';

interface Props {
  readonly review: Review;
  readonly record: GameRecord;
}

/** The chart and the exact figures, folded away. */
export function Figures({ review, record }: Props): JSX.Element {
  /** How many actions the board has played. */
  const [position, setPosition] = useState(record.actions.length);
  const replay = useRef<HTMLElement>(null);
  const { players } = record;

  function show(action: number): void {
    setPosition(action + 1);
    replay.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <section>
      <details>
        <summary>{t('review-figures')}</summary>
        <div class="review-columns">
          <div>
            <section>
              <h3>{t('review-chart')}</h3>
              <Chart review={review} players={players} position={position} onPick={setPosition} />
            </section>
            <section ref={replay}>
              <Stepper record={record} position={position} onChange={setPosition} />
            </section>
          </div>
          <div>
            <LuckAndSkill review={review} players={players} together={isTogether(record)} />
            <TurningPoints review={review} players={players} onPick={show} />
            <DiceTables review={review} players={players} />
          </div>
        </div>
      </details>
      <p class="small">{review.exact ? t('review-exact') : t('review-estimate')}</p>
    </section>
  );
}
