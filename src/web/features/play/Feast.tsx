import type { JSX } from 'preact';
import { gardenerArt } from '../../../art/gardener.ts';
import { heart, star } from '../../../art/icons.ts';
import type { Pose } from '../../../art/poses.ts';
import { rulesOf, sumOf } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import type { Game } from '../../session/game.ts';
import { playersIn } from '../../session/pupils.ts';
import { Picture } from '../../ui/Picture.tsx';
import { Rabbit } from '../../ui/Rabbit.tsx';
import { Blanket } from './Blanket.tsx';
import type { Extras } from './extras.ts';
import './feast.css';
import { Plate } from './Plate.tsx';

interface Props extends Pick<Extras, 'signs'> {
  readonly game: Game;
  readonly laid: readonly number[];
  readonly counted: boolean;
}

const STARS = 7;

/**
 * The picnic of a game together, with one plate for all. A win is a party under stars. If the gardener
 * came first, he waves from afar, and the rabbits share what they have in the evening sun.
 */
export function Feast({ game, laid, counted, signs }: Props): JSX.Element {
  const { view, seats } = game;
  const won = view.winners.length > 0;
  const places = rulesOf(view).carrots;
  const total = sumOf(laid);
  const players = playersIn(game);
  function poseOf(player: number): Pose {
    if (won) return counted && player % 2 ? 'munch' : 'cheer';
    if (total > 0) return counted ? 'munch' : 'sit';
    return counted ? 'hug' : 'leap';
  }
  return (
    <Blanket columns={places} rows={2} counted={counted} outcome={won ? 'won' : 'lost'}>
      <div role="img" aria-label={t('board-hamper', { n: total, left: places - total })}>
        <div class="company">
          {seats.map(({ rabbit, hat }, player) => (
            <span key={rabbit} class="guest" style={{ '--i': player }}>
              <Rabbit
                rabbit={rabbit}
                pose={poseOf(player)}
                hat={players[player]?.hat ?? hat}
                lively={counted}
              >
                {signs?.(rabbit)}
              </Rabbit>
            </span>
          ))}
          <Picture art={gardenerArt(true)} class="waving" />
          {counted && !won && <Picture art={heart} class="fond" />}
        </div>
        <div class="spread">
          <Plate count={total} />
          <span class="total" translate={false}>
            <span class="numeral">{total}</span>
          </span>
        </div>
        {counted && won && (
          <div class="stars">
            {Array.from({ length: STARS }, (_, i) => (
              <Picture key={i} art={star} />
            ))}
          </div>
        )}
      </div>
    </Blanket>
  );
}
