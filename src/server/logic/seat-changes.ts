// What a request does to the seats, once protocol/seats.ts has allowed it.
import { isDeepStrictEqual } from 'node:util';
import type { Profile, RoomBot } from '../../protocol/index.ts';
import { RABBITS, type GameKind, type Rabbit } from '../../rules/index.ts';
import {
  DEFAULT_BOT,
  devicesOf,
  freshKey,
  nextGame,
  profileOf,
  thisGame,
  type Member,
  type Room,
  type Seat,
} from './room.ts';

const MOST_OTHER_DEVICES = 8;
const MOST_REMOVED = 50;

/** A person's rabbit or, with `bot`, a computer's. */
export type NewSeat = Profile & { readonly rabbit: Rabbit; readonly bot?: RoomBot };

export function newRoom(host: Member, wanted: readonly NewSeat[], kind?: GameKind): Room {
  const seats = wanted.map(({ rabbit, bot, ...profile }) =>
    bot ? { rabbit, bot } : playerSeat(rabbit, host, profile),
  );
  return withHostsRabbit({ host, seats, removed: [], game: 0, progress: null, kind });
}

function playerSeat(rabbit: Rabbit, owner: Member, profile: Profile): Seat {
  return { rabbit, ...profileOf(profile), owner, key: freshKey() };
}

/** The room with one seat changed. It is the very same room if the seat is already so. */
export function updated(room: Room, seat: Seat, fields: Partial<Seat>): Room {
  const keys = Object.keys(fields) as (keyof Seat)[];
  if (keys.every((key) => isDeepStrictEqual(seat[key], fields[key]))) return room;
  return {
    ...room,
    seats: room.seats.map((each) => (each === seat ? { ...seat, ...fields } : each)),
  };
}

/** If no rabbit is the host's, one that only the host's device has played becomes so. */
export function withHostsRabbit(room: Room): Room {
  if (room.seats.some(({ isHosts }) => isHosts)) return room;
  const own = nextGame(room).filter(
    (seat) => seat.owner === room.host && !seat.otherDevices?.length,
  );
  const seat = own.find(({ grownUp }) => grownUp) ?? own.at(0);
  return seat ? updated(room, seat, { isHosts: true }) : room;
}

/** Seats a newcomer on a free rabbit. A player who has freed that rabbit has it back instead. */
export function take(room: Room, member: Member, wish: Rabbit | undefined, profile: Profile): Room {
  const free = wish ? [wish] : RABBITS.filter((rabbit) => !isTaken(room, rabbit));
  const own = thisGame(room).find((seat) => seat.owner === member && free.includes(seat.rabbit));
  if (!own) return added(room, playerSeat(free[0], member, profile));
  const isNamed = wish || profile.name;
  return updated(room, own, {
    ...(isNamed && profileOf(profile)),
    bot: undefined,
    only: undefined,
  });
}

const isTaken = (room: Room, rabbit: Rabbit): boolean =>
  nextGame(room).some((seat) => seat.rabbit === rabbit);

/** Adds a seat to the next game, in place of any of its colour. */
export function added(room: Room, seat: Seat): Room {
  const { seats } = nextGame(room)
    .filter(({ rabbit }) => rabbit === seat.rabbit)
    .reduce(freed, room);
  return { ...room, seats: [...seats, room.progress ? { ...seat, only: 'next-game' } : seat] };
}

/** A rabbit in a game must hop on, so the computer stands in, and its player can still come back. */
export function freed(room: Room, seat: Seat): Room {
  if (room.progress && seat.only !== 'next-game')
    return updated(room, seat, { bot: seat.bot ?? DEFAULT_BOT, only: 'this-game' });
  return { ...room, seats: room.seats.filter((each) => each !== seat) };
}

/** The rabbit is played on this device from now on. The host's role goes with the host's rabbit. */
export function moved(room: Room, seat: Seat, owner: Member): Room {
  const others = devicesOf(seat).filter((device) => device !== owner);
  // The first device is kept, so that later ones cannot push it off the list.
  const kept = others.filter((_, i) => i === 0 || i >= others.length - MOST_OTHER_DEVICES);
  const next = updated(room, seat, {
    owner,
    key: seat.key ?? freshKey(),
    otherDevices: kept.length > 0 ? kept : undefined,
    bot: undefined,
    asker: undefined,
    only: isTaken(room, seat.rabbit) ? seat.only : undefined,
  });
  return seat.isHosts && room.host !== owner ? { ...next, host: owner } : next;
}

/** The old link stops working, and only the device that plays the rabbit keeps its right. */
export function withNewKey(room: Room, seat: Seat): Room {
  return seat.owner ? updated(room, seat, { key: freshKey(), otherDevices: undefined }) : room;
}

/** Every key is replaced, because nobody knows which of them the device has seen. */
export function shutOut(room: Room, guest: Member): Room {
  if (room.removed.includes(guest)) return room;
  const without = room.seats.filter(({ owner }) => owner === guest).reduce(freed, room);
  const removed = [...room.removed, guest].slice(-MOST_REMOVED);
  return { ...without.seats.reduce(withNewKey, without), removed };
}
