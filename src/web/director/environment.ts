import type { Line } from '../../text/line.ts';
import type { Sound } from '../platform/sounds.ts';
import type { Progress } from '../platform/voice.ts';
import type { Pupil } from '../session/pupils.ts';
import type { Pace } from './pace.ts';

/** All that the director needs of the browser and the settings. Tests hand it their own. */
export interface Environment {
  readonly pace: Pace;
  readonly hasVoice: boolean;
  /** The position in which "How far?" was asked and not yet answered. It outlasts Back and a reload. */
  openQuestion?: string;
  /** The child who has this player's rabbit, if it is one of this device. */
  pupil(player: number): Pupil | undefined;
  /** `now` cuts off what is being said, unless that is a number; otherwise the lines follow it. */
  speak(lines: readonly Line[], now: boolean): void;
  /** Says a number whole. `null` if there is no voice to wait for. */
  count(number: Line): Progress | null;
  hush(): void;
  /** Calls back once the screen has been drawn again. */
  afterPaint(run: () => void): void;
  play(sound: Sound, count?: number): void;
}
