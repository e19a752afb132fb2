import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { TICK } from '../../../art/signs.ts';
import type { Rabbit as Colour } from '../../../rules/index.ts';
import { line } from '../../../text/line.ts';
import { shown, t } from '../../platform/language.ts';
import type { Child } from '../../profile/child.ts';
import { childById } from '../../profile/children.ts';
import { setGift } from '../../profile/games.ts';
import { RoundButton } from '../../ui/buttons.tsx';
import { audio } from '../../session/audio.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Scenery } from '../../ui/scenery/Scenery.tsx';
import { poke } from '../../ui/scenery/pokes.ts';
import { useFidgets } from '../../ui/scenery/fidgets.ts';
import { nameOf, Avatar } from '../../ui/Avatar.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Rabbit } from '../../ui/Rabbit.tsx';
import './garden.css';
import { freeSpot, lookOf, offered } from './gifts.ts';
import { Lawn } from './Lawn.tsx';

export interface Visitor {
  readonly id: string;
  readonly rabbit: Colour;
}

interface Props {
  /** The children whose gardens are on show, of whom there is at least one. */
  readonly owners: readonly Visitor[];
  readonly onClose: () => void;
}

/** Whose garden is open, and the game whose gift they are choosing. */
interface Visit {
  readonly owner: Visitor;
  readonly choosing?: string;
}

function visit(owner: Visitor): Visit {
  return { owner, choosing: childById(owner.id)?.games.find(({ gift }) => gift === null)?.id };
}

/** The children's own gardens. Each child to whom a gift is owed chooses and places it in turn. */
export function GardenDialog({ owners, onClose }: Props): JSX.Element | null {
  const nextOwed = (): Visit | undefined => owners.map(visit).find(({ choosing }) => choosing);
  const [{ owner, choosing }, setVisit] = useState(() => nextOwed() ?? visit(owners[0]));
  const child = childById(owner.id);
  if (!child) return null;

  function finish(): void {
    const next = nextOwed();
    if (next) setVisit(next);
    else onClose();
  }
  return (
    <Dialog
      title={t('garden-title', { who: { ...owner, name: child.name } })}
      class="own-garden"
      onClose={onClose}
    >
      <Scenery />
      <div class="owners">
        {owners.map((each) => {
          const other = childById(each.id);
          return (
            other && (
              <button
                key={each.id}
                type="button"
                aria-label={nameOf(other)}
                aria-pressed={each.id === owner.id}
                onClick={() => setVisit(visit(each))}
              >
                <Avatar of={other} />
              </button>
            )
          );
        })}
      </div>
      <OwnGarden
        key={`${owner.id} ${choosing}`}
        {...{ child, choosing }}
        rabbit={owner.rabbit}
        onDone={finish}
      />
    </Dialog>
  );
}

interface OwnProps {
  readonly child: Child;
  readonly rabbit: Colour;
  readonly choosing: string | undefined;
  readonly onDone: () => void;
}

function OwnGarden({ child, rabbit, choosing, onDone }: OwnProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [inHand, setInHand] = useState(choosing);
  const gifts = child.games.flatMap(({ id, gift }) => (gift ? [{ id, ...gift }] : []));
  const chosen = gifts.find(({ id }) => id === choosing);
  const who = { rabbit, name: child.name };
  const idle = line(gifts.length > 0 ? 'garden-welcome' : 'garden-empty');
  const prompt = !choosing
    ? idle
    : chosen
      ? line('garden-place', { kind: chosen.kind })
      : line('garden-choose', { who });
  useFidgets(root);
  useEffect(() => audio.speak([prompt], true), [chosen?.kind]);
  useEffect(() => audio.hush, []);

  // Stored at the first tap, and changed by the next for as long as the three are on show.
  function choose(id: string, kind: string): void {
    const { x, y } = chosen ?? freeSpot(gifts);
    setGift(child.id, id, { kind, x, y });
    setInHand(id);
    audio.play('lucky');
  }
  return (
    <div class="visit" ref={root}>
      <div class="own-burrow" onPointerDown={({ target }) => poke(target)}>
        <Rabbit rabbit={rabbit} pose={chosen ? 'cheer' : 'wave'} lively />
      </div>
      <Lawn
        gifts={gifts}
        inHand={inHand}
        onTake={setInHand}
        onMove={({ id, kind }, { x, y }) => {
          setGift(child.id, id, { kind, x, y });
          audio.play('hop');
        }}
      />
      <div class="tray">
        <p role="status">{shown(prompt)}</p>
        {choosing && (
          <div class="offer">
            {offered(child, choosing).map((kind) => (
              <button
                key={kind}
                type="button"
                aria-label={t('garden-take', { kind })}
                aria-pressed={kind === chosen?.kind}
                onClick={() => choose(choosing, kind)}
              >
                <Picture art={lookOf(kind).art} />
              </button>
            ))}
            <RoundButton
              class="keep"
              art={TICK}
              label={t('done')}
              disabled={!chosen}
              onClick={onDone}
            />
          </div>
        )}
      </div>
    </div>
  );
}
