// Finding things by the names that screen readers and scripts see, and tapping them as a person does.
import type { Locator, Page } from '@playwright/test';
import { resumeClock, stopClock, until } from './time.ts';

type Name = string | RegExp;

/** A button by the start of its name. Only `Play` is a whole name, as others begin with it. */
export function button(scope: Page | Locator, name: Name) {
  const start = name === 'Play' ? /^Play$/ : new RegExp(`^${name}`);
  return scope.getByRole('button', { name: typeof name === 'string' ? start : name });
}
export const play = (page: Page) => button(page, 'Play');
export const image = (page: Page, name: Name) => page.getByRole('img', { name });
export const dialog = (page: Page) => page.getByRole('dialog').last();
export const caption = (page: Page) => page.locator('.caption p');
export const pawn = (page: Page, rabbit: string) => page.locator(`.pawn[data-rabbit=${rabbit}]`);
export const scores = async (page: Page) =>
  (await page.locator('.results .numeral').allTextContents()).map(Number);

/** Lets the game go on until this is on screen, with these words in it if any are given. */
export async function see(locator: Locator, hasText?: Name) {
  const wanted = locator.filter({ hasText }).first();
  await until(locator.page(), () => wanted.isVisible(), `${wanted} is on screen`);
}

/** Runs in the page. While it ignores taps, as it does after each change, it puts up a shield. */
const inputState = () => ({
  isShielded: document.querySelector('.tap-shield') !== null,
  byFinger: navigator.maxTouchPoints > 0,
});

/** Lets the game go on until this button, or other element, takes taps. */
export async function ready(page: Page, target: Name | Locator) {
  const locator = typeof target === 'string' || 'exec' in target ? button(page, target) : target;
  const enabled = locator.locator(':scope:not(:disabled)');
  for (;;) {
    await until(page, () => enabled.count(), `${locator} takes taps`);
    const state = await page.evaluate(inputState);
    if (!state.isShielded) return { locator, byFinger: state.byFinger };
    await page.clock.runFor(350);
  }
}

/** Taps each in turn, as soon as it takes taps: with a finger if the device has a touch screen. */
export async function tap(page: Page, ...targets: (Name | Locator)[]) {
  for (const target of targets) {
    const { locator, byFinger } = await ready(page, target);
    await (byFinger ? locator.tap() : locator.click());
  }
}

/** Taps one spot several times, 150 ms apart on the page's clock, whatever comes to lie there. */
export async function doubleTap(page: Page, target: Name | Locator, times = 2) {
  const { locator, byFinger } = await ready(page, target);
  await locator.scrollIntoViewIfNeeded();
  const { x, y } = await middleOf(locator);
  await stopClock(page);
  for (let taps = 0; taps < times; taps++) {
    await (byFinger ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await page.clock.runFor(150);
  }
  await resumeClock(page);
}

/** Taps a switch or one of several choices, by its label. */
export const choose = (page: Page, label: Name) => tap(page, page.getByLabel(label));

/** Opens the grown-ups' menu as a screen reader does, which needs no hold. */
export async function openMenu(page: Page) {
  const { locator } = await ready(
    page,
    page.locator('button.menu-button, .menu-button button').first(),
  );
  await locator.dispatchEvent('click');
  await see(page.locator('dialog.menu'));
}

/** Opens an entry of that menu, also from under its last entry, `More`. */
export async function fromMenu(page: Page, entry: string) {
  await openMenu(page);
  const wanted = button(dialog(page), entry);
  if ((await wanted.count()) === 0) await tap(page, dialog(page).getByRole('button').last());
  await tap(page, wanted);
}

export async function middleOf(locator: Locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
