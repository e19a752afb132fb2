import type { RoomRequest } from '../../protocol/index.ts';
import { choose, move, setEnd, start } from './game.ts';
import type { Room, Sender } from './room.ts';
import * as seats from './seats.ts';

export type ChangeRequest = Exclude<RoomRequest, { type: 'sync' | 'cheer' }>;

/** The room after a request: the very same object if it was done before. Throws `Refused`. */
export function change(room: Room, sender: Sender, request: ChangeRequest): Room {
  switch (request.type) {
    case 'move':
      return move(room, sender, request);
    case 'start':
      return start(room, sender, request.game);
    case 'choose':
      return choose(room, sender, request.kind);
    case 'last-carrot':
    case 'play-on':
      return setEnd(room, sender, request.game, request.type === 'last-carrot');
    case 'take':
      return seats.take(room, sender, request.rabbit, request.name);
    case 'add-computer':
      return seats.addComputer(room, sender, request.rabbit, request.bot);
    case 'hand-over':
      return seats.handOver(room, sender, request.rabbit);
    case 'take-back':
      return seats.reclaim(room, sender, request.rabbit);
    default:
      return seats[request.type](room, sender, request.rabbit);
  }
}
