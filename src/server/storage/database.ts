import type { Kysely } from 'kysely';

export interface RoomRow {
  readonly id: string;
  readonly code: string;
  /** Goes up by one with each change. */
  readonly version: number;
  /** When it last changed, in milliseconds since 1970. */
  readonly changed_at: number;
  /** A `Room`, as JSON. */
  readonly state: string;
}

export type RowChange = Omit<RoomRow, 'code'>;

export interface Tables {
  rabbit_race_rooms: RoomRow;
}

/** The little that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly kind: 'sqlite' | 'postgres';
  readonly sql: Kysely<Tables>;
  /**
   * Writes, in one durable commit, each change whose row is still at the version before it.
   * Resolves to the ids of those that were.
   */
  update(changes: readonly RowChange[]): Promise<string[]>;
  /** Makes sure that deleted rows are in no file any more, as far as a client can. */
  scrub?(): void;
}
