import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GARDENER_FACE } from '../../art/gardener.ts';
import { CARROT } from '../../art/pieces.ts';
import { COATS, rabbitArt } from '../../art/rabbits.ts';
import { RAYS, SPARKLE } from '../../art/signs.ts';
import type { Rabbit, Rules } from '../../rules/index.ts';
import type { Scene } from '../director/scene.ts';
import { t } from '../platform/language.ts';
import { poke } from '../ui/scenery/pokes.ts';
import { memo } from '../ui/memo.tsx';
import { coatStyle, Picture } from '../ui/Picture.tsx';
import { Bed } from './Bed.tsx';
import './board.css';
import { Card } from './Card.tsx';
import { placeOf, rabbitTransform } from './layout.ts';
import { Pawn } from './Pawn.tsx';
import './pieces.css';
import { Plot } from './Plot.tsx';
import { poseOf } from './poses.ts';
import { Targets, type Target } from './Targets.tsx';

/** Help drawn on the cards in guided play. Each trail is numbered from 1. */
export interface Guides {
  readonly trails: readonly (readonly number[])[];
  readonly ghosts: readonly number[];
  /** The landings that would move the gardener. */
  readonly warnings: readonly number[];
}

interface Props {
  readonly scene: Scene;
  readonly rabbits: readonly Rabbit[];
  readonly rules: Rules;
  /** Milliseconds for one hop, and for a carrot's flight. */
  readonly hopTime: number;
  readonly flightTime?: number;
  readonly shrugging?: number;
  readonly targets?: readonly Target[];
  readonly guides?: Guides;
  readonly taken?: ReadonlySignal<unknown>;
  /** Lies over the carrot bed. */
  readonly banner?: ComponentChildren;
}

export function Board(props: Props): JSX.Element {
  const { scene, rabbits, targets = [], guides } = props;
  const { faces, flipped, positions, goal, centre, turn, count } = scene;
  const mover = rabbits[turn ?? 0];
  // Set only where it is used: on the board itself, each turn would restyle every picture.
  const coat = coatStyle(mover);
  const { carrots, stones } = props.rules;
  const taken = scene.carrots.reduce((all, each) => all + each);
  const on = (card: number): Rabbit[] => rabbits.filter((_, player) => positions[player] === card);
  const lookOf = (card: number): string =>
    targets.find((target) => target.card === card && target.look !== 'decoy')?.look ?? 'plain';
  const board = useRef<HTMLDivElement>(null);
  const found = centre.kind === 'motif' && centre.twin === 'found';
  useLayoutEffect(() => {
    if (found && props.hopTime > 0) poke(board.current?.querySelector('[data-goal] .face'));
  }, [found]);

  return (
    <div class="board" role="group" aria-label={t('board-label')} ref={board}>
      {goal !== null && (
        <div class="cell rays" style={placeOf(goal)}>
          <Picture art={RAYS} />
        </div>
      )}
      <div class="inside">
        {stones === undefined ? (
          <div class="bed">
            <Bed size={carrots} left={carrots - taken} />
          </div>
        ) : (
          <Plot
            {...{ carrots, taken, stones }}
            walked={scene.gardener ?? 0}
            stepTime={props.hopTime}
            flightTime={props.flightTime ?? 0}
          />
        )}
        {props.banner && (
          <div class="banner" style={coat}>
            {props.banner}
          </div>
        )}
      </div>

      {faces.map((motif, card) => (
        <Card
          key={card}
          card={card}
          motif={motif}
          turned={flipped.includes(card)}
          isGoal={card === goal}
          // A rabbit in mid-count is on no card yet.
          rabbits={on(card)
            .filter((rabbit) => count === 0 || rabbit !== mover)
            .join(' ')}
          look={lookOf(card)}
          ring={lookOf(card) === 'plain' ? undefined : COATS[mover].dark}
        />
      ))}

      <div class="pieces" aria-hidden="true">
        <Goal key={goal} card={goal} />
        {rabbits.map((rabbit, player) => {
          const card = positions[player];
          if (card === null) return null;
          const [place, crowd] = [on(card).indexOf(rabbit), on(card).length];
          const active = player === turn;
          const aside = centre.kind === 'motif' && !found;
          return (
            <Pawn
              key={rabbit}
              rabbit={rabbit}
              pose={poseOf(scene, player, props.shrugging)}
              card={card}
              transform={rabbitTransform(card, place, crowd, {
                active,
                aside,
                onGoal: card === goal,
              })}
              active={active}
              facesLeft={crowd > 1 && count === 0 ? place >= crowd / 2 : undefined}
              hopTime={props.hopTime}
            />
          );
        })}
      </div>

      <div class="guides" aria-hidden="true" style={coat}>
        {guides?.ghosts
          .filter((card) => on(card).length === 0)
          .map((card) => (
            <div
              key={`ghost${card}`}
              class={guides.warnings.includes(card) ? 'cell warning-sign' : 'cell ghost'}
              style={placeOf(card)}
            >
              <Picture art={guides.warnings.includes(card) ? GARDENER_FACE : rabbitArt(mover)} />
            </div>
          ))}
        {guides?.trails.flatMap((trail) =>
          trail.map((card, i) => <Numeral key={card} kind="number" card={card} n={i + 1} />),
        )}
        {count > 0 && (
          <Numeral key="count" kind="count" card={positions[turn ?? 0] ?? 0} n={count} />
        )}
      </div>

      <div style={coat}>{props.taken && <Targets targets={targets} taken={props.taken} />}</div>
    </div>
  );
}

/** Always in the top left corner of its own card. */
function Numeral({ kind, card, n }: { kind: string; card: number; n: number }): JSX.Element {
  return (
    <div class={`cell ${kind}`} style={placeOf(card)}>
      <span class="numeral">{n}</span>
    </div>
  );
}

const Goal = memo(({ card }: { readonly card: number | null }) => {
  if (card === null) return <div class="tip" />;
  return (
    <div class="cell tip" data-card={card} style={placeOf(card)}>
      <Picture art={CARROT} class="goal" />
      <Picture art={SPARKLE} class="sparkle" />
    </div>
  );
});
