import { effect } from '@preact/signals';
import type { Line } from '../../text/line.ts';
import type { Wording } from '../../text/text.ts';
import type { Device } from '../director/device.ts';
import { text } from '../platform/language.ts';
import { playSound, wakeSound } from '../platform/sounds.ts';
import { isQuick } from '../platform/visit.ts';
import { voice } from '../platform/voice.ts';
import { settings } from '../profile/settings.ts';
import type { Game } from '../session/game.ts';
import { childrenIn, pupilOf, type Pupil } from '../session/pupils.ts';

/** Lines of one language are said in one breath. */
function wordings(lines: readonly Line[]): Wording[] {
  const each = lines.map((line) => text.value.spoken(line));
  if (new Set(each.map(({ language }) => language)).size !== 1) return each;
  return [{ ...each[0], words: each.map(({ words }) => words).join(' ') }];
}

/** This device, with its settings as they are at each moment. */
export const device: Omit<Device, 'pupil'> = {
  get pace() {
    if (isQuick) return 'quick';
    return settings.value.fast ? 'fast' : 'normal';
  },
  get hasVoice() {
    return settings.value.voice && voice.voiceFor(text.value.code) !== undefined;
  },
  speak: (lines, now) => voice.say(settings.value.voice ? wordings(lines) : [], now),
  count: (number) => (device.hasVoice ? voice.count(text.value.spoken(number)) : null),
  hush: () => voice.hush(),
  afterPaint(run) {
    if (isQuick || document.hidden) return run();
    // A timer set in the frame's callback fires after the frame has been painted.
    requestAnimationFrame(() => setTimeout(run));
  },
  play(sound, count) {
    if (settings.value.sounds && !isQuick) playSound(sound, count);
  },
};

/** The same, with the children who play this game. */
export function deviceIn(game: Game): Device {
  const pupil = (player: number): Pupil | undefined => {
    const child = childrenIn(game)[player];
    return child && pupilOf(child);
  };
  // Not a copy, whose pace and voice would stay as they are now.
  return Object.assign(Object.create(device) as typeof device, { pupil });
}

/** Browsers let a page sound and speak only once it has been tapped, and nothing talks or moves while it is hidden. */
export function startDevice(): void {
  const wake = (): void => {
    // The end of a swipe does not count as a tap.
    if (navigator.userActivation?.isActive === false) return;
    if (settings.value.sounds) wakeSound();
    if (settings.value.voice) voice.wake(text.value.code);
  };
  for (const type of ['click', 'touchend', 'keydown']) addEventListener(type, wake, true);
  document.addEventListener('visibilitychange', () => {
    device.hush();
    document.documentElement.toggleAttribute('data-hidden', document.hidden);
  });
  addEventListener('pagehide', device.hush);
  effect(() => {
    voice.chosen = settings.value.voices;
    if (!settings.value.voice) voice.hush();
  });
}
