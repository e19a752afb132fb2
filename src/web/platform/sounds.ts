import { renderSound, SAMPLE_RATE, type Sound } from './synth.ts';

export type { Sound };

/** Counting climbs the major scale, a note for each number, in semitones. */
const SCALE = [-1, 0, 2, 4, 5, 7, 9];
/** No sound is quite as it was the last time: it is up to this many semitones off. */
const WAVER = 0.4;

let context: AudioContext | undefined;
const buffers = new Map<Sound, AudioBuffer>();

function bufferOf(sound: Sound): AudioBuffer {
  const known = buffers.get(sound);
  if (known) return known;
  const samples = renderSound(sound);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  buffers.set(sound, buffer);
  return buffer;
}

/** Makes the sounds of a turn ahead of time and one by one, so that no tap waits for them. */
export async function prepareSounds(): Promise<void> {
  if (!('AudioBuffer' in globalThis)) return;
  for (const sound of ['turn', 'twin', 'dice', 'hop', 'miss', 'carrot', 'again'] as const) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    bufferOf(sound);
  }
}

/** Call on every tap: browsers start sound only in one, and a call or a nap suspends it again. */
export function wakeSound(): void {
  try {
    if (!context || context.state === 'closed') {
      // Without this an iPad's silent switch mutes the sounds, though not the voice.
      const { audioSession } = navigator as { audioSession?: { type: string } };
      if (audioSession) audioSession.type = 'playback';
      context = new AudioContext();
    }
    if (context.state !== 'running') context.resume().catch(() => undefined);
  } catch {
    // Without Web Audio the game is merely quiet.
  }
}

export function playSound(sound: Sound, count?: number): void {
  // Sounds given to a suspended context would all burst out when it wakes.
  if (context?.state !== 'running' || document.hidden) return;
  const buffer = bufferOf(sound);
  const semitones =
    (count === undefined ? 0 : SCALE[count % 7] + 12 * Math.floor(count / 7)) +
    WAVER * (2 * Math.random() - 1);
  const source = new AudioBufferSourceNode(context, {
    buffer,
    playbackRate: 2 ** (semitones / 12),
  });
  source.connect(context.destination);
  source.start();
}
