import { effect, signal } from '@preact/signals';
import { LOOKS, seasonAt, SEASONS } from '../../../art/board/seasons.ts';
import { parameter } from '../../platform/visit.ts';

/** The one in the address, or else the calendar's. A child's change holds for the visit. */
export const season = signal(
  SEASONS.find((name) => name === parameter('season')) ??
    seasonAt(new Date(), Intl.DateTimeFormat().resolvedOptions().timeZone),
);

export function nextSeason(): void {
  season.value = SEASONS[(SEASONS.indexOf(season.value) + 1) % SEASONS.length];
}

effect(() => {
  const root = document.documentElement;
  root.dataset.season = season.value;
  for (const [name, colour] of Object.entries(LOOKS[season.value].tokens))
    root.style.setProperty(`--${name}`, colour);
});
