import type { JSX } from 'preact';
import { chart, crown, house } from '../../../art/icons.generated.ts';
import { CARROT } from '../../../art/pieces.ts';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import { AGAIN } from '../../../art/signs.ts';
import { coatStyle } from '../../board/Board.tsx';
import { Picture } from '../../board/Picture.tsx';
import { StepButton } from '../../board/StepButton.tsx';
import { labelOf, type Game } from '../game/game.ts';
import { useText } from '../language.ts';
import { goHome } from '../navigation.ts';
import type { Extras } from './extras.ts';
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
  const text = useText();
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
        aria-label={text.end.title}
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
            <bdi class="name">{labelOf({ rabbit, name }, text)}</bdi>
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
            <span class="unseen">{text.end.score(carrots[player], winners.includes(player))}</span>
          </li>
        ))}
      </ul>
      <div class="end-buttons">
        {onPlayAgain && (
          <StepButton
            class="button primary"
            label={text.end.again}
            armed={armed}
            onTap={onPlayAgain}
          >
            <Picture art={AGAIN} />
            {text.end.again}
          </StepButton>
        )}
        <StepButton class="round" label={text.menu.home} armed={armed} onTap={ifArmed(goHome)}>
          <Picture art={house} />
        </StepButton>
        <StepButton
          class="button"
          label={text.review.title}
          armed={armed}
          onTap={ifArmed(onReview)}
        >
          <Picture art={chart} />
          {text.review.title}
        </StepButton>
        {tools && <div class="tools">{tools}</div>}
      </div>
    </>
  );
}
