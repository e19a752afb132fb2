import type { Reply, Request } from '../../../protocol/index.ts';
import type { GameKind } from '../../../rules/index.ts';
import { Wire, type LinkOptions } from './wire.ts';

export type { RoomChange } from './feed.ts';
export { invitation, type Invitation, type Reach } from './invitation.ts';
export { RoomLink, type Connection, type RoomListener } from './room-link.ts';
export type { LinkOptions } from './wire.ts';

/** `room` is the id to open with `new RoomLink(room)`, and to put in `?room=`. */
export type RoomReply = Reply<{ readonly room: string }>;

/** Makes a room in which this device is the host and has the red rabbit. */
export function createRoom(
  name?: string,
  options: LinkOptions = {},
  kind?: GameKind,
): Promise<RoomReply> {
  return requestOnce({ type: 'create', name, kind }, options);
}

/** Looks up a code as it was typed. */
export function findRoom(code: string, options: LinkOptions = {}): Promise<RoomReply> {
  return requestOnce({ type: 'find', code }, options);
}

async function requestOnce(request: Request, options: LinkOptions): Promise<RoomReply> {
  const wire = new Wire(options);
  try {
    return await wire.request(request);
  } finally {
    wire.close();
  }
}
