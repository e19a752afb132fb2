import { deflate, inflate, Z_HUFFMAN_ONLY } from 'pako';
import { CARDS } from '../rules/index.ts';
import { layout, leastNeeded, MAJORITY, mostNeeded, PLACES, type Table } from './layout.ts';

/*
 * The file is a signature and a zlib stream, which ends in its own checksum. Plain values hardly
 * compress, so the stream holds each value's difference from a prediction, as a zigzag varint.
 */

const SIGNATURE = Array.from('rabbit-race chances 1\n', (char) => char.charCodeAt(0));
/** Rounding changes a chance by 0.00005 at most. Solving a race from such values adds no further error. */
const SCALE = 10_000;

export class TableError extends Error {
  override readonly name = 'TableError';
}

/** The table at the precision of its file. */
export function rounded({ values, scale }: Table): Table {
  return {
    values: Uint16Array.from(values, (value) => Math.round((value * SCALE) / scale)),
    scale: SCALE,
  };
}

export function writeTable(table: Table): Uint8Array {
  const { values } = rounded(table);
  const bytes: number[] = [];
  predictEach((index, prediction) => {
    const miss = values[index] - prediction;
    // The sign goes in the lowest bit, then seven bits to a byte.
    let code = (miss << 1) ^ (miss >> 31);
    for (; code >= 128; code >>= 7) bytes.push((code & 127) | 128);
    bytes.push(code);
    return values[index];
  });
  const stream = deflate(Uint8Array.from(bytes), { strategy: Z_HUFFMAN_ONLY });
  return Uint8Array.from([...SIGNATURE, ...stream]);
}

/** Throws `TableError` unless the bytes are a whole, undamaged table. */
export function readTable(file: Uint8Array): Table {
  if (SIGNATURE.some((byte, i) => file[i] !== byte)) {
    throw new TableError('this is not a table of winning chances');
  }
  const bytes = unpacked(file.subarray(SIGNATURE.length));
  const values = new Uint16Array(layout().size);
  if (bytes.length < values.length) throw damaged();
  let at = 0;
  predictEach((index, prediction) => {
    let code = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = bytes[at] >= 128;
      code |= (bytes[at++] & 127) << shift;
    }
    return (values[index] = prediction + ((code >> 1) ^ -(code & 1)));
  });
  if (at !== bytes.length) throw damaged();
  return { values, scale: SCALE };
}

function damaged(cause?: unknown): TableError {
  return new TableError('the table of winning chances is damaged or cut short', { cause });
}

function unpacked(stream: Uint8Array): Uint8Array {
  try {
    return inflate(stream);
  } catch (error) {
    throw damaged(error);
  }
}

/**
 * Predicts each value from those before it, and calls `actual`, which must return the true value.
 * The prediction is a sum of one weight for each yellow card, learnt along the way, corrected by the
 * errors at the previous card and the previous need. It uses only + - * /, so that the writer and
 * the reader get the same bits on every machine.
 */
function predictEach(actual: (index: number, prediction: number) => number): void {
  const errors = new Float64Array((MAJORITY + 1) * CARDS);
  const yellow = new Uint8Array(CARDS);
  let index = 0;
  layout().layers.forEach((sets, left) => {
    const weights = new Float64Array(errors.length * CARDS);
    const rows = mostNeeded(left) - leastNeeded(left) + 1;
    for (const set of sets) {
      for (let card = 0, i = 0; set >> card !== 0; card++)
        if ((set >> card) & 1) yellow[i++] = card;
      for (let row = 1; row <= rows; row++) {
        for (let cell = row * CARDS + 1; cell <= row * CARDS + PLACES; cell++) {
          let sum = 0;
          for (let i = 0; i < left; i++) sum += weights[cell * CARDS + yellow[i]];
          const nearby = errors[cell - 1] + errors[cell - CARDS] - errors[cell - CARDS - 1];
          errors[cell] = actual(index++, Math.floor(sum + nearby + 0.5)) - sum;
          const share = errors[cell] / left;
          for (let i = 0; i < left; i++) weights[cell * CARDS + yellow[i]] += share;
        }
      }
    }
  });
}
