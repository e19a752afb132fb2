// "Good night": a grown-up makes this game the last, and the rabbits then sleep until the next day.
import { signal } from '@preact/signals';
import { today } from '../platform/download.ts';
import { changeSettings, settings } from '../profile/settings.ts';

const day = signal(today());

export const isLastGame = (): boolean => settings.value.bedtime === 'after-this-game';
export const isAsleep = (): boolean => settings.value.bedtime === day.value;

export function setLastGame(isLast: boolean): void {
  changeSettings({ bedtime: isLast ? 'after-this-game' : null });
}

export function tuckIn(): void {
  day.value = today();
  changeSettings({ bedtime: day.value });
}

export const wakeUp = (): void => changeSettings({ bedtime: null });

/** A tablet is seldom reloaded, so the page looks at the calendar itself. */
export function watchTheDay(): void {
  const look = (): void => void (day.value = today());
  document.addEventListener('visibilitychange', look);
  setInterval(look, 60_000);
}
