import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoryStorage } from '../../../test/support/storage.ts';
import { keptAside, Slot } from '../platform/storage.ts';
import { LESSONS, SETTINGS_FORMAT } from './settings.ts';

const sample = (version) => readFileSync(`testdata/formats/settings-${version}.json`, 'utf8');

function opened(text) {
  const storage = memoryStorage({ settings: text });
  return { storage, settings: new Slot('settings', SETTINGS_FORMAT, storage).read() };
}

test.each([1, 2])(
  'version %i opens whole, and stays as it is until something changes',
  (version) => {
    const { storage, settings } = opened(sample(version));
    const { seats, ...rest } = JSON.parse(sample(version));
    delete rest.learned;
    expect(settings).toMatchObject({ ...rest, format: 'rabbit-race-settings/3', explain: true });
    expect(settings.seats).toMatchObject({
      red: { role: 'child', name: '' },
      blue: { role: seats.blue.role, bot: seats.blue.bot },
    });
    expect(storage.items).toEqual({ settings: sample(version) });
  },
);

test('where version 2 had the explanations switched off, they stay off', () => {
  const old = { ...JSON.parse(sample(2)), learned: LESSONS.slice(0, 13) };
  expect(opened(JSON.stringify(old)).settings.explain).toBe(false);
});

test('version 3 opens unchanged', () => {
  expect(opened(sample(3)).settings).toMatchObject(JSON.parse(sample(3)));
});

test.each(['{"format":"rabbit-race-settings/1"}', '{"format":"constructor"}', '[]'])(
  '%s is kept aside',
  (text) => {
    const { storage, settings } = opened(text);
    expect([settings, keptAside(storage)]).toEqual([null, [text]]);
  },
);
