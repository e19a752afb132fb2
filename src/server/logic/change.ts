import { SEAT_KEYS_SINCE, type RoomRequest } from '../../protocol/index.ts';
import type { Random } from '../../random/index.ts';
import { letIn, shutOut } from './shut-out.ts';
import * as earlier from './earlier-protocols.ts';
import { choose, move, setEnd, start } from './game.ts';
import { handOver, newKey, takeBack } from './players.ts';
import type { Room, Sender } from './room.ts';
import { addComputer, free, take } from './next-game.ts';

export type ChangeRequest = Exclude<RoomRequest, { type: 'sync' | 'cheer' }>;

/** The room after a request: the very same object if it was done before. Throws `Refused`. */
export function change(room: Room, sender: Sender, request: ChangeRequest, dice: Random): Room {
  if (sender.protocol < SEAT_KEYS_SINCE) earlier.applyOldRefusals(room, sender, request);
  switch (request.type) {
    case 'move':
      return move(room, sender, request, dice);
    case 'start':
      return start(room, sender, request.game, dice);
    case 'choose':
      return choose(room, sender, request.kind);
    case 'last-carrot':
    case 'play-on':
      return setEnd(room, sender, request.game, request.type === 'last-carrot');
    case 'take':
      return take(room, sender, request.rabbit, request.name);
    case 'add-computer':
      return addComputer(room, sender, request.rabbit, request.bot);
    case 'free':
      return free(room, sender, request.rabbit);
    case 'hand-over':
      return handOver(room, sender, request.rabbit);
    case 'take-back':
      return takeBack(room, sender, request.rabbit, request.key);
    case 'new-key':
      return newKey(room, sender, request.rabbit, request.key);
    case 'shut-out':
      return shutOut(room, sender, request.device);
    case 'let-in':
      return letIn(room, sender, request.device);
    default:
      return earlier[request.type](room, sender, request.rabbit);
  }
}
