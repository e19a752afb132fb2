import type { Command } from 'commander';
import { replay } from '../../record/index.ts';
import { view, type View } from '../../rules/index.ts';
import type { Analysis } from '../../solver/index.ts';
import { columns } from '../columns.ts';
import { examples } from '../help.ts';
import { nameOf } from '../names.ts';
import { percent, points } from '../numbers.ts';
import { accuracy, CHOICE_WORDS, openWithAnalyser } from '../analysis.ts';
import { standing } from '../transcript.ts';

export function addAnalyse(program: Command): void {
  program
    .command('analyse')
    .description('give the winning chance of each choice where a record ends')
    .argument('<file>', 'a game record, or - for standard input')
    .option('--json', 'print the chances as JSON')
    .addHelpText('after', examples('analyse game.json', 'analyse - --json < game.json'))
    .action(async (file: string, options: { json?: boolean }) => {
      const [record, analyser] = await openWithAnalyser(file);
      const seen = view(replay(record));
      const analysis = analyser.analyse(seen);
      console.log(
        options.json
          ? JSON.stringify(analysis)
          : report(analysis, seen, record.players.map(nameOf)),
      );
    });
}

function report({ exact, winChance, options }: Analysis, seen: View, names: string[]): string {
  if (winChance === null) return `The game is over: ${standing(seen, names)}`;
  const rows = options.map((option) => [
    CHOICE_WORDS[option.choice],
    percent(option.winChance, 2),
    option.winChance === winChance ? 'best' : points(option.winChance - winChance, 2),
  ]);
  return [
    `${standing(seen, names)} Winning chance: ${percent(winChance, 2)}.`,
    ...(rows.length > 0 ? ['', ...columns([['Choice', 'Wins', 'Points'], ...rows]), ''] : []),
    accuracy(exact, seen.rules),
  ].join('\n');
}
