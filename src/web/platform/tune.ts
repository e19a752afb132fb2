// The game's tune, for a music box: eight bars in three time.
import { SAMPLE_RATE } from './synth.ts';

/** In seconds. */
const BEAT = 0.56;
const RING = 2.4;
/** Well below the voice, which may speak over it. */
const VOLUME = 0.06;

/** Bar by bar, in semitones above middle C: the melody's three beats, and the chord's low note. */
const BARS: readonly (readonly [melody: readonly (number | null)[], bass: number])[] = [
  [[9, 12, 17], -7],
  [[16, null, 12], 0],
  [[14, 17, 14], -2],
  [[12, null, 9], -7],
  [[10, 14, 19], -5],
  [[17, 12, 9], -7],
  [[10, 7, 16], 0],
  [[17, null, null], -7],
];

export function renderTune(): Float32Array {
  const samples = new Float32Array(Math.round((3 * BARS.length * BEAT + RING) * SAMPLE_RATE));
  const tines = new Map<number, Float32Array>();
  const pluck = (beat: number, pitch: number, gain: number): void => {
    const note = tines.get(pitch) ?? tine(261.63 * 2 ** (pitch / 12));
    tines.set(pitch, note);
    const start = Math.round(beat * BEAT * SAMPLE_RATE);
    for (let i = 0; i < note.length; i++) samples[start + i] += VOLUME * gain * note[i];
  };
  BARS.forEach(([melody, bass], bar) => {
    melody.forEach((pitch, beat) => pitch !== null && pluck(3 * bar + beat, pitch, 1));
    pluck(3 * bar, bass, 0.6);
    pluck(3 * bar + 1, bass + 7, 0.35);
  });
  return samples;
}

/** One note, whose octave dies away before it does. */
function tine(hertz: number): Float32Array {
  const note = new Float32Array(RING * SAMPLE_RATE);
  const [turn, decay] = [(2 * Math.PI * hertz) / SAMPLE_RATE, Math.exp(-6 / note.length)];
  for (let i = 0, ring = 1; i < note.length; i++, ring *= decay) {
    const wave = Math.sin(turn * i) * (1 + 0.5 * ring * Math.cos(turn * i));
    note[i] = Math.min(1, i / 120) * ring * wave;
  }
  return note;
}
