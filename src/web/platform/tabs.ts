import { signal } from '@preact/signals';

/** Whether another tab has asked the game to hold still, as it does while its menu is open. */
export const heldElsewhere = signal(false);

let channel: BroadcastChannel | undefined;
let holding = false;

export function listenToTabs(): void {
  channel = new BroadcastChannel('rabbit-race.hold');
  channel.onmessage = ({ data }) => (heldElsewhere.value = data === true);
  addEventListener('pagehide', () => holdOtherTabs(false));
  // The tab in use has the last word, so one that was left with its menu open holds nothing for ever.
  for (const type of ['pointerdown', 'keydown', 'focus'])
    addEventListener(type, () => (heldElsewhere.value = false));
}

export function holdOtherTabs(hold: boolean): void {
  if (hold !== holding) channel?.postMessage((holding = hold));
}
