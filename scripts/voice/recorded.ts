// Reads the clips in src/voices/, as the recording tool leaves them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export const VOICES = new URL('../../src/voices/', import.meta.url);

export interface Clip {
  readonly file: string;
  readonly pack: number;
  readonly seconds: number;
  /** The voice and settings that made it. */
  readonly voice: string;
  /** How many words it has, and those that Whisper missed; absent until it has listened. */
  readonly words?: number;
  readonly missed?: string;
}

export const recordedLanguages = (): string[] =>
  readdirSync(VOICES).filter((code) => existsSync(new URL(`${code}/clips.json`, VOICES)));

/** By sentence. */
export const clipsOf = (code: string): Record<string, Clip> =>
  JSON.parse(readFileSync(new URL(`${code}/clips.json`, VOICES), 'utf8')) as Record<string, Clip>;

/** A language's packs, in the format that src/web/platform/voice/packs.ts reads. */
export function packsOf(code: string): Buffer[] {
  const clips = Object.entries(clipsOf(code));
  return [...new Set(clips.map(([, { pack }]) => pack))].sort().map((number) => {
    const packed = clips.filter(([, { pack }]) => pack === number);
    const files = packed.map(([, { file }]) => readFileSync(new URL(`${code}/${file}`, VOICES)));
    const index = packed.map(([sentence], i) => [sentence, files[i].length]);
    return Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...files]);
  });
}
