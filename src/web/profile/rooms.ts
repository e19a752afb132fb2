// What this device keeps of online play. The home screen loads this file, so it stays small.
import * as z from 'zod/mini';
import { RABBITS } from '../../rules/index.ts';
import { browserStorage, Slot, type KeyValues } from '../platform/storage.ts';

const FORMAT = 'rabbit-race-rooms/1';
const MAX_ROOMS = 20;
/** The server deletes a room that has been idle this long. */
const MAX_AGE = 30 * 24 * 60 * 60 * 1000;

const words = z.optional(z.string());
const room = z.object({
  id: z.string(),
  code: z.string(),
  seats: z.array(z.object({ rabbit: z.enum(RABBITS), name: words, bot: words, mine: z.boolean() })),
  /** When this device last saw the room change, in milliseconds since 1970. */
  seenAt: z.number(),
});
const list = z.object({ format: z.literal(FORMAT), rooms: z.array(room) });

export type KnownRoom = z.infer<typeof room>;

function checkToken(stored: unknown): string {
  if (typeof stored === 'string' && /^[0-9a-f]{32}$/.test(stored)) return stored;
  throw new Error('not a token');
}

/** This device's secret, and the rooms that it has a place in. */
export class KnownRooms {
  readonly #token: Slot<string>;
  readonly #list: Slot<z.infer<typeof list>>;

  constructor(storage: KeyValues) {
    this.#token = new Slot('rabbit-race.token', { check: checkToken, plain: true }, storage);
    this.#list = new Slot('rabbit-race.rooms', { check: (stored) => list.parse(stored) }, storage);
  }

  /** What this device's rabbits belong to. Without storage it lasts until a reload. */
  get token(): string {
    const known = this.#token.read();
    if (known) return known;
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
    this.#token.write(token);
    return token;
  }

  /** The rooms in which this device has a rabbit or is host, the latest first. */
  get all(): KnownRoom[] {
    return (this.#list.read()?.rooms ?? []).filter(({ seenAt }) => Date.now() - seenAt < MAX_AGE);
  }

  remember(known: KnownRoom): void {
    const others = this.all.filter(({ id }) => id !== known.id);
    this.#list.write({ format: FORMAT, rooms: [known, ...others].slice(0, MAX_ROOMS) });
  }

  /** Takes a room off the list. Its link still leads back to the same rabbit. */
  forget(id: string): void {
    const rooms = this.all;
    const others = rooms.filter((known) => known.id !== id);
    if (others.length < rooms.length) this.#list.write({ format: FORMAT, rooms: others });
  }
}

export const knownRooms = new KnownRooms(browserStorage);
