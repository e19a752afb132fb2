// What this device keeps of online play. The home screen loads this file, so it stays small.
import { RABBITS, type Rabbit } from '../../../../rules/index.ts';

export type DeviceStorage = Pick<Storage, 'getItem' | 'setItem'>;

export interface KnownRoom {
  readonly id: string;
  readonly code: string;
  readonly seats: readonly {
    readonly rabbit: Rabbit;
    readonly name?: string;
    readonly bot?: string;
    readonly mine: boolean;
  }[];
  /** When this device last saw the room change, in milliseconds since 1970. */
  readonly seenAt: number;
}

const TOKEN_KEY = 'rabbit-race.token';
const ROOMS_KEY = 'rabbit-race.rooms';
const ROOMS_FORMAT = 'rabbit-race-rooms/1';
const MAX_ROOMS = 20;
/** The server deletes a room that has been idle this long. */
const MAX_AGE = 30 * 24 * 60 * 60 * 1000;

/** Merely naming `localStorage` throws where it is forbidden, so that is left to each use. */
const browserStorage: DeviceStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

/** Whether a server is behind this page. It marks the page as it serves it. */
export function isOnlineOffered(): boolean {
  return document.querySelector('meta[name="rabbit-race-online"][content="yes"]') !== null;
}

/** The unfinished rooms in which this device has a rabbit or is host, the latest first. */
export function unfinishedRooms(storage = browserStorage): KnownRoom[] {
  const rooms = load(storage, ROOMS_KEY, parseRooms) ?? [];
  return rooms.filter(({ seenAt }) => Date.now() - seenAt < MAX_AGE);
}

export function rememberRoom(room: KnownRoom, storage = browserStorage): void {
  const others = unfinishedRooms(storage).filter(({ id }) => id !== room.id);
  saveRooms(storage, [room, ...others].slice(0, MAX_ROOMS));
}

/** Takes a room off the list. Its link still leads back to the same rabbit. */
export function forgetRoom(id: string, storage = browserStorage): void {
  const rooms = unfinishedRooms(storage);
  const others = rooms.filter((room) => room.id !== id);
  if (others.length < rooms.length) saveRooms(storage, others);
}

const unsavedTokens = new WeakMap<DeviceStorage, string>();

/** The secret that this device's rabbits belong to. Without storage it lasts until a reload. */
export function deviceToken(storage = browserStorage): string {
  const known = unsavedTokens.get(storage) ?? load(storage, TOKEN_KEY, parseToken);
  if (known) return known;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  save(storage, TOKEN_KEY, token, parseToken);
  if (load(storage, TOKEN_KEY, parseToken) !== token) unsavedTokens.set(storage, token);
  return token;
}

/** Gives `undefined` for text that it cannot read. */
type Parse<Value> = (text: string) => Value | undefined;

const parseToken: Parse<string> = (text) => (/^[0-9a-f]{32}$/.test(text) ? text : undefined);

const parseRooms: Parse<KnownRoom[]> = (text) => {
  try {
    const { format, rooms } = JSON.parse(text) as { format: string; rooms: KnownRoom[] };
    return format === ROOMS_FORMAT && rooms.every(isKnownRoom) ? rooms : undefined;
  } catch {
    return undefined;
  }
};

function isKnownRoom({ id, code, seats, seenAt }: KnownRoom): boolean {
  return (
    [id, code].every((text) => typeof text === 'string') &&
    typeof seenAt === 'number' &&
    seats.every(({ rabbit, name = '' }) => RABBITS.includes(rabbit) && typeof name === 'string')
  );
}

function saveRooms(storage: DeviceStorage, rooms: KnownRoom[]): void {
  save(storage, ROOMS_KEY, JSON.stringify({ format: ROOMS_FORMAT, rooms }), parseRooms);
}

function load<Value>(storage: DeviceStorage, key: string, parse: Parse<Value>): Value | undefined {
  try {
    return parse(storage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** What is there but cannot be read is first put aside, under a key that is still free. */
function save(storage: DeviceStorage, key: string, text: string, parse: Parse<unknown>): void {
  try {
    const old = storage.getItem(key);
    if (old !== null && parse(old) === undefined) {
      let copy = 1;
      while (![null, old].includes(storage.getItem(`${key}.unread-${copy}`))) copy++;
      storage.setItem(`${key}.unread-${copy}`, old);
    }
    storage.setItem(key, text);
  } catch {
    // Online play works without storage; only the way back after a reload is lost.
  }
}
