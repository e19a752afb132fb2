// The file that carries children from one device to another, and is a family's backup.
import * as z from 'zod/mini';
import { decodeText } from '../../../record/text.ts';
import { line } from '../../../text/line.ts';
import { CHILDREN_FORMAT, childSchema, MOST_CHILDREN, type Child } from '../../profile/child.ts';
import { Problem } from './problem.ts';

const envelope = z.object({ format: z.string(), children: z.optional(z.unknown()) });

export const writeChildren = (children: readonly Child[]): string =>
  `{"format":"${CHILDREN_FORMAT}","children":[\n${children.map((child) => JSON.stringify(child)).join(',\n')}\n]}\n`;

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    const isOurs = new TextDecoder()
      .decode(bytes.subarray(0, 200))
      .includes('rabbit-race-children');
    throw new Problem(line(isOurs ? 'class-damaged' : 'class-not-children'));
  }
}

/** Throws `Problem`. */
export function readChildren(bytes: Uint8Array): Child[] {
  if (bytes.length === 0) throw new Problem(line('class-empty'));
  const { format = '', children } = envelope.safeParse(parsed(bytes)).data ?? {};
  if (format.startsWith('rabbit-race/')) throw new Problem(line('class-is-game'));
  if (!format.startsWith('rabbit-race-children/')) throw new Problem(line('class-not-children'));
  if (format !== CHILDREN_FORMAT) throw new Problem(line('class-later'));
  if (!Array.isArray(children)) throw new Problem(line('class-damaged'));
  if (children.length > MOST_CHILDREN)
    throw new Problem(line('class-too-many', { n: MOST_CHILDREN }));
  return children.map((given, i) => {
    const { data, error } = childSchema.safeParse(given);
    if (data) return data;
    throw new Problem(
      line('class-bad-child', { n: i + 1, field: String(error.issues[0].path[0] ?? 'id') }),
    );
  });
}
