import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadTable, TABLE_PATH } from '../node/table-file.ts';
import { UserError } from '../node/user-error.ts';
import { readTable, TableError } from './index.ts';
import { LAYERS, layout } from './layout.ts';

const file = readFileSync(TABLE_PATH);
const header = file.indexOf('\n') + 1;
const flipped = (at) => file.map((byte, i) => (i === at ? byte ^ 16 : byte));

test.each([
  ['an empty file', new Uint8Array()],
  ['a web page in its place', Buffer.from('<!doctype html><title>Not found</title>')],
  ['only the signature', file.subarray(0, header)],
  ['half the file', file.subarray(0, file.length / 2)],
  ['the last byte missing', file.subarray(0, -1)],
  ['a later signature', flipped(header - 2)],
  ['a changed bit at the start', flipped(header + 5)],
  ['a changed bit in the middle', flipped(400_000)],
  ['a changed checksum', flipped(file.length - 1)],
  ['too few values', Buffer.concat([file.subarray(0, header), deflateSync(new Uint8Array(9))])],
  ['too many values', Buffer.concat([file.subarray(0, header), deflateSync(new Uint8Array(2e6))])],
])('refuses %s', (_, bytes) => {
  expect(() => readTable(bytes)).toThrow(TableError);
});

test('each layer, read alone, has the values of the whole table', () => {
  const whole = readTable(file).values;
  const table = readTable(file);
  const { layers, offsets } = layout();
  for (let left = LAYERS; left > 0; left--) {
    const start = offsets[layers[left][0]];
    const values = table.valuesFor(left);
    expect(values.findIndex((value, i) => value !== (i < start ? 0 : whole[i]))).toBe(-1);
  }
});

test('the loader names the file and the fault', () => {
  expect(() => loadTable('nowhere.bin')).toThrow(UserError);
  expect(() => loadTable('nowhere.bin')).toThrow('nowhere.bin: no such file or folder');
  expect(() => loadTable('LICENSE')).toThrow('LICENSE: this is not a table of winning chances');
});
