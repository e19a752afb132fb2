import type { JSX } from 'preact';
import type { Reply, RoomSnapshot, SeatSnapshot } from '../../../protocol/index.ts';
import type { Text } from '../../../text/text.ts';
import { nameOf } from '../game/game.ts';
import { useText } from '../language.ts';
import { Button } from '../ui/buttons.tsx';
import type { Connection, RoomLink } from './link/index.ts';
import { accepted } from './refusals.ts';

interface Props {
  readonly link: RoomLink;
  readonly snapshot: RoomSnapshot;
  readonly connection: Connection;
}

type Prompt = readonly [message: string, ...actions: (readonly [string, () => Promise<Reply>])[]];

/** The most pressing thing about the table, with what can be done about it. */
function promptOf({ link, snapshot, connection }: Props, text: Text): Prompt | undefined {
  const words = text.online;
  if (connection.state !== 'connected')
    return [connection.code ? text.refusals[connection.code] : words.reconnecting];
  const { seats, isHost, view, status } = snapshot;
  const who = (seat: SeatSnapshot): string => nameOf(seat, text);

  const wanted = seats.find(({ askedBy }) => askedBy === 'me' || (isHost && askedBy));
  if (wanted) {
    const decline = [words.decline, () => link.decline(wanted.rabbit)] as const;
    if (!isHost) return [words.asked(who(wanted)), decline];
    return [words.asks(who(wanted)), [words.give, () => link.give(wanted.rabbit)], decline];
  }
  if (status !== 'playing') return undefined;

  const lent = seats.find(({ mine, standIn }) => mine && standIn);
  if (lent) return [words.standIn(who(lent)), [words.takeBack, () => link.takeBack(lent.rabbit)]];

  if (!seats.some(({ mine }) => mine)) {
    const away = seats.filter(({ connected }) => !connected);
    // Of several, the menu lets a newcomer choose.
    return away.length === 1
      ? [words.away(who(away[0])), [words.ask, () => link.ask(away[0].rabbit)]]
      : undefined;
  }
  const awaited = seats.find(
    (seat, player) => player === view?.turn && !seat.connected && !seat.standIn,
  );
  return (
    awaited && [words.away(who(awaited)), [words.handOver, () => link.handOver(awaited.rabbit)]]
  );
}

export function RoomPrompt(props: Props): JSX.Element {
  const [message, ...actions] = promptOf(props, useText()) ?? [];
  return (
    <div class="room-prompt" role="status">
      {message && <p>{message}</p>}
      {actions.map(([label, request]) => (
        <Button key={label} label={label} onClick={() => void accepted(request())} />
      ))}
    </div>
  );
}
