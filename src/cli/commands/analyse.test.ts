import { expect, test } from 'vitest';
import { cases } from '../../../test/support/cases.ts';
import { cli } from '../../../test/support/cli.ts';
import { playedGame } from '../../../test/support/games.ts';

const analyse = (record, ...flags) =>
  cli(['analyse', '-', ...flags], { input: JSON.stringify(record) }).stdout;
const { record } = cases('chances').find(({ name }) => name === 'an extra roll');

test('--json prints the chances of the player to act', () => {
  expect(JSON.parse(analyse(record, '--json'))).toEqual({
    exact: true,
    winChance: expect.closeTo(0.35889, 4),
    options: [
      { choice: 'one-die', winChance: expect.closeTo(0.35889, 4) },
      { choice: 'two-dice', winChance: expect.closeTo(0.315236, 4) },
      { choice: 'stay', winChance: expect.closeTo(0.334603, 4) },
    ],
  });
});

test('is readable by default', () => {
  expect(analyse(record)).toContain(`Red is to roll again or stay. Winning chance: 35.89%.

Choice      Wins  Points
one die   35.89%    best
two dice  31.52%   -4.36
staying   33.46%   -2.43
`);
});

test('three players get an estimate, and are told so', () => {
  const game = playedGame(3, 1);
  const begun = { ...game, actions: game.actions.slice(0, 2) };
  expect(JSON.parse(analyse(begun, '--json'))).toMatchObject({ exact: false, options: [{}, {}] });
  expect(analyse(begun)).toContain('estimates');
});

test('copes before the first flip and after the last carrot', () => {
  const game = playedGame(2, 1);
  expect(analyse({ ...game, actions: [] })).toContain('turn over a card. Winning chance: 51.69%');
  expect(analyse(game)).toMatch(/^The game is over: \w+ wins\.\n$/);
  expect(analyse(game, '--json')).toBe('{"exact":true,"winChance":null,"options":[]}\n');
});
