import type { JSX } from 'preact';
import { cardArt } from '../../art/cards.ts';
import { heart, lens, star } from '../../art/icons.generated.ts';
import { CARROT, dieArt } from '../../art/pieces.ts';
import { COATS, RABBIT_ART } from '../../art/rabbits.ts';
import { AROUND } from '../../art/signs.ts';
import type { Rabbit } from '../../rules/index.ts';
import type { Centre } from '../director/scene.ts';
import { t } from '../platform/language.ts';
import { Picture } from '../ui/Picture.tsx';

interface Props {
  readonly centre: Centre;
  readonly mover: Rabbit;
}

/** The one thing that is happening now, shown large in the carrot bed. */
export function Middle({ centre, mover }: Props): JSX.Element | null {
  switch (centre.kind) {
    case 'empty':
      return null;
    case 'rabbit':
      return (
        <div key={centre.rabbit} class="show show-rabbit">
          <Picture art={RABBIT_ART[centre.rabbit]} />
        </div>
      );
    case 'dice':
      return <Dice key="dice" {...centre} colour={COATS[mover].fur} />;
    case 'motif':
      return (
        <div key={centre.motif} class="show show-motif">
          <Picture art={cardArt(centre.motif, true)} class="large" />
          {centre.seeking && (
            <span class="sought">
              <Picture art={cardArt(centre.motif, false)} />
              <Picture art={lens} class="lens" />
            </span>
          )}
          <b>{t('motif', { motif: centre.motif })}</b>
        </div>
      );
    case 'again':
      return (
        <div key="again" class="show show-again">
          <Friends rabbits={centre.rabbits} />
          <AgainSign />
        </div>
      );
    default:
      return (
        <div key={centre.kind + centre.rabbit} class={`show show-${centre.kind}`}>
          {centre.kind === 'lucky' && <Picture art={star} class="burst" />}
          <Picture art={RABBIT_ART[centre.rabbit]} class="winner" />
          <Picture art={CARROT} class="prize" />
        </div>
      );
  }
}

export function Friends({ rabbits }: { readonly rabbits: readonly Rabbit[] }): JSX.Element {
  return (
    <span class="friends">
      <Picture art={RABBIT_ART[rabbits[0]]} />
      <Picture art={heart} class="heart" />
      <Picture art={RABBIT_ART[rabbits[1]]} />
    </span>
  );
}

export function AgainSign(): JSX.Element {
  return (
    <span class="again-sign">
      <Picture art={AROUND} class="arrow" />
      <Picture art={dieArt(3)} class="die" />
    </span>
  );
}

interface DiceProps {
  readonly dice: readonly number[];
  readonly counted: number;
  readonly colour: string;
}

function Dice({ dice, counted, colour }: DiceProps): JSX.Element {
  const sum = dice.reduce((a, b) => a + b);
  return (
    <div class="show show-dice" data-dice={dice.join('+')}>
      <span class="roll">
        {dice.map((pips, i) => (
          <span class="tumbler" key={i}>
            <Picture art={dieArt(pips, counted - (i === 0 ? 0 : dice[0]), colour)} />
          </span>
        ))}
      </span>
      <span class="sum">
        {dice.length > 1 && <span class="terms">{dice.join(' + ')} =</span>}
        <span class="numeral">{sum}</span>
      </span>
    </div>
  );
}
