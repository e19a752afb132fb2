import type { Kysely } from 'kysely';
import type { Tables } from './database.ts';

const HOUR = 60 * 60 * 1000;
/** A running server looks for idle rooms every hour, so a longer gap is a pause or a wrong clock. */
const JUMP = 2 * HOUR;
const DOUBT = 24 * HOUR;

/**
 * The time by which rooms count as idle. For a day after the clock has jumped ahead, that is the
 * time before the jump, so that one start with a wrong clock deletes nothing.
 */
export async function timeForDeletion(db: Kysely<Tables>, now: number): Promise<number> {
  const before = await db.selectFrom('rabbit_race_clock').selectAll().executeTakeFirstOrThrow();
  const [seenAt, trusted, jumpedAt] = [before.seen_at, before.trusted, before.jumped_at].map(
    Number,
  );
  const isInDoubt = now >= jumpedAt && now < jumpedAt + DOUBT;
  const after = isInDoubt
    ? { trusted }
    : now - seenAt > JUMP
      ? { trusted: seenAt, jumped_at: now }
      : { trusted: now };
  await db
    .updateTable('rabbit_race_clock')
    .set({ ...after, seen_at: now })
    .execute();
  return after.trusted;
}
