/** Semitones above middle C, the start and the length in seconds. */
type Note = readonly [pitch: number, start: number, length: number];

const run = (pitches: number[], gap: number, length: number): Note[] =>
  pitches.map((pitch, i) => [pitch, i * gap, length]);

const TUNES = {
  dice: run([-5, 2, -8, 0, -3], 0.075, 0.05),
  hop: run([0], 0, 0.2),
  turn: run([7, 14], 0.06, 0.1),
  twin: run([12, 19], 0.11, 0.3),
  nudge: run([-3], 0, 0.18),
  carrot: run([7, 12, 16], 0.09, 0.3),
  lucky: run([12, 16, 19, 24, 19, 24, 28], 0.08, 0.35),
  again: run([9, 14, 9, 14], 0.12, 0.14),
  end: run([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.15, 0.5),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof TUNES;

/** Hops climb the major scale, a note for each number. */
const SCALE = [-1, 0, 2, 4, 5, 7, 9];
const MIDDLE_C = 261.63;
const VOLUME = 0.16;

let context: AudioContext | undefined;

/** Call on every tap: browsers start sound only in one, and a call or a nap suspends it again. */
export function wakeSound(): void {
  try {
    // Without this an iPad's silent switch mutes the sounds, though not the voice.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'playback';
    if (!context || context.state === 'closed') context = new AudioContext();
    if (context.state !== 'running') context.resume().catch(() => undefined);
  } catch {
    // Without Web Audio the game is merely quiet.
  }
}

export function playSound(sound: Sound, count?: number): void {
  // Notes given to a suspended context would all burst out when it wakes.
  if (context?.state !== 'running' || document.hidden) return;
  const shift = count === undefined ? 0 : SCALE[count] + 7;
  for (const [pitch, start, length] of TUNES[sound]) {
    const at = context.currentTime + start;
    const tone = context.createOscillator();
    const gain = context.createGain();
    tone.type = 'triangle';
    tone.frequency.value = MIDDLE_C * 2 ** ((pitch + shift) / 12);
    gain.gain.setValueAtTime(0, at);
    gain.gain.linearRampToValueAtTime(VOLUME, at + 0.012);
    gain.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(gain).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
