import { InvalidArgumentError, type Command } from 'commander';
import { writeFile } from 'node:fs/promises';
import { languages } from '../../node/languages.ts';
import { fileError } from '../../node/user-error.ts';
import type { PrintOptions } from '../../print/index.ts';
import { PAPERS } from '../../print/papers.ts';
import { matchLanguage } from '../../text/choose.ts';
import { examples } from '../help.ts';

function oneOf(allowed: string[], tidy: (given: string) => string): (given: string) => string {
  return (given) => {
    const value = tidy(given.trim());
    if (!allowed.includes(value))
      throw new InvalidArgumentError(`Choose from ${allowed.join(', ')}.`);
    return value;
  };
}

export function addPrint(program: Command): void {
  const offered = languages();
  program
    .command('print')
    .description('make a PDF of the game to print and cut out')
    .option(
      '--lang <code>',
      `the language: ${offered.join(', ')}`,
      oneOf(offered, (tag) => matchLanguage(tag, offered) ?? tag),
      'en',
    )
    .option(
      '--paper <size>',
      PAPERS.join(' or '),
      oneOf(PAPERS, (size) => size.toLowerCase()),
      'a4',
    )
    .option('--fold', 'fold-and-glue cards, for a printer that prints on one side')
    .option('-o, --output <file>', 'where to write it, or - for standard output', 'rabbit-race.pdf')
    .addHelpText(
      'after',
      examples('print --lang fr --paper a4 -o game.pdf', 'print --paper letter --fold'),
    )
    .action(async ({ output, ...options }: PrintOptions & { output: string }) => {
      // pdfkit is slow to load, and no other command needs it.
      const { printGame } = await import('../../print/index.ts');
      const pdf = await printGame(options);
      if (output === '-') return void process.stdout.write(pdf);
      await writeFile(output, pdf).catch((error: unknown) => {
        throw fileError(output, error);
      });
      const how = options.fold ? 'on one side' : 'on both sides, flipping on the long edge,';
      console.log(`Wrote ${output}. Print it ${how} at 100%.`);
    });
}
