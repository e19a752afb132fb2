import { InvalidArgumentError, type Command } from 'commander';
import { languages } from '../../node/languages.ts';
import { UserError } from '../../node/user-error.ts';
import { matchLanguage } from '../../text/choose.ts';
import { examples } from '../help.ts';
import { oneOf } from '../options.ts';

interface Options {
  readonly singleFile?: boolean;
  readonly lang?: string;
  readonly output?: string;
}

async function asFile({
  lang = 'en',
  output = `rabbit-race-${lang}.html`,
}: Options): Promise<void> {
  const { writeSingleFile } = await import('../../node/single-file.ts');
  const size = ((await writeSingleFile(output, lang)) / 1e6).toFixed(1);
  console.log(`Wrote ${output} (${size} MB). Double-click it on a computer to play.`);
  console.log('An iPad or iPhone cannot play it from a file, and needs the site.');
}

async function asFolder({ lang, output = 'rabbit-race-site' }: Options): Promise<void> {
  if (lang) throw new UserError('--lang goes with --single-file. The site has every language');
  if (/\.html?$/i.test(output))
    throw new UserError(`${output}: the site is a folder. For one file, add --single-file`);
  const { writeSite } = await import('../../node/site-folder.ts');
  await writeSite(output);
  console.log(`Wrote the site to ${output}. Put that folder on a web host, under any path.`);
}

export function addSite(program: Command): void {
  const offered = languages();
  program
    .command('site')
    .description('write the game for one device as a folder for a web host, or as a single file')
    .option('--single-file', 'one HTML file, which plays from a double click')
    .option(
      '--lang <code>',
      `the single file's language: ${offered.join(', ')} (default: en)`,
      oneOf(offered, (tag) => matchLanguage(tag, offered) ?? tag),
    )
    .option(
      '-o, --output <path>',
      'where to write it (default: rabbit-race-site, or rabbit-race-<code>.html)',
      (path) => {
        if (path === '' || path === '-')
          throw new InvalidArgumentError('Give the name of a file or folder.');
        return path;
      },
    )
    .addHelpText('after', examples('site -o public', 'site --single-file --lang fr -o jeu.html'))
    .action((options: Options) => (options.singleFile ? asFile : asFolder)(options));
}
