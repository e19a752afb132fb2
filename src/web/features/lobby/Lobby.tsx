import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { house, robot } from '../../../art/icons.generated.ts';
import { child } from '../../../art/later-icons.generated.ts';
import { PLAY } from '../../../art/signs.ts';
import type { RoomSnapshot, SeatSnapshot } from '../../../protocol/index.ts';
import { MIN_PLAYERS, RABBITS, type GameKind, type Rabbit } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import { chooseGame } from '../../session/chosen-game.ts';
import type { RoomLink } from '../../session/online/index.ts';
import { accepted } from '../../session/online/online-game.ts';
import { botArt } from '../../ui/bot-art.ts';
import { Button, RoundButton } from '../../ui/buttons.tsx';
import { Field } from '../../ui/Field.tsx';
import { GameChoice } from '../../ui/GameChoice.tsx';
import { Garden } from '../../ui/Garden.tsx';
import { Invitation } from './Invitation.tsx';
import { LobbySeat } from './LobbySeat.tsx';
import { statusOf } from './People.tsx';
import './seats.css';
import { SeatTile } from './SeatTile.tsx';

interface Props {
  readonly link: RoomLink;
  readonly snapshot: RoomSnapshot;
  readonly prompt: ComponentChildren;
  readonly onClose: () => void;
}

/** Where the table gathers. Nobody has to type anything. */
export function Lobby({ link, snapshot, prompt, onClose }: Props): JSX.Element {
  const { seats, isHost } = snapshot;
  const [picked, setPicked] = useState<Rabbit>();
  const [name, setName] = useState('');
  const [editing, setEditing] = useState<Rabbit | null>(null);
  const seatOf = (rabbit: Rabbit): SeatSnapshot | undefined =>
    seats.find((seat) => seat.rabbit === rabbit);
  const free = RABBITS.filter((rabbit) => !seatOf(rabbit));
  const seated = seats.some(({ mine }) => mine);
  const wish = free.find((rabbit) => rabbit === picked);
  const joining = seated ? undefined : (wish ?? free.at(0));

  function tile(rabbit: Rabbit): JSX.Element {
    const seat = seatOf(rabbit);
    const editable = isHost || (seat ? seat.mine : seated);
    return (
      <SeatTile
        key={rabbit}
        rabbit={rabbit}
        name={seat?.name}
        status={seat ? statusOf(seat) : t('room-status-free')}
        sign={seat && (seat.bot ? botArt(seat.bot) : child)}
        empty={!seat && rabbit !== joining}
        pressed={seat || editable ? undefined : rabbit === joining}
        onClick={editable ? () => setEditing(rabbit) : seat ? undefined : () => setPicked(rabbit)}
      >
        {seat && !seat.bot && (
          <span class="presence" data-connected={seat.connected || undefined} />
        )}
      </SeatTile>
    );
  }

  return (
    <main class="lobby">
      <Garden />
      <header>
        <RoundButton art={house} label={t('home-go')} onClick={onClose} />
        <h1 aria-live="polite">{headline(snapshot)}</h1>
      </header>
      {prompt}
      <div class="set-up">
        <div class="seats">{RABBITS.map(tile)}</div>
        <RoomGame link={link} snapshot={snapshot} />
        {joining && (
          <>
            <Field label={t('peg-name')} value={name} onChange={setName} />
            {/* Without a wish the server picks, so two guests who join at once both get a rabbit. */}
            <Button
              class="primary"
              art={PLAY}
              label={t('room-join')}
              onClick={() => void accepted(link.take(wish, name.trim() || undefined))}
            />
          </>
        )}
        {seated && free.length > 0 && (
          <div class="additions">
            <Button
              art={child}
              label={t('room-add-child')}
              onClick={() => void accepted(link.take(free[0]))}
            />
            {isHost && (
              <Button
                art={robot}
                label={t('room-add-computer')}
                onClick={() => void accepted(link.addComputer(free[0]))}
              />
            )}
          </div>
        )}
        {isHost && (
          <Button
            class="primary"
            art={PLAY}
            label={t('room-start')}
            disabled={seats.length < MIN_PLAYERS}
            onClick={() => void accepted(link.start())}
          />
        )}
      </div>
      <Invitation snapshot={snapshot} />
      {editing && (
        <LobbySeat
          link={link}
          rabbit={editing}
          seat={seatOf(editing)}
          isHost={isHost}
          onClose={() => setEditing(null)}
        />
      )}
    </main>
  );
}

/** Which game comes next. The host chooses, and the others see it. */
export function RoomGame({ link, snapshot }: Pick<Props, 'link' | 'snapshot'>): JSX.Element {
  function choose(kind: GameKind): void {
    chooseGame(kind);
    void accepted(link.choose(kind));
  }
  return (
    <GameChoice value={snapshot.kind ?? 'whole'} onChange={snapshot.isHost ? choose : undefined} />
  );
}

function headline({ isHost, seats }: RoomSnapshot): string {
  if (isHost) return t('room-invite');
  if (seats.some(({ mine }) => mine)) return t('room-wait-for-host');
  return seats.length < RABBITS.length ? t('room-pick') : t('room-full');
}
