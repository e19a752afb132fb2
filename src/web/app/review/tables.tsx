import type { JSX } from 'preact';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import type { Player } from '../../../record/record.ts';
import type { PlayerReview, Review } from '../../../review/index.ts';
import { Picture } from '../../board/Picture.tsx';
import { labelOf, nameOf } from '../game/game.ts';
import { useText } from '../language.ts';
import { change, decimal, percent } from './numbers.ts';

interface Props {
  readonly review: Review;
  readonly players: readonly Player[];
}

type Row = readonly [heading: string, cell: (player: PlayerReview) => string];

/** A column for each player. */
function ByPlayer({
  review,
  players,
  corner,
  rows,
}: Props & { corner?: string; rows: readonly Row[] }): JSX.Element {
  const text = useText();
  return (
    <table>
      <thead>
        <tr>
          <td>{corner}</td>
          {players.map((player) => (
            <th key={player.rabbit} scope="col">
              <Picture art={RABBIT_ART[player.rabbit]} />
              <bdi>{labelOf(player, text)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, cell]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {review.players.map((player, i) => (
              <td key={i}>{cell(player)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LuckAndSkill(props: Props): JSX.Element {
  const words = useText().review;
  const rows: Row[] = [
    [words.start, ({ start }) => percent(start)],
    [words.luck, ({ luck }) => change(luck)],
    [words.skill, ({ skill }) => change(skill)],
    [words.result, ({ end }) => percent(end)],
    [words.givenAway, ({ givenAway }) => percent(givenAway)],
  ];
  return (
    <section class="split">
      <h3>{words.split}</h3>
      <ByPlayer {...props} rows={rows} />
      <p class="small">{words.explained}</p>
    </section>
  );
}

export function TurningPoints({
  review,
  players,
  onPick,
}: Props & { onPick: (action: number) => void }): JSX.Element {
  const text = useText();
  return (
    <section>
      <h3>{text.review.turningPoints}</h3>
      <ul class="points">
        {review.turningPoints.map(({ action, kind, player, size, better }) => (
          <li key={`${action}${kind}`}>
            <button type="button" class="button" onClick={() => onPick(action)}>
              <Picture art={RABBIT_ART[players[player].rabbit]} />
              <span>
                {action + 1}. {text.review.point[kind](nameOf(players[player], text))}.{' '}
                {better && text.review.better(better)}
              </span>
              <b>{change(size)}</b>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function DiceTables(props: Props): JSX.Element {
  const words = useText().review;
  const rows = (kind: 'pips' | 'sums'): Row[] =>
    props.review.players[0].dice[kind].map(({ value }, i) => [
      String(value),
      ({ dice }) => `${dice[kind][i].count} (${decimal(dice[kind][i].expected)})`,
    ]);
  return (
    <section>
      <h3>{words.dice}</h3>
      <p class="small">{words.tallies}</p>
      <ByPlayer {...props} corner={words.pips} rows={rows('pips')} />
      <ByPlayer {...props} corner={words.sums} rows={rows('sums')} />
    </section>
  );
}
