import type { Command } from 'commander';
import { replay } from '../../record/index.ts';
import { pileOf, view } from '../../rules/index.ts';
import { openRecord } from '../analysis.ts';
import { examples } from '../help.ts';
import { transcript } from '../transcript.ts';

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('tell a recorded game, line by line')
    .argument('<file>', 'a game record, or - for standard input')
    .option('--json', 'print where the game stands as JSON')
    .addHelpText('after', examples('replay game.json', 'replay - --json < game.json'))
    .action(async (file: string, options: { json?: boolean }) => {
      const record = await openRecord(file);
      if (!options.json) return console.log(transcript(record));
      const seen = view(replay(record));
      const { phase, turn, mayStay, dice, goal, positions, carrots, flipped, winners } = seen;
      const table = { phase, turn, mayStay, dice, goal, positions, carrots, flipped, winners };
      console.log(
        JSON.stringify({ ...table, pile: pileOf(seen), gardener: seen.gardener ?? null }),
      );
    });
}
