import { expect, type Page } from '@playwright/test';
import { pick, seededRandom } from '../../src/random/index.ts';
import { replay } from '../../src/record/index.ts';
import { view } from '../../src/rules/index.ts';
import { choiceInPage } from './player.ts';
import { isLoading, poll, stopClock, until } from './time.ts';
import { untruths } from './truth.ts';

const MOST_STEPS = 1500;
/** The longest that a game may offer nothing to tap, in milliseconds: three computer rabbits in luck. */
const LONGEST_WAIT = 60_000;

/** Runs in the page. */
function readScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const scope = all('dialog[open]').at(-1) ?? document.querySelector('main');
  const labelOf = (part) => part.getAttribute('aria-label') ?? part.textContent;
  const number = (text) => (text === undefined ? null : Number(text));
  const buttons = [...(scope?.querySelectorAll('button:enabled') ?? [])].map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const at = { x: x + width / 2, y: y + height / 2 };
    return {
      name: labelOf(button),
      at,
    };
  });
  return {
    record: JSON.parse(localStorage.getItem('rabbit-race.game')),
    place: scope?.matches('dialog') ? 'dialog' : scope?.classList[0],
    depth: history.state?.depth ?? 0,
    buttons,
    offers: all('[data-step]').map(labelOf),
    caption: document.querySelector('.caption p')?.textContent,
    cards: all('.game .board .cell[role=img]').map(labelOf),
    pawns: Object.fromEntries(
      all('.game .pawn').map(({ dataset }) => [dataset.rabbit, Number(dataset.card)]),
    ),
    goal: number(document.querySelector('.game .tip')?.dataset.card),
    dice: document.querySelector('.game [data-dice]')?.dataset.dice,
    gardener: all('.game [data-walked]').length,
    pile: all('.game .pile .carrot').length,
    active: all('.basket').findIndex((basket) => 'active' in basket.dataset),
    carrots: all('.basket, .results .row').map((row) =>
      // In a game together only the label says whose the carrots in the one hamper are.
      row.matches('.bare')
        ? Number(/: (\d+)/.exec(labelOf(row))[1])
        : row.querySelectorAll(row.matches('.basket') ? '.carrot' : 'svg').length,
    ),
  };
}

/** Taps, taps twice, waits, goes home, goes back and reloads, and checks the screen after each. */
export class Monkey {
  readonly #page: Page;
  readonly #random;
  readonly #diary = [];
  #idle = 0;

  constructor(page: Page, seed: number) {
    this.#page = page;
    this.#random = seededRandom(seed);
  }

  async look() {
    await poll(() => !isLoading(this.#page), 'the page has its files');
    return this.#page.evaluate(readScreen);
  }

  async playUntil(isDone) {
    await stopClock(this.#page);
    const dealt = (await this.look()).record.cards;
    for (let step = 0; step < MOST_STEPS; step++) {
      const screen = await this.look();
      const story = `after ${this.#diary.slice(-8).join(', ')}`;
      const table = view(replay(screen.record));
      expect(screen.record.cards, `the game is not lost ${story}`).toEqual(dealt);
      expect(untruths(screen, table), story).toEqual([]);
      expect(screen.buttons.length, `something can be tapped ${story}`).toBeGreaterThan(0);
      if (screen.offers.length > 0 || screen.place !== 'game') this.#idle = 0;
      expect(this.#idle, `the game goes on ${story}`).toBeLessThan(LONGEST_WAIT);
      if (isDone(table, screen)) return;
      await this.#act(screen);
    }
    throw new Error(`No end after ${MOST_STEPS} steps.`);
  }

  async #act(screen) {
    const page = this.#page;
    const whim = this.#random.below(100);
    // A deliberate yes, and what would take the monkey out of the page or into another language.
    const allowed = screen.buttons.filter(
      ({ name }) =>
        !/^(Yes, new|Play online|Download|Settings|Take on|Print|Save|Spreadsheet|Yes, delete)/.test(
          name,
        ),
    );
    const any = pick(allowed, this.#random);
    if (whim < 2)
      await this.#do('reload', () => page.reload().then(() => page.locator('main').waitFor()));
    else if (whim < 5 && screen.depth > 0) await this.#back();
    else if (whim < 7 && screen.place === 'game') await this.#goHome();
    else if (whim < 13) await this.#tap(any);
    else if (whim < 18) await this.#tap(any, 2);
    else if (whim < 22) await this.#tap({ name: 'anywhere', at: this.#anywhere(screen) });
    else if (whim < 25) await this.#wait(pick([50, 4000, 11_000], this.#random));
    else await this.#getOn(screen, whim < 40 ? 2 : 1);
  }

  /** What a child who wants to play would do. */
  async #getOn(screen, taps) {
    const wanted = { home: /^Continue/, dialog: /^Close/ }[screen.place];
    const choice = wanted ? undefined : await this.#page.evaluate(choiceInPage);
    const button = screen.buttons.find(({ name }) =>
      wanted ? wanted.test(name) : name === choice,
    );
    if (wanted) expect(button, `a way on from ${screen.place}`).toBeDefined();
    if (button) await this.#tap(button, taps);
    await this.#wait(pick([150, 600, 1100, 1100], this.#random));
  }

  async #goHome() {
    await this.#page.getByLabel('Menu', { exact: true }).dispatchEvent('click');
    await this.#wait(1000);
    const home = (await this.look()).buttons.find(({ name }) => name === 'Home');
    if (home) await this.#tap(home);
  }

  async #back() {
    const popped = () =>
      new Promise(
        (resolve) => (addEventListener('popstate', resolve, { once: true }), history.back()),
      ).then(() => {});
    // The page's own steps through the history take the browser some real time.
    const inStep = () =>
      (history.state?.depth ?? 0) ===
      document.querySelectorAll('dialog[open], main:not(.home)').length;
    await until(this.#page, () => this.#page.evaluate(inStep), 'the history has caught up');
    if ((await this.look()).depth > 0) await this.#do('back', () => this.#page.evaluate(popped));
  }

  #anywhere({ place }) {
    const { width, height } = this.#page.viewportSize();
    // In a dialog, a blind tap could say yes.
    return place === 'game'
      ? { x: this.#random.below(width), y: this.#random.below(height) }
      : { x: 2, y: 2 };
  }

  async #tap({ name, at }, times = 1) {
    for (let tap = 0; tap < times; tap++) {
      await this.#do(`tap ${name}`, () => this.#page.touchscreen.tap(at.x, at.y));
      if (times > 1) await this.#wait(120);
    }
  }

  async #wait(time) {
    this.#idle += time;
    this.#diary.push(`wait ${time}`);
    await this.#page.clock.runFor(time);
  }

  async #do(name, act) {
    this.#diary.push(name);
    await act();
    await this.#page.clock.runFor(20);
  }
}
