import type { ComponentChildren, JSX } from 'preact';
import { CARROT, CARROT_TIP } from '../../art/pieces.ts';
import { RABBIT_ART } from '../../art/rabbits.ts';
import { TURN } from '../../art/signs.ts';
import type { Rabbit } from '../../rules/index.ts';
import type { Scene } from '../director/scene.ts';
import { t } from '../platform/language.ts';
import { coatStyle, Picture } from '../ui/Picture.tsx';
import './board.css';
import { Card } from './Card.tsx';
import { inwards, rabbitTransform, transformTo } from './layout.ts';
import './middle.css';
import { Middle } from './Middle.tsx';
import { Pawn } from './Pawn.tsx';
import { StepButton } from './StepButton.tsx';

/** A card that can be tapped now. The board knows no rules: it is handed these. */
export interface Target {
  readonly card: number;
  readonly label: string;
  /** `plain` gives nothing away; `decoy` is plain and also left out of keyboard play. */
  readonly look: 'plain' | 'decoy' | 'landing' | 'turn' | 'wiggle';
  readonly pointed: boolean;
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
  readonly targets?: readonly Target[];
  readonly guides?: Guides;
  readonly armed?: boolean;
  /** Takes the place of the scene's centre. */
  readonly middle?: ComponentChildren;
  /** Lies over the carrot pile. */
  readonly banner?: ComponentChildren;
}

export function Board(props: Props): JSX.Element {
  const { scene, rabbits, targets = [], guides } = props;
  const { faces, flipped, positions, goal, centre } = scene;
  const mover = rabbits[scene.turn ?? 0];
  const pile = scene.carrots.reduce((left, taken) => left - taken, faces.length - 1);
  const on = (card: number): Rabbit[] => rabbits.filter((_, player) => positions[player] === card);

  return (
    <div class="board" role="group" aria-label={t('board-label')} style={coatStyle(mover)}>
      <div class="bed">
        <div
          class="pile"
          role="img"
          aria-label={t('board-pile', { n: pile })}
          data-covered={props.banner ? true : undefined}
        >
          {Array.from({ length: pile }, (_, i) => (
            <Picture key={i} art={CARROT} />
          ))}
        </div>
        {props.banner && <div class="banner">{props.banner}</div>}
        <div class="middle">{props.middle ?? <Middle centre={centre} mover={mover} />}</div>
      </div>

      {faces.map((motif, card) => (
        <Card
          key={card}
          card={card}
          motif={motif}
          turned={flipped.includes(card)}
          label={[
            t('motif', { motif }),
            t(flipped.includes(card) ? 'board-orange' : 'board-yellow'),
            ...(card === goal ? [t('board-carrot')] : []),
            ...on(card).map((rabbit) => t('board-rabbit', { rabbit })),
          ].join(', ')}
          look={targets.find((target) => target.card === card)?.look ?? 'plain'}
        />
      ))}

      <div class="pieces" aria-hidden="true">
        {guides?.ghosts.map((card) => {
          const others = on(card).length;
          return (
            <div
              key={`ghost${card}`}
              class="cell ghost"
              style={{ transform: rabbitTransform(card, others, others + 1, false) }}
            >
              <Picture art={RABBIT_ART[mover]} />
            </div>
          );
        })}
        {rabbits.map((rabbit, player) => {
          const card = positions[player];
          if (card === null) return null;
          const crowd = on(card).length + Number(guides?.ghosts.includes(card) ?? false);
          return (
            <Pawn
              key={rabbit}
              rabbit={rabbit}
              card={card}
              transform={rabbitTransform(
                card,
                on(card).indexOf(rabbit),
                crowd,
                centre.kind === 'motif',
              )}
              active={player === scene.turn}
              count={player === scene.turn ? scene.count : 0}
              hopTime={props.hopTime}
            />
          );
        })}
        <Tip goal={goal} />
        {guides?.trails.flatMap((trail) =>
          trail.map((card, i) => {
            const { x, y } = inwards(card);
            return (
              <div
                key={`number${card}`}
                class="cell number"
                style={{ transform: transformTo(card, x * 0.44, y * 0.44), '--order': i }}
              >
                <span class="numeral">{i + 1}</span>
              </div>
            );
          }),
        )}
      </div>

      <div class="targets">
        {targets.map(({ card, label, look, pointed, onTap }) => (
          <StepButton
            key={card}
            class="cell target"
            style={{ transform: transformTo(card) }}
            label={label}
            armed={props.armed ?? false}
            pointed={pointed}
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

/** Without a goal the tip waits unseen in the middle, and flies to the twin from there. */
function Tip({ goal }: { readonly goal: number | null }): JSX.Element {
  // On the left of the board it takes the left corner, since the numerals take the right.
  const x = goal !== null && inwards(goal).x === 1 ? -0.26 : 0.3;
  const transform = goal === null ? transformTo(0, 2, 2, 0) : transformTo(goal, x, -0.26, 0.62);
  return (
    <div class="cell tip" data-card={goal} style={{ transform }}>
      <div class="bobber">
        <Picture art={CARROT_TIP} />
      </div>
    </div>
  );
}
