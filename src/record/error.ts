export type RecordErrorCode =
  | 'too-large'
  | 'empty'
  | 'encoding'
  | 'syntax'
  | 'not-a-record'
  | 'later-format'
  | 'rules'
  | 'players'
  | 'cards'
  | 'action';

const CODE_BY_KEY = new Map<PropertyKey, RecordErrorCode>([
  ['rules', 'rules'],
  ['players', 'players'],
  ['first', 'players'],
  ['cards', 'cards'],
  ['actions', 'action'],
]);

/** Why a record is refused. The message names the place and the cause. */
export class RecordError extends Error {
  override readonly name = 'RecordError';
  readonly code: RecordErrorCode;
  /** The line, player, card or action at fault, numbered as in the message. */
  readonly place: number | undefined;

  constructor(code: RecordErrorCode, message: string, place?: number) {
    super(message);
    this.code = code;
    this.place = place;
  }

  /** Cards count from 0, as everywhere in a record; players and actions count from 1. */
  static at(path: readonly PropertyKey[], cause: string): RecordError {
    const [key, index, field] = path;
    const code = CODE_BY_KEY.get(key) ?? 'not-a-record';
    if (typeof index !== 'number') {
      const place = path.map((part) => `"${String(part)}"`).join(', ') || 'record';
      return new RecordError(code, `${place}: ${cause}`);
    }
    const place = key === 'cards' ? index : index + 1;
    const within = field === undefined ? '' : `, "${String(field)}"`;
    return new RecordError(code, `${String(key).slice(0, -1)} ${place}${within}: ${cause}`, place);
  }
}

/** A value from the input, quoted and shortened for a one-line message. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}
