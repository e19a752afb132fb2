import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CARROT } from '../../art/pieces.ts';
import { rabbitArt } from '../../art/rabbits.ts';
import { RAYS, SPARKLE, TURN } from '../../art/signs.ts';
import type { Rabbit } from '../../rules/index.ts';
import type { Scene } from '../director/scene.ts';
import { t } from '../platform/language.ts';
import { life } from '../ui/Garden.tsx';
import { coatStyle, Picture } from '../ui/Picture.tsx';
import { Bed } from './Bed.tsx';
import './board.css';
import { Card } from './Card.tsx';
import { inwards, rabbitTransform, transformTo } from './layout.ts';
import { Pawn } from './Pawn.tsx';
import './pieces.css';
import { poseOf } from './poses.ts';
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

/** Help drawn on the cards in guided play. Each trail is numbered from 1. */
export interface Guides {
  readonly trails: readonly (readonly number[])[];
  readonly ghosts: readonly number[];
}

interface Props {
  readonly scene: Scene;
  readonly rabbits: readonly Rabbit[];
  /** Milliseconds for one hop. */
  readonly hopTime: number;
  readonly shrugging?: number;
  readonly targets?: readonly Target[];
  readonly guides?: Guides;
  readonly armed?: boolean;
  /** Lies over the carrot bed. */
  readonly banner?: ComponentChildren;
}

export function Board(props: Props): JSX.Element {
  const { scene, rabbits, targets = [], guides } = props;
  const { faces, flipped, positions, goal, centre, turn, count } = scene;
  const mover = rabbits[turn ?? 0];
  const size = faces.length - 1;
  const on = (card: number): Rabbit[] => rabbits.filter((_, player) => positions[player] === card);
  const board = useRef<HTMLDivElement>(null);
  const found = centre.kind === 'motif' && centre.twin === 'found';
  useLayoutEffect(() => {
    if (found && props.hopTime > 0)
      life.peek()?.reply(board.current?.querySelector('[data-goal] .face'));
  }, [found]);

  return (
    <div
      class="board"
      role="group"
      aria-label={t('board-label')}
      style={coatStyle(mover)}
      ref={board}
    >
      {goal !== null && (
        <div class="cell rays" style={{ transform: transformTo(goal) }}>
          <Picture art={RAYS} />
        </div>
      )}
      <div class="inside">
        <div class="bed">
          <Bed size={size} left={scene.carrots.reduce((left, taken) => left - taken, size)} />
          {props.banner && <div class="banner">{props.banner}</div>}
        </div>
      </div>

      {faces.map((motif, card) => (
        <Card
          key={card}
          card={card}
          motif={motif}
          turned={flipped.includes(card)}
          isGoal={card === goal}
          rabbits={on(card)}
          look={targets.find((target) => target.card === card)?.look ?? 'plain'}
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

      <div class="guides" aria-hidden="true">
        {guides?.ghosts
          .filter((card) => on(card).length === 0)
          .map((card) => (
            <div key={`ghost${card}`} class="cell ghost" style={{ transform: transformTo(card) }}>
              <Picture art={rabbitArt(mover)} />
            </div>
          ))}
        {guides?.trails.flatMap((trail) =>
          trail.map((card, i) => <Numeral key={card} kind="number" card={card} n={i + 1} />),
        )}
        {count > 0 && (
          <Numeral key={`count${count}`} kind="count" card={positions[turn ?? 0] ?? 0} n={count} />
        )}
      </div>

      <div class="targets">
        {targets.map(({ card, label, look, pointed, next, onTap }) => (
          <StepButton
            key={card}
            class="cell target"
            style={{
              transform: transformTo(card),
              '--x': inwards(card).x,
              '--y': inwards(card).y,
              '--turn': pawTurn(card),
            }}
            label={label}
            armed={props.armed ?? false}
            pointed={pointed}
            next={next}
            skipped={look === 'decoy'}
            onTap={onTap}
          >
            {look === 'turn' && <Picture art={TURN} class="turn-sign" />}
          </StepButton>
        ))}
      </div>
    </div>
  );
}

/** The paw comes from inside the ring, so that it covers no card. */
function pawTurn(card: number): string {
  const { x, y } = inwards(card);
  return `${Math.atan2(-x, y)}rad`;
}

/** Always in the top left corner of its own card. */
function Numeral({ kind, card, n }: { kind: string; card: number; n: number }): JSX.Element {
  return (
    <div class={`cell ${kind}`} style={{ transform: transformTo(card) }}>
      <span class="numeral">{n}</span>
    </div>
  );
}

function Goal({ card }: { readonly card: number | null }): JSX.Element {
  if (card === null) return <div class="tip" />;
  return (
    <div class="cell tip" data-card={card} style={{ transform: transformTo(card) }}>
      <Picture art={CARROT} class="goal" />
      <Picture art={SPARKLE} class="sparkle" />
    </div>
  );
}
