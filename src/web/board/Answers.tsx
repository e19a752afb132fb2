import type { JSX } from 'preact';
import { t } from '../platform/language.ts';
import './answers.css';
import { StepButton } from './StepButton.tsx';

interface Props {
  /** Left out while the count is shown, and nothing is asked. */
  readonly ask?: { readonly misses: number; readonly right: number };
  readonly armed: boolean;
  readonly onAnswer: (n: number) => void;
}

const NUMERALS = [1, 2, 3, 4, 5, 6];

/** After one miss each numeral shows its dots, and after two the paw points. */
export function Answers({ ask, armed, onAnswer }: Props): JSX.Element {
  return (
    <div class="answers" translate={false} data-waiting={!ask || undefined}>
      {NUMERALS.map((n) =>
        ask ? (
          <StepButton
            key={n}
            class="answer"
            label={t('game-answer', { n })}
            armed={armed}
            pointed={ask.misses > 1 && n === ask.right}
            onTap={() => onAnswer(n)}
          >
            {n}
            {ask.misses > 0 && (
              <span class="dots">
                {NUMERALS.slice(0, n).map((dot) => (
                  <i key={dot} />
                ))}
              </span>
            )}
          </StepButton>
        ) : (
          <span key={n} class="answer" />
        ),
      )}
    </div>
  );
}
