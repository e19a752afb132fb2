import { effect } from '@preact/signals';
import type { Line } from '../../text/line.ts';
import type { Wording } from '../../text/text.ts';
import { text } from '../platform/language.ts';
import { playSound, wakeSound, type Sound } from '../platform/sounds.ts';
import { isQuick } from '../platform/visit.ts';
import { voice, type Progress } from '../platform/voice.ts';
import { settings } from '../profile/settings.ts';

/** Lines of one language are said in one breath. */
function wordings(lines: readonly Line[]): Wording[] {
  const each = lines.map((line) => text.value.spoken(line));
  if (new Set(each.map(({ language }) => language)).size !== 1) return each;
  return [{ ...each[0], words: each.map(({ words }) => words).join(' ') }];
}

/** The voice and the sounds, as far as the settings allow them. */
export const audio = {
  get hasVoice(): boolean {
    return settings.value.voice && voice.voiceFor(text.value.code) !== undefined;
  },
  speak: (lines: readonly Line[], now: boolean): void =>
    voice.say(settings.value.voice ? wordings(lines) : [], now),
  count: (number: Line): Progress | null =>
    audio.hasVoice ? voice.count(text.value.spoken(number)) : null,
  hush: (): void => voice.hush(),
  play(sound: Sound, count?: number): void {
    if (settings.value.sounds && !isQuick) playSound(sound, count);
  },
};

/** Browsers let a page sound and speak only once it has been tapped, and nothing talks or moves while it is hidden. */
export function startAudio(): void {
  const wake = (): void => {
    // The end of a swipe does not count as a tap.
    if (navigator.userActivation?.isActive === false) return;
    if (settings.value.sounds) wakeSound();
    if (settings.value.voice) voice.wake(text.value.code);
  };
  for (const type of ['click', 'touchend', 'keydown']) addEventListener(type, wake, true);
  document.addEventListener('visibilitychange', () => {
    audio.hush();
    document.documentElement.toggleAttribute('data-hidden', document.hidden);
  });
  addEventListener('pagehide', audio.hush);
  effect(() => {
    voice.chosen = settings.value.voices;
    if (!settings.value.voice) voice.hush();
  });
}
