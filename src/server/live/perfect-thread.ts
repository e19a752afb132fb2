import { perfect } from '../../bots/index.ts';
import { botMove } from '../../match/index.ts';
import { loadTable } from '../../node/table-file.ts';
import { secureRandom } from '../../random/index.ts';
import type { Move, View } from '../../rules/index.ts';
import { createAnalyser, type Table } from '../../solver/index.ts';

export interface BotReply {
  readonly move: Move;
  /** Why the table could not be read. The games then go on by estimates. */
  readonly fault?: string;
}

let table: Table | null = null;
let fault: string | undefined;
try {
  table = loadTable();
} catch (error) {
  fault = (error as Error).message;
}
const bot = perfect(createAnalyser(table));

export default function think(view: View): BotReply {
  return { move: botMove(bot, view, secureRandom), fault };
}
