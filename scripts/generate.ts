// Writes the source files that follow from others: pictures, the text's types and the style tokens.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { sourceOf } from '../src/node/languages.ts';
import { tokenSheet } from '../src/web/ui/tokens.ts';
import { iconModules } from './icons.ts';
import { keysOf, readMessages, variablesOf } from './languages/messages.ts';

function keyTypes(): string {
  const english = readMessages(sourceOf('en'));
  const rows = keysOf(english).map((key) => {
    const names = variablesOf(english, key).map((name) => `'${name}'`);
    return `  '${key}': ${names.join(' | ') || 'never'};\n`;
  });
  return `// Written from en.ftl by scripts/generate.ts.\nexport interface Variables {\n${rows.join('')}}\n`;
}

const files = {
  ...iconModules(),
  'src/text/keys.generated.ts': keyTypes(),
  'src/web/ui/tokens.generated.css': tokenSheet(),
};
for (const [path, content] of Object.entries(files)) {
  // Left alone if it is the same, so that no watcher starts over.
  if (!existsSync(path) || readFileSync(path, 'utf8') !== content) writeFileSync(path, content);
}
