import type { JSX } from 'preact';
import { rabbitArt } from '../../../art/rabbits.ts';
import type { Reply, RoomSnapshot } from '../../../protocol/index.ts';
import type { SeatSnapshot } from '../../../protocol/messages.ts';
import { labelOf, t } from '../../platform/language.ts';
import type { RoomLink } from '../../session/online/index.ts';
import { accepted } from '../../session/online/online-game.ts';
import { Picture } from '../../ui/Picture.tsx';
import { Button } from '../../ui/buttons.tsx';

interface Props {
  readonly link: RoomLink;
  readonly snapshot: RoomSnapshot;
}

/** Who plays a rabbit, in a word or two. */
export function statusOf({ bot, standIn, mine, connected }: SeatSnapshot): string {
  if (bot || standIn) return t('seat-role-computer');
  if (mine) return t('room-status-here');
  return t(connected ? 'room-status-connected' : 'room-status-away');
}

/** Who is at the table, and what this device may do about each of them. */
export function People({ link, snapshot: { seats, isHost } }: Props): JSX.Element {
  const seated = seats.some(({ mine }) => mine);
  const action = (label: string, request: () => Promise<Reply>): JSX.Element => (
    <Button label={label} onClick={() => void accepted(request())} />
  );
  return (
    <ul class="people" aria-label={t('room-people')}>
      {seats.map((seat) => {
        const { rabbit, bot, mine, connected, standIn } = seat;
        return (
          <li key={rabbit}>
            <Picture art={rabbitArt(rabbit)} />
            <p>
              <bdi>{labelOf(seat)}</bdi>
              <span class="small">
                {[statusOf(seat), ...(seat.host ? [t('room-status-host')] : [])].join(', ')}
              </span>
            </p>
            {mine && standIn && action(t('room-reclaim'), () => link.reclaim(rabbit))}
            {seated &&
              !standIn &&
              !connected &&
              action(t('room-hand-over'), () => link.handOver(rabbit))}
            {!mine &&
              (bot || !connected) &&
              !seat.askedBy &&
              action(t('room-ask'), () => link.ask(rabbit))}
            {isHost && !mine && !bot && action(t('room-remove'), () => link.remove(rabbit))}
          </li>
        );
      })}
    </ul>
  );
}
