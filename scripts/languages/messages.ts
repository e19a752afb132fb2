// Reads Fluent files for the build: their messages, and the variables that each one needs.
import {
  parse,
  Visitor,
  type Junk,
  type MessageReference,
  type TermReference,
  type VariableReference,
} from '@fluent/syntax';

/** A language's own helpers, which no code asks for and no other language need have. */
const HELPER = /^(word)?-/;

export interface Entry {
  readonly source: string;
  readonly variables: ReadonlySet<string>;
  /** The messages and terms that it refers to. */
  readonly references: ReadonlySet<string>;
}

export interface Messages {
  readonly entries: ReadonlyMap<string, Entry>;
  /** What could not be parsed. */
  readonly junk: readonly Junk[];
}

class Uses extends Visitor {
  readonly variables = new Set<string>();
  readonly references = new Set<string>();

  override visitVariableReference({ id }: VariableReference): void {
    this.variables.add(id.name);
  }

  override visitMessageReference({ id }: MessageReference): void {
    this.references.add(id.name);
  }

  override visitTermReference({ id }: TermReference): void {
    this.references.add(`-${id.name}`);
  }
}

export function readMessages(source: string): Messages {
  const { body } = parse(source, { withSpans: true });
  const entries = new Map<string, Entry>();
  for (const entry of body) {
    if (entry.type !== 'Message' && entry.type !== 'Term') continue;
    const uses = new Uses();
    uses.visit(entry);
    const isTerm = entry.type === 'Term';
    entries.set(`${isTerm ? '-' : ''}${entry.id.name}`, {
      source: source
        .slice(entry.span?.start, entry.span?.end)
        .replace(/^#.*\n/gm, '')
        .replace(/^ +/gm, ' '),
      // A term's variables are its own parameters.
      variables: isTerm ? new Set() : uses.variables,
      references: uses.references,
    });
  }
  return { entries, junk: body.filter((entry) => entry.type === 'Junk') };
}

export function keysOf({ entries }: Messages): string[] {
  return [...entries.keys()].filter((key) => !HELPER.test(key));
}

/** A message with all that it refers to, however indirectly. */
export function reach({ entries }: Messages, key: string): Set<string> {
  const reached = new Set([key]);
  for (const each of reached) entries.get(each)?.references.forEach((next) => reached.add(next));
  return reached;
}

export function variablesOf(messages: Messages, key: string): string[] {
  const all = [...reach(messages, key)].flatMap((each) => [
    ...(messages.entries.get(each)?.variables ?? []),
  ]);
  return [...new Set(all)].sort();
}
