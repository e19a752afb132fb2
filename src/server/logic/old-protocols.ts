// All that is particular to protocols 1 and 2. It only ever refuses more than protocol/seats.ts does.
import type { RoomRequest, RoomSnapshot, SeatRequest } from '../../protocol/index.ts';
import { Refused } from '../common/refused.ts';
import {
  DEFAULT_BOT,
  deviceId,
  thisGame,
  type Member,
  type Room,
  type Seat,
  type WhoIsHere,
} from './room.ts';
import { seatingFor } from './seating.ts';

interface Sender {
  readonly member: Member;
  readonly protocol: number;
  readonly here: WhoIsHere;
}

/** Protocol 1 knows no house rules, so its page must reload before it is shown such a game. */
export const mustReload = (protocol: number, { progress }: Room): boolean =>
  protocol === 1 && progress?.record.rules !== undefined;

/** Leaves out the fields that came with protocol 3. */
export function asSeenBy(protocol: number, snapshot: RoomSnapshot): RoomSnapshot {
  if (protocol >= 3) return snapshot;
  const { id, code, serverUrl, status, game, step, isHost, kind, view, record } = snapshot;
  const seats = snapshot.seats.map(
    ({ rabbit, name, bot, connected, mine, host, standIn, askedBy }) => ({
      rabbit,
      name,
      bot,
      connected,
      mine,
      host,
      standIn,
      askedBy,
    }),
  );
  return { id, code, serverUrl, status, game, step, isHost, kind, seats, view, record };
}

/** Carries out any protocol's request by means of `send`, which takes those of protocol 3. */
export function translate(
  room: Room,
  sender: Sender,
  request: RoomRequest,
  send: (request: SeatRequest) => Room,
): Room {
  const { member, protocol, here } = sender;
  const seats = thisGame(room);
  const seat = seats.find(({ rabbit }) => 'rabbit' in request && rabbit === request.rabbit);

  if (request.type === 'leave' || request.type === 'remove') {
    const isLeaving = request.type === 'leave';
    if (!isLeaving && !seatingFor(member, room, here).seating.isHost) throw new Refused('not-host');
    if (!seat || (!seat.owner && (isLeaving || room.progress))) return room;
    const { owner, rabbit } = seat;
    if (!owner || owner === member)
      return toComputer(
        seat.only ? room : send({ type: 'free', rabbit }),
        (each) => each.rabbit === rabbit,
      );
    if (isLeaving) throw new Refused('not-yours');
    return toComputer(
      send({ type: 'shut-out', device: deviceId(owner) }),
      (each) => each.owner === owner,
    );
  }

  if (protocol >= 3 || !room.progress) return send(request);
  // These protocols cannot show the seats of the next game.
  if (request.type === 'take') {
    const own = request.rabbit ? seat : seats.find(({ owner }) => owner === member);
    const isDone =
      own?.owner === member && (!request.rabbit || own.name === (request.name || undefined));
    if (isDone) return room;
    throw new Refused('already-started');
  }
  if (request.type === 'add-computer')
    throw new Refused(
      seatingFor(member, room, here).seating.isHost ? 'already-started' : 'not-host',
    );

  const next = send(request);
  if (request.type === 'hand-over' && next !== room) {
    if (seat?.owner && seat.owner !== member && !here.isAway(seat.owner))
      throw new Refused('still-connected');
    if (thisGame(next).every(({ bot }) => bot)) throw new Refused('too-few-players');
  }
  return next;
}

/** In these protocols, a rabbit that is given up during a game becomes a computer's for good. */
function toComputer(room: Room, isMeant: (seat: Seat) => boolean): Room {
  const seats = room.seats.map((seat): Seat => {
    if (seat.only !== 'this-game' || !isMeant(seat)) return seat;
    const isRetaken = room.seats.some((other) => other !== seat && other.rabbit === seat.rabbit);
    return { rabbit: seat.rabbit, bot: DEFAULT_BOT, only: isRetaken ? seat.only : undefined };
  });
  return { ...room, seats };
}
