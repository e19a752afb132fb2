import { deflate, inflate, Z_HUFFMAN_ONLY } from 'pako';
import { CARDS } from '../rules/index.ts';
import { LAYERS, layout, MAJORITY, needsIn, PLACES, type Table } from './layout.ts';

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
  for (let left = 0; left <= LAYERS; left++) {
    predictLayer(left, (index, prediction) => {
      const miss = values[index] - prediction;
      // The sign goes in the lowest bit, then seven bits to a byte.
      let code = (miss << 1) ^ (miss >> 31);
      for (; code >= 128; code >>= 7) bytes.push((code & 127) | 128);
      bytes.push(code);
      return values[index];
    });
  }
  const stream = deflate(Uint8Array.from(bytes), { strategy: Z_HUFFMAN_ONLY });
  return Uint8Array.from([...SIGNATURE, ...stream]);
}

/**
 * Throws `TableError` unless the bytes are a whole, undamaged table. Each layer is decoded when it is
 * first read: a race needs only one, and most games ask the solver nothing.
 */
export function readTable(file: Uint8Array): Table {
  if (SIGNATURE.some((byte, i) => file[i] !== byte)) {
    throw new TableError('this is not a table of winning chances');
  }
  const coded = new Map(inLayers(unpacked(file.subarray(SIGNATURE.length))).entries());
  const values = new Uint16Array(layout().size);
  function valuesFor(left: number): Uint16Array {
    const bytes = coded.get(left);
    if (bytes) decodeLayer(left, bytes, values);
    coded.delete(left);
    return values;
  }
  return {
    scale: SCALE,
    valuesFor,
    get values(): Uint16Array {
      for (const left of coded.keys()) valuesFor(left);
      return values;
    },
  };
}

/** Each layer's part of the bytes. A value ends with its only byte below 128. */
function inLayers(bytes: Uint8Array): Uint8Array[] {
  let end = 0;
  const parts = layout().layers.map((sets, left) => {
    const start = end;
    let wanted = sets.length * needsIn(left) * PLACES;
    while (wanted > 0 && end < bytes.length) if (bytes[end++] < 128) wanted--;
    if (wanted > 0) throw damaged();
    return bytes.subarray(start, end);
  });
  if (end !== bytes.length) throw damaged();
  return parts;
}

function decodeLayer(left: number, bytes: Uint8Array, values: Uint16Array): void {
  let at = 0;
  predictLayer(left, (index, prediction) => {
    let code = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = bytes[at] >= 128;
      code |= (bytes[at++] & 127) << shift;
    }
    return (values[index] = prediction + ((code >> 1) ^ -(code & 1)));
  });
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
 * Predicts each value of a layer from those before it, and calls `actual`, which must return the true value.
 * The prediction is a sum of one weight for each yellow card, learnt along the way, corrected by the
 * errors at the previous card and the previous need. It uses only + - * /, so that the writer and
 * the reader get the same bits on every machine.
 */
function predictLayer(left: number, actual: (index: number, prediction: number) => number): void {
  const { layers, offsets } = layout();
  const errors = new Float64Array((MAJORITY + 1) * CARDS);
  const weights = new Float64Array(errors.length * CARDS);
  const yellow = new Uint8Array(CARDS);
  const rows = needsIn(left);
  for (const set of layers[left]) {
    let index = offsets[set];
    for (let card = 0, i = 0; set >> card !== 0; card++) if ((set >> card) & 1) yellow[i++] = card;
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
}
