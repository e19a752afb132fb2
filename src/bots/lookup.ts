import type { Analyser } from '../solver/index.ts';
import type { Bot } from './bot.ts';
import { easy } from './easy.ts';
import type { BotName } from './names.ts';
import { perfect } from './perfect.ts';
import { careful, nearest, random } from './simple.ts';

/** Without an analyser, `perfect` gives way to the next best bot. */
export function botNamed(name: BotName, analyser: Analyser | null): Bot {
  if (name === 'perfect') return analyser ? perfect(analyser) : careful;
  return { easy, nearest, random }[name];
}
