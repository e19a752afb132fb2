import type { Kysely } from 'kysely';

export interface RoomRow {
  readonly id: string;
  readonly code: string;
  /** Goes up by one with each change. */
  readonly version: number;
  /** When it last changed, in milliseconds since 1970. */
  readonly changed_at: number;
  /** A `Room` as JSON, without the actions that are filed. */
  readonly state: string;
  /** How many of its game's actions are in batches. */
  readonly filed: number;
  /** 1 as long as nobody has joined it. */
  readonly unjoined: number;
}

export interface Batch {
  readonly game: number;
  /** That of its first action. */
  readonly step: number;
  /** As JSON. */
  readonly actions: string;
}

export interface RowChange extends Omit<RoomRow, 'code'> {
  /** The room's batches are of a game that is gone. */
  readonly dropsBatches: boolean;
  readonly batch: Batch | undefined;
}

export interface Tables {
  /** `maker` stands for the address that made the room, which version 1 did not keep. */
  rabbit_race_rooms: RoomRow & { readonly maker: number | null };
  rabbit_race_actions: Batch & { readonly room: string };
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
