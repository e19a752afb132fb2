import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoryStorage } from '../../../test/support/storage.ts';
import { keptAside, Slot } from '../platform/storage.ts';
import { SETTINGS_FORMAT } from './settings.ts';

const sample = (version) => readFileSync(`testdata/formats/settings-${version}.json`, 'utf8');

function opened(text) {
  const storage = memoryStorage({ settings: text });
  return { storage, settings: new Slot('settings', SETTINGS_FORMAT, storage).read() };
}

test('version 1 opens whole, and stays as it is until something changes', () => {
  const { storage, settings } = opened(sample(1));
  expect(settings).toMatchObject({
    ...JSON.parse(sample(1)),
    format: 'rabbit-race-settings/2',
    voices: [],
  });
  expect(storage.items).toEqual({ settings: sample(1) });
});

test('version 2 opens unchanged', () => {
  expect(opened(sample(2)).settings).toEqual(JSON.parse(sample(2)));
});

test.each(['{"format":"rabbit-race-settings/1"}', '{"format":"constructor"}', '[]'])(
  '%s is kept aside',
  (text) => {
    const { storage, settings } = opened(text);
    expect([settings, keptAside(storage)]).toEqual([null, [text]]);
  },
);
