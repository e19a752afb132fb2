import type { JSX } from 'preact';
import type { Reply, RoomSnapshot } from '../../../protocol/index.ts';
import { t } from '../../platform/language.ts';
import type { Connection, RoomLink } from '../../session/online/index.ts';
import { accepted } from '../../session/online/online-game.ts';
import { Button } from '../../ui/buttons.tsx';

interface Props {
  readonly link: RoomLink;
  readonly snapshot: RoomSnapshot;
  readonly connection: Connection;
}

type Prompt = readonly [message: string, ...actions: (readonly [string, () => Promise<Reply>])[]];

/** The most pressing thing about the table, with what can be done about it. */
function promptOf({ link, snapshot, connection }: Props): Prompt | undefined {
  if (connection.state !== 'connected')
    return [connection.code ? t(`refusal-${connection.code}`) : t('room-reconnecting')];
  const { seats, isHost, view, status } = snapshot;

  const wanted = seats.find(({ askedBy }) => askedBy === 'me' || (isHost && askedBy));
  if (wanted) {
    const decline = [t('room-decline'), () => link.decline(wanted.rabbit)] as const;
    if (!isHost) return [t('room-asked', { who: wanted }), decline];
    return [
      t('room-asks', { who: wanted }),
      [t('room-give'), () => link.give(wanted.rabbit)],
      decline,
    ];
  }
  if (status !== 'playing') return undefined;

  const lent = seats.find(({ mine, standIn }) => mine && standIn);
  if (lent)
    return [
      t('room-stand-in', { who: lent }),
      [t('room-reclaim'), () => link.reclaim(lent.rabbit)],
    ];

  if (!seats.some(({ mine }) => mine)) {
    const away = seats.filter(({ connected }) => !connected);
    // Of several, the menu lets a newcomer choose.
    return away.length === 1
      ? [t('room-away', { who: away[0] }), [t('room-ask'), () => link.ask(away[0].rabbit)]]
      : undefined;
  }
  const awaited = seats.find(
    (seat, player) => player === view?.turn && !seat.connected && !seat.standIn,
  );
  return (
    awaited && [
      t('room-away', { who: awaited }),
      [t('room-hand-over'), () => link.handOver(awaited.rabbit)],
    ]
  );
}

export function RoomPrompt(props: Props): JSX.Element {
  const [message, ...actions] = promptOf(props) ?? [];
  return (
    <div class="room-prompt" role="status">
      {message && <p>{message}</p>}
      {actions.map(([label, request]) => (
        <Button key={label} label={label} onClick={() => void accepted(request())} />
      ))}
    </div>
  );
}
