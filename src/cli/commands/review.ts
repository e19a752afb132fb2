import type { Command } from 'commander';
import type { GameRecord } from '../../record/index.ts';
import { review, type Review, type Tally, type TurningPoint } from '../../review/index.ts';
import { columns } from '../columns.ts';
import { examples } from '../help.ts';
import { nameOf } from '../names.ts';
import { percent, points } from '../numbers.ts';
import { accuracy, CHOICE_WORDS, openForStudy } from '../study.ts';

export function addReview(program: Command): void {
  program
    .command('review')
    .description('tell luck from skill in a recorded game')
    .argument('<file>', 'a game record, or - for standard input')
    .option('--json', 'print the review as JSON')
    .addHelpText('after', examples('review game.json', 'review - --json < game.json'))
    .action(async (file: string, options: { json?: boolean }) => {
      const [record, analyser] = await openForStudy(file);
      const result = review(record, analyser);
      console.log(options.json ? JSON.stringify(result) : told(result, record));
    });
}

function told({ exact, finished, players, turningPoints }: Review, record: GameRecord): string {
  const names = record.players.map(nameOf);
  const beside = ({ count, expected }: Tally): string => `${count} (${expected.toFixed(1)})`;
  return [
    ...columns([
      ['Winning chance', 'Start', 'Luck', 'Skill', finished ? 'Result' : 'Now', 'Given away'],
      ...players.map(({ start, luck, skill, end, givenAway }, p) => [
        names[p],
        percent(start),
        points(luck),
        points(skill),
        percent(end),
        (100 * givenAway).toFixed(1),
      ]),
    ]),
    '',
    'Luck is what dice and turned cards changed, skill what all choices changed, in points.',
    accuracy(exact, record.rules),
    '',
    `Turning points, by action${turningPoints.length > 0 ? '' : ': none'}`,
    ...turningPoints.map(
      (point) =>
        `${`${point.action + 1}.`.padStart(4)} ${names[point.player]} ${deed(point, record)}: ${points(point.size)}`,
    ),
    '',
    ...columns([
      ['Dice (if fair)', ...players[0].dice.pips.map(({ value }) => `Pips ${value}`)],
      ...players.map(({ dice }, p) => [names[p], ...dice.pips.map(beside)]),
    ]),
  ].join('\n');
}

function deed({ action, kind, better }: TurningPoint, { actions }: GameRecord): string {
  if (better) return `would have done better with ${CHOICE_WORDS[better]}`;
  const taken = actions[action];
  return kind === 'dice' && taken.type === 'roll'
    ? `rolls ${taken.dice.join(' + ')}`
    : 'turns over a card';
}
