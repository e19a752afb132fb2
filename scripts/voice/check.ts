// Fails if a recorded language lacks a clip, or has one that is out of date. It needs no model.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { bytesOf, problemsOf, shareUnderstood } from './problems.ts';
import { clipsOf, recordedLanguages, VOICES } from './recorded.ts';
import { scriptOf } from './script.ts';

const table = JSON.parse(readFileSync('tools/voice/voices.json', 'utf8')) as Record<
  string,
  { name: string; speed: number }
>;

for (const code of recordedLanguages()) {
  const folder = new URL(`${code}/`, VOICES);
  const names = readdirSync(folder).filter((name) => name.endsWith('.mp3'));
  const recorded = {
    clips: clipsOf(code),
    files: new Map(names.map((name) => [name, statSync(new URL(name, folder)).size])),
    voice: `${table[code].name} ${table[code].speed}`,
  };
  const problems = problemsOf(scriptOf(code), recorded);
  for (const problem of problems) console.log(`${code}: ${problem}`);
  if (problems.length > 0) {
    console.log(`To record ${code} again, see "Recording" in docs/voice.md.`);
    process.exitCode = 1;
  } else {
    const size = (bytesOf(recorded) / 1e6).toFixed(2);
    const share = (100 * shareUnderstood(Object.values(recorded.clips))).toFixed(1);
    console.log(`${code}: ${names.length} clips, ${size} MB, ${share}% of the words understood`);
  }
}
