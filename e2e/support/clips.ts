// Tells which recorded sentences a page has played.
import { readFileSync } from 'node:fs';
import { clipsOf, VOICES } from '../../scripts/voice/recorded.ts';

const checksum = (bytes: Uint8Array) => bytes.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);

/** A script for the page. It notes each clip that starts in a running context, with its length. */
export const LISTEN = `{
  window.clips = [];
  // Firefox starts no context on a machine without a sound card. Decoding and scheduling stay real.
  if (navigator.userAgent.includes('Firefox'))
    Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'running' });
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    const sum = (${checksum})(new Uint8Array(bytes));
    return decodeAudioData.call(this, bytes).then((buffer) => Object.assign(buffer, { sum }));
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, from, length) {
    const { sum } = this.buffer;
    if (sum !== undefined && this.context.state === 'running') window.clips.push({ sum, length });
    start.call(this, when, from, length);
  };
}`;

/** The sentences of the clips that `LISTEN` has noted, if they are of this language and played whole. */
export function sentencesIn(noted: { sum: number; length: number }[], language: string): string[] {
  const known = Object.entries(clipsOf(language)).map(([sentence, { file, seconds }]) => ({
    sentence,
    seconds,
    sum: checksum(readFileSync(new URL(`${language}/${file}`, VOICES))),
  }));
  return noted.map(({ sum, length }) => {
    const clip = known.find((each) => each.sum === sum);
    return clip && Math.abs(clip.seconds - length) < 0.12 ? clip.sentence : '?';
  });
}
