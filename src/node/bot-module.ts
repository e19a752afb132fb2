import { BOT_NAMES, botNamed, isBotName, type Bot } from '../bots/index.ts';
import { guarded, SimulationError } from '../simulate/index.ts';
import type { Analyser } from '../solver/index.ts';

// The library imports this file in browsers too, so it asks for Node's modules only when needed.

/** One of our bots by its name, or the default export of the module at a path. */
export async function loadBot(
  name: string,
  analyser: () => Analyser | Promise<Analyser>,
): Promise<Bot> {
  if (isBotName(name)) return botNamed(name, name === 'perfect' ? await analyser() : null);
  if (!/[./\\]/.test(name)) {
    throw new SimulationError(
      `there is no bot "${name}"; choose ${BOT_NAMES.join(', ')}, or a path such as ./my-bot.js`,
    );
  }
  const bot = await defaultExport(name);
  if (typeof bot === 'function') return guarded(bot as Bot, name);
  throw new SimulationError(
    `${name}: the module must export its bot as the default: export default (view) => choice`,
  );
}

async function defaultExport(path: string): Promise<unknown> {
  if (!globalThis.process?.getBuiltinModule) {
    throw new SimulationError(`${path}: only Node loads a bot by its path; pass the function`);
  }
  // Unlike a failed import, this tells a missing bot from a module that the bot misses.
  const { existsSync, statSync } = process.getBuiltinModule('node:fs');
  if (!existsSync(path)) throw new SimulationError(`${path}: no such file`);
  if (!statSync(path).isFile()) throw new SimulationError(`${path}: this is not a file`);
  const { href } = process.getBuiltinModule('node:url').pathToFileURL(path);
  try {
    const module: unknown = await import(/* @vite-ignore */ /* webpackIgnore: true */ href);
    return (module as { default?: unknown }).default;
  } catch (error) {
    throw new SimulationError(`${path}: the bot does not load: ${String(error)}`, { cause: error });
  }
}
