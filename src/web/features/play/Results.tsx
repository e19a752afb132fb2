import type { JSX } from 'preact';
import { chart, crown, house } from '../../../art/icons.generated.ts';
import { CARROT } from '../../../art/pieces.ts';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import { AGAIN } from '../../../art/signs.ts';
import { StepButton } from '../../board/StepButton.tsx';
import { goHome } from '../../platform/history.ts';
import { labelOf, t } from '../../platform/language.ts';
import type { Game } from '../../session/game.ts';
import { coatStyle, Picture } from '../../ui/Picture.tsx';
import type { Extras } from './Playfield.tsx';
import './results.css';

interface Props extends Extras {
  readonly game: Game;
  readonly armed: boolean;
  readonly onPlayAgain?: () => void;
  readonly onReview: () => void;
}

const CONFETTI = 18;
/** A short row is not blown up to fill the screen. */
const LEAST_COLUMNS = 8;

/** The carrots in rows, one under the other, so that a child sees who has more without counting. */
export function Results({ game, armed, onPlayAgain, onReview, tools, signs }: Props): JSX.Element {
  const { carrots, winners } = game.view;
  const ifArmed = (act: () => void) => () => armed && act();
  return (
    <>
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: CONFETTI }, (_, i) => (
          <i key={i} style={{ '--i': i, '--late': (i * 7) % CONFETTI }} />
        ))}
      </div>
      <ul
        class="results"
        aria-label={t('end-title')}
        style={{ '--columns': Math.max(LEAST_COLUMNS, ...carrots), '--rows': carrots.length }}
      >
        {game.seats.map(({ rabbit, name }, player) => (
          <li
            key={rabbit}
            style={{ ...coatStyle(rabbit), '--i': player }}
            data-winner={winners.includes(player) || undefined}
          >
            <span class="cheering">
              <Picture art={RABBIT_ART[rabbit]} />
              {winners.includes(player) && <Picture art={crown} class="crown" />}
              {signs?.(rabbit)}
            </span>
            <bdi class="name">{labelOf({ rabbit, name })}</bdi>
            <span class="row">
              {Array.from({ length: carrots[player] }, (_, i) => (
                <span key={i} style={{ '--i': i }}>
                  <Picture art={CARROT} />
                </span>
              ))}
            </span>
            <span class="numeral" aria-hidden="true">
              {carrots[player]}
            </span>
            <span class="unseen">
              {t(winners.includes(player) ? 'end-winner' : 'end-score', { n: carrots[player] })}
            </span>
          </li>
        ))}
      </ul>
      <div class="end-buttons">
        {onPlayAgain && (
          <StepButton
            class="button primary"
            label={t('end-again')}
            armed={armed}
            onTap={onPlayAgain}
          >
            <Picture art={AGAIN} />
            {t('end-again')}
          </StepButton>
        )}
        <StepButton class="round" label={t('home-go')} armed={armed} onTap={ifArmed(goHome)}>
          <Picture art={house} />
        </StepButton>
        <StepButton class="button" label={t('end-review')} armed={armed} onTap={ifArmed(onReview)}>
          <Picture art={chart} />
          {t('end-review')}
        </StepButton>
        {tools && <div class="tools">{tools}</div>}
      </div>
    </>
  );
}
