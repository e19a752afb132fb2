import type { Surroundings } from '../director/stage.ts';
import { language } from '../language.ts';
import { changeSettings, settings } from '../saving/settings.ts';
import { playSound } from './sounds.ts';
import { voice } from './voice.ts';

const quick = new URLSearchParams(location.search).get('pace') === 'quick';

/** This device, with its settings as they are at each moment. */
export const surroundings: Surroundings = {
  get text() {
    return language.value.text;
  },
  get pace() {
    if (quick) return 'quick';
    return settings.value.fast ? 'fast' : 'normal';
  },
  get hasVoice() {
    return settings.value.voice && voice.find(language.value.code) !== undefined;
  },
  countsAlone: (rabbit) => settings.value.seats[rabbit].level === 'myself',
  hasLearned: (lesson) => settings.value.learned.includes(lesson),
  learn: (lesson) => changeSettings({ learned: [...settings.value.learned, lesson] }),
  speak(line, now) {
    if (now) voice.hush();
    if (settings.value.voice) voice.say(line, language.value.code);
  },
  play(sound, count) {
    if (settings.value.sounds && !quick) playSound(sound, count);
  },
};
