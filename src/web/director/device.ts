import type { Rabbit } from '../../rules/index.ts';
import type { Line } from '../../text/line.ts';
import type { Sound } from '../platform/sounds.ts';
import type { Progress } from '../platform/voice.ts';
import type { Lesson } from '../profile/settings.ts';
import type { Pace } from './pace.ts';

/** The device and its settings, as the director needs them. */
export interface Device {
  readonly pace: Pace;
  readonly hasVoice: boolean;
  countsAlone(rabbit: Rabbit): boolean;
  hasLearned(lesson: Lesson): boolean;
  learn(lesson: Lesson): void;
  /** `now` cuts off what is being said, unless that is a number; otherwise the lines follow it. */
  speak(lines: readonly Line[], now: boolean): void;
  /** Says a number whole. `null` if there is no voice to wait for. */
  count(number: Line): Progress | null;
  hush(): void;
  /** Calls back once the screen has been drawn again. */
  afterPaint(run: () => void): void;
  play(sound: Sound, count?: number): void;
}
