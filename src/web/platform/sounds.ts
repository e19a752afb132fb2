import { playBuffer, whenAwake } from './loudspeaker.ts';
import { renderTune } from './tune.ts';
import { BOARD_SOUNDS, renderSound, SAMPLE_RATE, type Sound } from './synth.ts';

export type { Sound };

/** Counting climbs the major scale, a note for each number, in semitones. */
const SCALE = [-1, 0, 2, 4, 5, 7, 9];
/** No sound is quite as it was the last time: it is up to this many semitones off. */
const WAVER = 0.4;

const buffers = new Map<Sound, AudioBuffer>();

function bufferFrom(samples: Float32Array): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

function bufferOf(sound: Sound): AudioBuffer {
  const buffer = buffers.get(sound) ?? bufferFrom(renderSound(sound));
  buffers.set(sound, buffer);
  return buffer;
}

/** Makes the sounds of the board ahead of time and one by one, so that no tap waits for them. */
export async function prepareSounds(): Promise<void> {
  if (!('AudioBuffer' in globalThis)) return;
  for (const sound of BOARD_SOUNDS) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    bufferOf(sound);
  }
}

export function playSound(sound: Sound, count?: number): void {
  const semitones =
    (count === undefined ? 0 : SCALE[count % 7] + 12 * Math.floor(count / 7)) +
    WAVER * (2 * Math.random() - 1);
  whenAwake(() => playBuffer(bufferOf(sound), { rate: 2 ** (semitones / 12) }));
}

let tune: AudioBuffer | undefined;

/** Plays the tune once, and returns how to fade it out sooner. */
export function playTune(): () => void {
  let stop: (() => void) | undefined;
  let isWanted = true;
  whenAwake(() => {
    if (isWanted) stop = playBuffer((tune ??= bufferFrom(renderTune())), { fade: 0.1 });
  });
  return () => {
    isWanted = false;
    stop?.();
  };
}
