import type { JSX } from 'preact';
import { TURN } from '../../art/signs.ts';
import { Picture } from '../ui/Picture.tsx';
import { inwards, type Oval } from './layout/oval.ts';
import { placeOf } from './places.ts';
import { StepButton } from './StepButton.tsx';

/** A card that can be tapped now. The board knows no rules: it is handed these. */
export interface Target {
  readonly card: number;
  readonly label: string;
  /** `plain` gives nothing away; `decoy` is plain and also left out of keyboard play. */
  readonly look: 'plain' | 'decoy' | 'landing' | 'turn' | 'wiggle';
  readonly pointed: boolean;
  /** Where the keyboard goes first. */
  readonly next?: boolean;
  readonly onTap: () => void;
}

interface Props {
  readonly oval: Oval;
  readonly targets: readonly Target[];
}

/** The buttons over the cards. */
export function Targets({ oval, targets }: Props): JSX.Element {
  return (
    <>
      {targets.map(({ card, label, look, pointed, next, onTap }) => (
        <StepButton
          key={card}
          class="cell target"
          style={{ ...placeOf(oval, card), ...(pointed && pawPlace(oval, card)) }}
          label={label}
          pointed={pointed}
          next={next}
          skipped={look === 'decoy'}
          onTap={onTap}
        >
          {look === 'turn' && <Picture art={TURN} class="turn-sign" />}
        </StepButton>
      ))}
    </>
  );
}

/** The paw comes from inside the ring, so that it covers no card. */
function pawPlace(oval: Oval, card: number): JSX.CSSProperties {
  const { x, y } = inwards(oval, card);
  return { '--x': x, '--y': y, '--turn': `${Math.atan2(-x, y)}rad` };
}
