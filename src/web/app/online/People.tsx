import type { JSX } from 'preact';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import type { Reply, RoomSnapshot } from '../../../protocol/index.ts';
import { Picture } from '../../board/Picture.tsx';
import { labelOf } from '../game/game.ts';
import { useText } from '../language.ts';
import { Button } from '../ui/buttons.tsx';
import type { RoomLink } from './link/index.ts';
import { accepted } from './refusals.ts';
import { statusOf } from './status.ts';

interface Props {
  readonly link: RoomLink;
  readonly snapshot: RoomSnapshot;
}

/** Who is at the table, and what this device may do about each of them. */
export function People({ link, snapshot: { seats, isHost } }: Props): JSX.Element {
  const text = useText();
  const words = text.online;
  const seated = seats.some(({ mine }) => mine);
  const action = (label: string, request: () => Promise<Reply>): JSX.Element => (
    <Button label={label} onClick={() => void accepted(request())} />
  );
  return (
    <ul class="people" aria-label={words.people}>
      {seats.map((seat) => {
        const { rabbit, bot, mine, connected, standIn } = seat;
        return (
          <li key={rabbit}>
            <Picture art={RABBIT_ART[rabbit]} />
            <p>
              <bdi>{labelOf(seat, text)}</bdi>
              <span class="small">
                {[statusOf(seat, text), ...(seat.host ? [words.status.host] : [])].join(', ')}
              </span>
            </p>
            {mine && standIn && action(words.takeBack, () => link.takeBack(rabbit))}
            {seated &&
              !standIn &&
              !connected &&
              action(words.handOver, () => link.handOver(rabbit))}
            {!mine &&
              (bot || !connected) &&
              !seat.askedBy &&
              action(words.ask, () => link.ask(rabbit))}
            {isHost && !mine && !bot && action(words.remove, () => link.remove(rabbit))}
          </li>
        );
      })}
    </ul>
  );
}
