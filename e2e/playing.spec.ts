// What a family's ordinary taps must not break, at the normal pace.
import { readFileSync } from 'node:fs';
import { hint } from '../src/bots/index.ts';
import { replay, steps } from '../src/record/index.ts';
import { view } from '../src/rules/index.ts';
import { createAnalyser, readTable } from '../src/solver/index.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  caption,
  CHILDREN,
  finishedGame,
  FLIP,
  fromMenu,
  hop,
  middleOf,
  move,
  open,
  pawn,
  play,
  recordOf,
  roll,
  saved,
  savedActions,
  settingsWith,
  WITH_COMPUTER,
} from './support/game.ts';

const ALONE = settingsWith({}, { red: { level: 'myself' } });

test('a game lasts until its result has been seen', async ({ page }) => {
  const whole = finishedGame(CHILDREN, 3);
  await open(page, {
    record: { ...whole, actions: whole.actions.slice(0, -1) },
    settings: settingsWith({ fast: true }),
  });
  await button(page, /the carrot is there/).click();
  await expect(button(page, 'Turn over ')).toBeVisible();
  await fromMenu(page, 'Home');
  await play(page).click();
  await button(page, 'Keep that game').click();
  await expect(button(page, 'Turn over ')).toBeVisible();
  await page.evaluate(() => history.replaceState(null, ''));
  await page.reload();
  await button(page, 'Turn over ').click();
  await page.locator('.results').click();
  await button(page, 'Home').click();
  await expect(play(page)).toBeVisible();
  await expect(button(page, 'Continue')).toHaveCount(0);
});

test('after a reload, turning the card and finding the twin are still the child’s to do @everywhere', async ({
  page,
}) => {
  await open(page, { record: recordOf([FLIP, roll(3)]) });
  await button(page, 'Hop clockwise').click();
  for (const step of ['Turn over bee', 'Yellow bird']) {
    await expect(button(page, step)).toBeVisible();
    await page.reload();
    await expect(page.getByRole('img', { name: 'Red: 1 carrot' })).toBeVisible();
    await expect(page.locator('.tip')).not.toHaveAttribute('data-card');
    await button(page, step).click();
  }
  await expect(button(page, 'One die')).toBeVisible();
  await page.reload();
  await expect(caption(page)).toHaveText('Blue, one die or two?');
});

test('at home, looking changes nothing, and a poked sleeper is never a rabbit whom nobody plays', async ({
  page,
}) => {
  await page.goto('./');
  for (const name of ['Red: Name and level', 'Who goes first']) {
    await button(page, name).click();
    await button(page, 'Close').click();
  }
  // The last two awake stay awake.
  await button(page, 'Blue: Awake').click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await button(page, 'White: Asleep').dblclick();
  await play(page).click();
  expect((await saved(page)).players).toEqual([
    { rabbit: 'red' },
    { rabbit: 'blue', bot: 'easy' },
    { rabbit: 'white', bot: 'easy' },
  ]);
});

