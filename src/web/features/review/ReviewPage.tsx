import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { DOWNLOAD } from '../../../art/signs.ts';
import type { GameRecord } from '../../../record/record.ts';
import type { Review } from '../../../review/index.ts';
import { downloadRecord } from '../../platform/download.ts';
import { t } from '../../platform/language.ts';
import { consult } from '../../session/advisor/advisor.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Chart } from './Chart.tsx';
import './review.css';
import { Stepper } from './Stepper.tsx';
import { DiceTables, LuckAndSkill, TurningPoints } from './tables.tsx';

interface Props {
  readonly record: GameRecord;
  readonly onClose: () => void;
}

/** For grown-ups: was it luck? */
export function ReviewPage({ record, onClose }: Props): JSX.Element {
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
    <Dialog title={t('review-title')} class="wide review" onClose={onClose}>
      {typeof review === 'string' ? (
        <p role="status">{t(`review-${review}`)}</p>
      ) : (
        <div class="review-columns">
          <div>
            <section>
              <h3>{t('review-chart')}</h3>
              <Chart
                review={review}
                players={record.players}
                position={position}
                onPick={setPosition}
              />
              <p class="small">{review.exact ? t('review-exact') : t('review-estimate')}</p>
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
      <Button art={DOWNLOAD} label={t('menu-download')} onClick={() => downloadRecord(record)} />
    </Dialog>
  );
}
