import type { JSX } from 'preact';
import { gardenerArt } from '../../../art/gardener.ts';
import { CARROT } from '../../../art/pieces.ts';
import { rulesOf, sumOf } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import type { Game } from '../../session/game.ts';
import { coatStyle, Picture } from '../../ui/Picture.tsx';
import { Rabbit } from '../../ui/Rabbit.tsx';
import type { Extras } from './extras.ts';

interface Props extends Pick<Extras, 'signs'> {
  readonly game: Game;
  readonly laid: readonly number[];
  readonly counted: boolean;
}

/** The picnic of a game together: one row for all. If the gardener came first, they scamper off from him. */
export function Feast({ game, laid, counted, signs }: Props): JSX.Element {
  const { view, seats } = game;
  const won = view.winners.length > 0;
  const places = rulesOf(view).carrots;
  const total = sumOf(laid);
  return (
    <div
      class="results feast"
      role="img"
      aria-label={t('board-hamper', { n: total, left: places - total })}
      data-counted={counted || undefined}
      data-chased={!won || undefined}
      style={{ ...coatStyle(seats[0].rabbit), '--columns': Math.max(6, places), '--rows': 2 }}
    >
      <div class="company">
        <Picture art={gardenerArt(true)} class="waving" />
        {seats.map(({ rabbit }, player) => (
          <span key={rabbit} class="guest" style={{ '--i': player }}>
            <Rabbit
              rabbit={rabbit}
              pose={
                !won && total === 0 && !counted
                  ? 'leap'
                  : counted && player % 2 && total > 0
                    ? 'munch'
                    : 'cheer'
              }
              lively={counted}
            >
              {signs?.(rabbit)}
            </Rabbit>
          </span>
        ))}
      </div>
      <div class="spread">
        <span class="row">
          {Array.from({ length: total }, (_, i) => (
            <span key={i}>
              <Picture art={CARROT} />
            </span>
          ))}
        </span>
        <span class="total" translate={false}>
          <span class="numeral">{total}</span>
        </span>
      </div>
    </div>
  );
}
