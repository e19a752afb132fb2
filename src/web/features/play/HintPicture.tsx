import type { JSX } from 'preact';
import { GARDENER_FACE } from '../../../art/gardener.ts';
import { footprints, sleep } from '../../../art/icons.ts';
import { CARROT, dieArt } from '../../../art/pieces.ts';
import { FORWARD } from '../../../art/signs.ts';
import type { Hint } from '../../../bots/hint.ts';
import { AgainSign } from '../../board/Middle.tsx';
import { Picture } from '../../ui/Picture.tsx';
import './hint.css';

/** All that reach one card; more would not fit. */
const MOST_ROLLS = 3;

/** A hint's reason as a picture: these rolls, or this many hops, lead to a carrot or an extra roll. */
export function HintPicture({ hint }: { readonly hint: Hint }): JSX.Element {
  const { reason, distance } = hint;
  if (reason === 'gardener') {
    return (
      <div class="hint" data-reason={reason} aria-hidden="true">
        <Picture art={GARDENER_FACE} class="hint-gardener" />
        <Picture art={sleep} class="hint-steps" />
      </div>
    );
  }
  const byRolls = reason === 'can-reach' || reason === 'can-meet' || reason === 'in-reach';
  const arrives = reason === 'carrot' || reason === 'extra-roll';
  return (
    <div class="hint" data-reason={reason} aria-hidden="true">
      {byRolls ? (
        hint.rolls.slice(0, MOST_ROLLS).map((dice) => (
          <span key={dice.join()} class="hint-roll">
            {dice.map((pips, i) => (
              <Picture key={i} art={dieArt(pips)} />
            ))}
          </span>
        ))
      ) : (
        <>
          {!arrives && <span class="numeral">{distance}</span>}
          <Picture art={footprints} class="hint-steps" />
        </>
      )}
      <Picture art={FORWARD} class="hint-arrow" />
      {reason === 'can-meet' || reason === 'extra-roll' ? (
        <AgainSign />
      ) : (
        <Picture art={CARROT} class="hint-carrot" />
      )}
    </div>
  );
}
