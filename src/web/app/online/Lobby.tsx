import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { child, house, robot } from '../../../art/icons.generated.ts';
import { PLAY } from '../../../art/signs.ts';
import type { RoomSnapshot, SeatSnapshot } from '../../../protocol/index.ts';
import { MIN_PLAYERS, RABBITS, type Rabbit } from '../../../rules/index.ts';
import type { Text } from '../../../text/text.ts';
import { useText } from '../language.ts';
import { botArt } from '../screens/bot-art.ts';
import { NameField } from '../screens/SeatDialog.tsx';
import { SeatTile } from '../screens/SeatTile.tsx';
import { Button, RoundButton } from '../ui/buttons.tsx';
import { Invitation } from './Invitation.tsx';
import type { RoomLink } from './link/index.ts';
import { LobbySeat } from './LobbySeat.tsx';
import { accepted } from './refusals.ts';
import { statusOf } from './status.ts';

interface Props {
  readonly link: RoomLink;
  readonly snapshot: RoomSnapshot;
  readonly prompt: ComponentChildren;
  readonly onClose: () => void;
}

/** Where the table gathers. Nobody has to type anything. */
export function Lobby({ link, snapshot, prompt, onClose }: Props): JSX.Element {
  const text = useText();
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
        status={seat ? statusOf(seat, text) : text.online.status.free}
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
      <header>
        <RoundButton art={house} label={text.menu.home} onClick={onClose} />
        <h1 aria-live="polite">{headline(snapshot, text)}</h1>
      </header>
      {prompt}
      <div class="set-up">
        <div class="seats">{RABBITS.map(tile)}</div>
        {joining && (
          <>
            <NameField value={name} onChange={setName} />
            {/* Without a wish the server picks, so two guests who join at once both get a rabbit. */}
            <Button
              class="primary"
              art={PLAY}
              label={text.online.join}
              onClick={() => void accepted(link.take(wish, name.trim() || undefined))}
            />
          </>
        )}
        {seated && free.length > 0 && (
          <div class="additions">
            <Button
              art={child}
              label={text.online.addChild}
              onClick={() => void accepted(link.take(free[0]))}
            />
            {isHost && (
              <Button
                art={robot}
                label={text.online.addComputer}
                onClick={() => void accepted(link.addComputer(free[0]))}
              />
            )}
          </div>
        )}
        {isHost && (
          <Button
            class="primary"
            art={PLAY}
            label={text.online.start}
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

function headline({ isHost, seats }: RoomSnapshot, { online }: Text): string {
  if (isHost) return online.invite;
  if (seats.some(({ mine }) => mine)) return online.waitForHost;
  return seats.length < RABBITS.length ? online.pick : online.full;
}
