// Checks of the arguments that users pass to the library. Our own code calls the unchecked functions.
import { quoted } from './record/error.ts';
import type { GameRecord } from './record/index.ts';
import { CARDS, type State, type View } from './rules/index.ts';

export function wrongArgument(caller: string, wanted: string, given: unknown): TypeError {
  return new TypeError(`${caller} takes ${wanted}, not ${described(given)}`);
}

// A record, a state and a view are easily passed in each other's place.
const isView = (given: unknown): boolean => Array.isArray((given as View | null)?.carrots);
const isState = (given: unknown): boolean => isView((given as State | null)?.table);
const isRecord = (given: unknown): boolean =>
  (['players', 'cards', 'actions'] as const).every((key) =>
    Array.isArray((given as GameRecord | null)?.[key]),
  );

function described(given: unknown): string {
  if (typeof given === 'string') return quoted(given);
  if (typeof given === 'function') return 'a function';
  if (typeof given !== 'object' || given === null) return String(given);
  if (given instanceof Promise) return 'a promise';
  if (isView(given)) return 'a view';
  if (isState(given)) return 'a state';
  return isRecord(given) ? 'a record' : 'another object';
}

export function requireView(given: View, caller: string): View {
  if (isView(given)) return given;
  throw wrongArgument(caller, 'a view, such as view(state) or view(replay(record))', given);
}

export function requireState(given: State, caller: string): State {
  if (isState(given)) return given;
  throw wrongArgument(
    caller,
    'a state, such as replay(record) or apply(state, action).state',
    given,
  );
}

export function requireRecord(given: GameRecord, caller: string): GameRecord {
  if (isRecord(given)) return given;
  throw wrongArgument(caller, 'a record, such as deal(players) or readRecord(text)', given);
}

export function requireCard(given: number, caller: string): number {
  if (Number.isInteger(given) && given >= 0 && given < CARDS) return given;
  throw wrongArgument(caller, `cards numbered 0 to ${CARDS - 1}`, given);
}
