import type { Reply } from '../../../protocol/index.ts';
import { notice } from '../notices.ts';

/** Whether the server agreed. If not, the player is told why. */
export async function accepted(request: Promise<Reply>): Promise<boolean> {
  const reply = await request;
  if (!reply.ok) notice.set((text) => text.refusals[reply.code]);
  return reply.ok;
}
