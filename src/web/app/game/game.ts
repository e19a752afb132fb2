import type { GameRecord, Player } from '../../../record/record.ts';
import type { GameEvent, Move, View } from '../../../rules/index.ts';
import type { Text } from '../../../text/text.ts';

export interface Seat extends Player {
  /** Played by somebody at this device. */
  readonly mine: boolean;
  /** Played by somebody whose device is not connected. */
  readonly away?: boolean;
}

export type Update =
  /** The game went on, and `events` tell how. */
  | { readonly kind: 'played'; readonly view: View; readonly events: readonly GameEvent[] }
  /** The game is somewhere else now, as after taking a hop back or a lost connection. */
  | { readonly kind: 'jumped' }
  | { readonly kind: 'seats' };

/** What the game screen needs, from a game on this device and from an online room alike. */
export interface Game {
  readonly seats: readonly Seat[];
  readonly view: View;
  /** `null` while an online game keeps it secret. */
  readonly record: GameRecord | null;
  /** Whether people at other devices may be waiting. */
  readonly online: boolean;
  readonly canTakeBack: boolean;
  subscribe(listener: (update: Update) => void): () => void;
  /** Resolves to whether the move was accepted. Its events arrive as an update. */
  play(move: Move): Promise<boolean>;
  takeBack(): void;
  /** The screen has shown everything so far, so a computer rabbit of this device may move. */
  proceed(): void;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2068\ufb1d-\ufdff\ufe70-\ufefc]/;

/** The name as it was typed, or else the rabbit's colour. */
export function labelOf({ rabbit, name }: Player, text: Text): string {
  return name?.trim() || text.colour(rabbit);
}

/** The same for use in a sentence, which a right-to-left name must not reorder. */
export function nameOf(player: Player, text: Text): string {
  const name = labelOf(player, text);
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
