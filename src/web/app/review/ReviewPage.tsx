import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { DOWNLOAD } from '../../../art/signs.ts';
import type { GameRecord } from '../../../record/record.ts';
import type { Review } from '../../../review/index.ts';
import { consult } from '../advisor/advisor.ts';
import { useText } from '../language.ts';
import { downloadRecord } from '../saving/download.ts';
import { Button } from '../ui/buttons.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Chart } from './Chart.tsx';
import { Stepper } from './Stepper.tsx';
import { DiceTables, LuckAndSkill, TurningPoints } from './tables.tsx';
import './review.css';

interface Props {
  readonly record: GameRecord;
  readonly onClose: () => void;
}

/** For grown-ups: was it luck? */
export function ReviewPage({ record, onClose }: Props): JSX.Element {
  const text = useText();
  const [review, setReview] = useState<Review | 'working' | 'failed'>('working');
  /** How many actions the board has played. */
  const [position, setPosition] = useState(record.actions.length);
  const replay = useRef<HTMLElement>(null);
  useEffect(
    () => void consult('review', record).then((result) => setReview(result ?? 'failed')),
    [],
  );

  function show(action: number): void {
    setPosition(action + 1);
    replay.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Dialog title={text.review.title} class="wide review" onClose={onClose}>
      {typeof review === 'string' ? (
        <p role="status">{text.review[review]}</p>
      ) : (
        <div class="review-columns">
          <div>
            <section>
              <h3>{text.review.chart}</h3>
              <Chart
                review={review}
                players={record.players}
                position={position}
                onPick={setPosition}
              />
              <p class="small">{review.exact ? text.review.exact : text.review.estimate}</p>
            </section>
            <section ref={replay}>
              <Stepper record={record} position={position} onChange={setPosition} />
            </section>
          </div>
          <div>
            <LuckAndSkill review={review} players={record.players} />
            <TurningPoints review={review} players={record.players} onPick={show} />
            <DiceTables review={review} players={record.players} />
          </div>
        </div>
      )}
      <Button art={DOWNLOAD} label={text.menu.download} onClick={() => downloadRecord(record)} />
    </Dialog>
  );
}
