import {
  parseRequest,
  refusal,
  type Handshake,
  type RefusalCode,
  type Reply,
  type Request,
  type ServerEvents,
} from '../protocol/index.ts';
import { Allowance, LIMITS } from './limits.ts';
import type { SparseLog } from './log.ts';
import { Refused } from './refused.ts';
import type { Device } from './rooms/audience.ts';
import { memberOf } from './rooms/room.ts';
import type { Rooms } from './rooms/rooms.ts';

/** A connection, as the transport hands it over. */
export interface Caller extends Handshake {
  readonly address: string;
  emit<Name extends keyof ServerEvents>(name: Name, ...value: Parameters<ServerEvents[Name]>): void;
}

export interface Visit {
  /** Never rejects. */
  answer(input: unknown): Promise<Reply>;
  end(): void;
}

/** After these, asking again is of no use. */
const FINAL: readonly RefusalCode[] = [
  'no-such-room',
  'removed',
  'too-many-connections',
  'version',
];
const LIMITED: readonly RefusalCode[] = [
  'too-fast',
  'too-many-rooms',
  'too-many-codes',
  'server-full',
];

/** Checks each request against its schema and the limits, and passes it on to the rooms. */
export class Desk {
  readonly #rooms: Rooms;
  readonly #failed: (error: unknown) => void;
  readonly #warn: SparseLog;
  readonly #requests = new Allowance(LIMITS.requests, 'too-fast');
  readonly #cheers = new Allowance(LIMITS.cheers, 'too-fast');
  readonly #newRooms = new Allowance(LIMITS.newRooms, 'too-many-rooms');
  readonly #wrongCodes = new Allowance(LIMITS.wrongCodes, 'too-many-codes');

  constructor(rooms: Rooms, failed: (error: unknown) => void, warn: SparseLog) {
    this.#rooms = rooms;
    this.#failed = failed;
    this.#warn = warn;
  }

  receive(caller: Caller): Visit {
    const { room, token } = caller;
    let serial = 0;
    let ended = false;
    const device: Device = {
      member: memberOf(token, room ?? ''),
      protocol: caller.protocol,
      update: ({ snapshot, since, events }) =>
        caller.emit('update', { serial: ++serial, snapshot, since, events }),
      cheer: (cheered) => caller.emit('cheer', cheered),
      close: (code) => caller.emit('closed', refusal(code)),
    };

    const serve = async (request: Request): Promise<Reply> => {
      if (request.type === 'create') return this.#create(caller, request);
      if (request.type === 'find') return this.#find(caller, request.code);
      if (request.type === 'peek') return this.#rooms.peek(request.room, token);
      if (room === undefined) return refusal('bad-request');
      if (request.type === 'cheer') await this.#cheers.spend(device.member);
      // It would be let into the room after it had left, and stay there for ever.
      if (ended) return refusal('unavailable');
      await this.#rooms.handle(room, device, request);
      return { ok: true };
    };

    return {
      answer: async (input) => {
        try {
          // By device, or connecting anew would renew the allowance.
          await this.#requests.spend(device.member);
          const parsed = parseRequest(input);
          return parsed.ok ? await serve(parsed.request) : parsed;
        } catch (error) {
          return this.#refusalFor(error, device);
        }
      },
      end: () => {
        ended = true;
        if (room !== undefined) this.#rooms.leave(room, device);
      },
    };
  }

  #refusalFor(error: unknown, device: Device): Reply {
    if (!(error instanceof Refused)) {
      this.#failed(error);
      return refusal('unavailable');
    }
    const { code } = error.refusal;
    if (FINAL.includes(code)) device.close(code);
    if (LIMITED.includes(code)) this.#warn(`limit reached: ${code}`);
    return error.refusal;
  }

  async #create(
    caller: Caller,
    { name, kind }: Extract<Request, { type: 'create' }>,
  ): Promise<Reply<{ room: string }>> {
    await this.#newRooms.spend(caller.address);
    return { ok: true, room: await this.#rooms.create(caller, name, kind) };
  }

  /** Paid for in advance, so that guesses sent all at once are counted too. */
  async #find({ address }: Caller, code: string): Promise<Reply<{ room: string }>> {
    await this.#wrongCodes.spend(address);
    let isWrong = false;
    try {
      const room = await this.#rooms.find(code);
      isWrong = room === undefined;
      return room === undefined ? refusal('no-such-room') : { ok: true, room };
    } finally {
      if (!isWrong) await this.#wrongCodes.refund(address);
    }
  }
}
