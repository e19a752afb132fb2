import type { SeatSnapshot } from '../../../protocol/index.ts';
import type { Text } from '../../../text/text.ts';

/** Who plays a rabbit, in a word or two. */
export function statusOf({ bot, standIn, mine, connected }: SeatSnapshot, text: Text): string {
  if (bot || standIn) return text.seat.roles.computer;
  const { status } = text.online;
  if (mine) return status.here;
  return connected ? status.connected : status.away;
}
