/** The closing part of a command's `--help`; each line is what follows `rabbit-race`. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  rabbit-race ${line}`).join('\n')}`;
}
