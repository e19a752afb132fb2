import type { ComponentChildren, JSX } from 'preact';
import { CARROT, dieArt } from '../../art/pieces.ts';
import type { Choice } from '../../rules/index.ts';
import { Picture } from '../ui/Picture.tsx';
import { StepButton } from './StepButton.tsx';
import './dice-choice.css';

export interface DiceOption {
  readonly choice: Choice;
  /** The pips on the button's dice, and the hops that such dice can give. */
  readonly dice: readonly number[];
  readonly reach: readonly number[];
  readonly label: string;
}

interface Props {
  readonly options: readonly DiceOption[];
  /** Hops to the carrot, if that help is wanted. */
  readonly distance: number | null;
  readonly pointed: readonly Choice[];
  readonly onChoose: (choice: Choice) => void;
  /** A further choice, beside the dice. */
  readonly children?: ComponentChildren;
}

const HOPS = [1, 2, 3, 4, 5, 6];

export function DiceChoice({ options, distance, pointed, onChoose, children }: Props): JSX.Element {
  return (
    <div class="dice-choice" data-three={!!children || undefined}>
      {options.map(({ choice, dice, reach, label }) => (
        <StepButton
          key={choice}
          class="dice-button"
          label={label}
          pointed={pointed.includes(choice)}
          onTap={() => onChoose(choice)}
        >
          <span class="faces">
            {dice.map((pips) => (
              <Picture key={pips} art={dieArt(pips)} />
            ))}
          </span>
          <span class="reach" aria-hidden="true">
            {HOPS.map((hops) => (
              <span
                key={hops}
                data-reached={reach.includes(hops) || undefined}
                data-hops={hops}
                data-carrot={hops === distance || undefined}
              >
                {hops === distance && <Picture art={CARROT} />}
              </span>
            ))}
          </span>
        </StepButton>
      ))}
      {children}
    </div>
  );
}
