#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../node/paths.ts';
import { addReplay } from './commands/replay.ts';
import { addServe } from './commands/serve.ts';

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
  version: string;
  description: string;
};

const program = new Command('rabbit-race').description(description).version(version);
for (const add of [addServe, addReplay]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