test('no second tap lands on what has just appeared', async ({ device }) => {
  const page = await device({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await open(page, { record: recordOf([FLIP]) });
  await page.evaluate(() => {
    window.clicked = [];
    document.addEventListener('click', (event) =>
      window.clicked.push(event.composedPath().find((part) => part.matches?.('button, input'))),
    );
  });
  for (const name of [
    'Menu',
    'Carry on',
    'Menu',
    'Home',
    'Red: Name',
    'Done',
    'Red: Child',
    'ladybird',
    'Who goes first',
    'Done',
    'Continue',
  ]) {
    await button(page, name).tap({ trial: true });
    const { x, y } = await middleOf(button(page, name));
    await Promise.all([
      page.touchscreen.tap(x, y),
      page.waitForTimeout(150).then(() => page.touchscreen.tap(x, y)),
    ]);
    expect(await page.evaluate(() => window.clicked.splice(0).filter(Boolean).length), name).toBe(
      1,
    );
  }
  expect(await savedActions(page)).toEqual([FLIP]);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  /** Notes what is animated by script, and fails on anything but transforms and opacity. */
  async function watchMotion(page) {
    await page.addInitScript(() => {
      window.moved = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, options) {
        const animation = animate.call(this, frames, options);
        const keys = animation.effect.getKeyframes().flatMap(Object.keys);
        const other = keys.find(
          (key) => !/^(transform|opacity|offset|computedOffset|easing|composite)$/.test(key),
        );
        if (other) reportError(new Error(`${other} is animated`));
        window.moved.push(
          this.dataset.place ?? this.closest('[data-poke]')?.dataset.poke ?? this.className,
        );
        return animation;
      };
    });
    return () => page.evaluate(() => window.moved.splice(0));
  }
  const tapCard = async (page, card) => {
    const { x, y } = await middleOf(page.locator(`[data-place="${card}"]`));
    await page.mouse.click(x, y);
  };

  test('a wrong card shakes, and the twin gives its reply when it is found', async ({ page }) => {
    const moved = await watchMotion(page);
    await open(page, { record: recordOf([FLIP, roll(3)]) });
    await expect(button(page, 'Hop clockwise')).toBeEnabled();
    await tapCard(page, 1);
    expect(await moved()).toContain('1');
    await expect(page.locator('.paw')).toHaveCount(2);
    await button(page, 'Hop clockwise').click();
    await button(page, 'Turn over bee').click();
    expect(await moved()).toContain('jumper');
    await button(page, 'Yellow pear').click();
    expect(await moved()).toContain('15');
    await button(page, 'Yellow bird').click();
    await expect.poll(moved).toContain('bird');
  });

  test('motifs, rabbits and scenery answer a poke, which is no move; on a hidden page nothing stirs', async ({
    page,
  }) => {
    const moved = await watchMotion(page);
    await open(page, { record: recordOf([FLIP]) });
    await page.locator('.hedge').waitFor();
    await tapCard(page, 4);
    await page.locator('.basket-1 .rabbit').click();
    await page.mouse.click(410, 1175);
    expect(await moved()).toEqual(expect.arrayContaining(['frog', 'rabbit', 'hedge']));
    expect(await savedActions(page)).toEqual([FLIP]);

    await expect.poll(moved, 'they blink by themselves').toContain('rabbit');
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await moved();
    await page.waitForTimeout(1500);
    expect(await moved()).toEqual([]);
    expect(
      await page.evaluate(
        () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
      ),
    ).toBe(0);
  });
});

test('the scenery follows the first load without shifting anything, and the game plays without it', async ({
  page,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/assets\/life-/, (route) => held.then(() => route.continue()));
  await open(page, { record: recordOf([FLIP]), waitUntil: 'commit' });
  await button(page, 'One die').click();
  await expect(button(page, 'Hop clockwise')).toBeEnabled();
  const boxes = () =>
    page
      .locator('button, .basket')
      .evaluateAll((all) => all.map((part) => JSON.stringify(part.getBoundingClientRect())));
  const before = await boxes();
  release();
  await page.locator('.fence').waitFor();
  expect(await boxes()).toEqual(before);
});

test('a second tab shows the present position, and holds still while the first has its menu open', async ({
  page,
  context,
}) => {
  await context.clock.install();
  await open(page, { record: recordOf([FLIP, roll(3)], WITH_COMPUTER) });
  const other = await context.newPage();
  await other.goto('./');
  await expect(button(other, 'Hop clockwise')).toBeEnabled();
  await button(page, 'Hop clockwise').click();
  await button(page, 'Menu').click();
  await expect(other.locator('.tip')).toHaveAttribute('data-card', '6');
  await expect(pawn(other, 'red')).toHaveAttribute('data-card', '3');
  await expect(other.locator('[data-step]')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toBeVisible();
  await context.clock.runFor(30_000);
  expect(await savedActions(other)).toEqual([FLIP, roll(3), hop()]);
  // The tab in use has the last word.
  await other.mouse.click(5, 5);
  await expect
    .poll(() => other.clock.runFor(7000).then(() => savedActions(other)))
    .not.toHaveLength(3);
});

test('a new name, and a new level in mid-count, hold at once', async ({ page }) => {
  await open(page, { record: recordOf([FLIP, roll(3)]), settings: ALONE });
  await fromMenu(page, 'Home');
  await button(page, 'Red: Name and level').click();
  await page.getByRole('textbox').fill('Zoé');
  await button(page, 'Done').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('img', { name: 'Zoé: 0 carrots' })).toBeVisible();
  await button(page, 'Hop clockwise').click();
  await fromMenu(page, 'Settings');
  await page.getByLabel('Guided').first().check();
  await button(page, 'Close').click();
  await expect(page.locator('.number')).toHaveCount(6);
  await expect(pawn(page, 'red')).toHaveAttribute('data-card', '0');
});

test('by keyboard, Enter after Enter counts on, whichever way @everywhere', async ({ page }) => {
  await open(page, { record: recordOf([FLIP, roll(2, 2)]), settings: ALONE });
  await expect(button(page, 'Hop clockwise')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  for (const motif of ['pear', 'strawberry', 'apple', 'clover']) {
    await expect(button(page, `Hop anticlockwise to ${motif}`)).toBeEnabled();
    await expect(button(page, `Hop anticlockwise to ${motif}`)).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect.poll(() => savedActions(page)).toEqual([FLIP, roll(2, 2), hop('anticlockwise')]);
});

test('a screen reader hears the score, has time for the twin, and gets the log in a new language', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, { record: recordOf([FLIP, roll(3)]) });
  await expect.poll(() => move(page)).toMatch(/^Hop clockwise/);
  await expect.poll(() => move(page)).toBe('Turn over bee');
  await expect(page.getByRole('log')).toContainText('Red: 1 carrot');
  await expect(button(page, 'Yellow ladybird')).toBeEnabled();
  await button(page, 'Yellow frog').focus();
  await page.clock.runFor(30_000);
  await expect(button(page, 'Yellow bird')).toBeEnabled();
  await fromMenu(page, 'Settings');
  await page.getByLabel('Deutsch').check();
  await expect(page.locator('[role=log]')).toContainText('Rot: 1 Karotte');
});

test('a hint just after a reload waits for the table, and so is the one that comes later', async ({
  page,
}) => {
  const record = hintedByTable();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(/chances/, (route) => held.then(() => route.continue()));
  await open(page, { record });
  const advice = async () => {
    await button(page, 'Hint').click();
    release();
    await page.locator('.hint').waitFor();
    return page.locator('[data-pointed]').getAttribute('aria-label');
  };
  const first = await advice();
  expect(first.startsWith('One die') ? 'one-die' : 'two-dice').not.toBe(
    hint(view(replay(record)), null).choice,
  );
  await page.reload();
  expect(await advice()).toBe(first);
});

/** A roll at which the solver's table advises otherwise than the plain rule. */
function hintedByTable() {
  const analyser = createAnalyser(readTable(readFileSync('data/chances.bin')));
  const differs = ({ state: { table } }) =>
    table.phase === 'roll' && hint(table, analyser).choice !== hint(table, null).choice;
  for (let seed = 0; ; seed++) {
    const record = finishedGame(CHILDREN, seed);
    const at = steps(record).findIndex(differs);
    if (at !== -1) return { ...record, actions: record.actions.slice(0, at + 1) };
  }
}

test('“Explain the rules” shows what is so', async ({ page }) => {
  await open(page, { record: recordOf([FLIP]), settings: settingsWith({ learned: ['flip'] }) });
  await fromMenu(page, 'Settings');
  const explain = page.getByLabel('Explain the rules');
  await expect(explain).toBeChecked();
  await explain.uncheck();
  await page.reload();
  await expect(caption(page)).toHaveText('Red, one die or two?');
});
