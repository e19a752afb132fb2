import type { JSX } from 'preact';
import { t } from '../platform/language.ts';
import './answers.css';
import { StepButton } from './StepButton.tsx';

interface Props {
  /** Left out while the count is shown, and nothing is asked. */
  readonly task?: { readonly misses: number; readonly right: number };
  readonly onAnswer: (n: number) => void;
}

const NUMERALS = [1, 2, 3, 4, 5, 6];

/** After one miss each numeral shows its dots, and after two the paw points. */
export function Answers({ task, onAnswer }: Props): JSX.Element {
  return (
    <div class="answers" translate={false} data-waiting={!task || undefined}>
      {NUMERALS.map((n) =>
        task ? (
          <StepButton
            key={n}
            class="answer"
            label={t('game-answer', { n })}
            pointed={task.misses > 1 && n === task.right}
            onTap={() => onAnswer(n)}
          >
            {n}
            {task.misses > 0 && (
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
