import { botNamed, type Bot } from '../../bots/index.ts';
import { loadTable } from '../../node/table-file.ts';
import type { RoomBot } from '../../protocol/index.ts';
import { createAnalyser, type Analyser } from '../../solver/index.ts';

let analyser: Analyser | undefined;

/** The table is read when `perfect` first moves. If it is damaged, the game goes on by estimates. */
export function botFor(name: RoomBot, failed: (error: unknown) => void): Bot {
  if (name !== 'perfect') return botNamed(name, null);
  try {
    analyser ??= createAnalyser(loadTable());
  } catch (error) {
    failed(error);
    analyser = createAnalyser(null);
  }
  return botNamed(name, analyser);
}
