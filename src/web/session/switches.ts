// Decides when the page scans for a child with a switch.
import { effect } from '@preact/signals';
import { RABBITS } from '../../rules/index.ts';
import { scanScreens } from '../platform/input/scanning.ts';
import { childOn } from '../profile/seating.ts';
import { settings } from '../profile/settings.ts';
import { scanningHere, scanningOf } from './pupils.ts';

/** Outside a turn, screens scan if anybody here uses a switch. Those who tap can still press any button. */
export function followSwitchUsers(): void {
  effect(() => {
    const pace = scanningHere();
    const isShared = RABBITS.some(
      (rabbit) => settings.value.seats[rabbit].role === 'child' && !scanningOf(childOn(rabbit)),
    );
    scanScreens(pace === null ? null : { pace, isShared });
  });
}
