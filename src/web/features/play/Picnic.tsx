import type { JSX } from 'preact';
import { crown, heart } from '../../../art/icons.generated.ts';
import { CARROT } from '../../../art/pieces.ts';
import type { Pose } from '../../../art/poses.ts';
import { portraitArt } from '../../../art/rabbits.ts';
import { SPARKLE } from '../../../art/signs.ts';
import { isTogether } from '../../../rules/index.ts';
import { Answers } from '../../board/Answers.tsx';
import type { Director } from '../../director/director.ts';
import type { Showing } from '../../director/stage.ts';
import { labelOf, t } from '../../platform/language.ts';
import type { Game } from '../../session/game.ts';
import { coatStyle, Picture } from '../../ui/Picture.tsx';
import { Rabbit } from '../../ui/Rabbit.tsx';
import { EndButtons } from './EndButtons.tsx';
import { Feast } from './Feast.tsx';
import type { Extras } from './extras.ts';
import './picnic.css';

interface Props extends Extras {
  readonly game: Game;
  readonly showing: Showing;
  readonly laid: readonly number[];
  readonly director: Director;
}

/** A short row is not blown up to fill the blanket. */
const LEAST_COLUMNS = 6;

/** The end of a game, and the ways on from it. */
export function Picnic(props: Props): JSX.Element {
  const { game, showing, director, laid, tools, signs } = props;
  const { task } = showing;
  const counted = task?.kind === 'end';
  const { centre } = showing.scene;
  return (
    <>
      {isTogether(game.view) ? <Feast {...{ game, laid, counted, signs }} /> : <Rows {...props} />}
      {counted && <EndButtons {...{ game, director }} />}
      {centre.kind === 'more' && (
        <div class="end-question" style={coatStyle(game.seats[showing.scene.turn ?? 0].rabbit)}>
          <Answers
            task={task?.kind === 'number' ? task : undefined}
            onAnswer={(n) => director.asker.answer(n)}
          />
        </div>
      )}
      {tools && <div class="tools">{tools}</div>}
    </>
  );
}

/** The carrots in rows, one under the other, so that a child sees who has more. */
function Rows({ game, showing, laid, signs }: Props): JSX.Element {
  const { task } = showing;
  const { carrots, centre } = showing.scene;
  const compared = centre.kind === 'more' ? centre : undefined;
  const counted = task?.kind === 'end';
  const winners = counted ? game.view.winners : [];
  /** The winners' rows stand out by what they have beyond this. */
  const nextBest = Math.max(0, ...carrots.filter((_, player) => !winners.includes(player)));
  const poseOf = (player: number): Pose => {
    if (counted) return winners.includes(player) ? 'cheer' : 'munch';
    return laid[player] > 0 ? 'wave' : 'sit';
  };
  return (
    <ul
      class="results"
      aria-label={t('end-title')}
      data-counted={counted || undefined}
      style={{ '--columns': Math.max(LEAST_COLUMNS, ...carrots), '--rows': carrots.length }}
    >
      {game.seats.map((seat, player) => {
        const wins = winners.includes(player);
        /** Which of the extra carrots this is, once it has been counted. */
        const extra = (i: number): number | undefined => {
          const n = i + 1 - carrots[compared?.fewer ?? player];
          return player === compared?.more && n > 0 && n <= compared.counted ? n : undefined;
        };
        return (
          <li
            key={seat.rabbit}
            style={{ ...coatStyle(seat.rabbit), '--i': player }}
            data-winner={wins || undefined}
            data-aside={
              (compared && player !== compared.more && player !== compared.fewer) || undefined
            }
          >
            <span class="guest">
              <Rabbit rabbit={seat.rabbit} pose={poseOf(player)} lively={counted}>
                {wins && <Picture art={crown} class="crown" />}
                {signs?.(seat.rabbit)}
              </Rabbit>
              <bdi class="name">{labelOf(seat)}</bdi>
            </span>
            <span class="row">
              {Array.from({ length: laid[player] }, (_, i) => (
                <span key={i} data-more={(wins && i >= nextBest) || extra(i)} data-extra={extra(i)}>
                  <Picture art={CARROT} />
                </span>
              ))}
            </span>
            {counted && carrots[player] === 0 && (
              <span class="shared" style={{ '--from': winners[0] - player }}>
                <Picture art={portraitArt(game.seats[winners[0]].rabbit, 'greet')} />
                <Picture art={heart} />
                <Picture art={CARROT} />
              </span>
            )}
            <span class="total" aria-hidden="true" translate={false}>
              <span class="numeral">{laid[player]}</span>
              {wins && <Picture art={SPARKLE} />}
            </span>
            {(counted || compared) && (
              <span class="unseen">
                {t(wins ? 'end-winner' : 'end-score', { n: carrots[player] })}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
