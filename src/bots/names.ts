import type { Analyser } from '../solver/index.ts';
import type { Bot } from './bot.ts';
import { easy } from './easy.ts';
import { perfect } from './perfect.ts';
import { careful, nearest, random } from './simple.ts';

export const BOT_NAMES = ['easy', 'nearest', 'perfect', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export function isBotName(name: unknown): name is BotName {
  return BOT_NAMES.some((known) => known === name);
}

/** Without an analyser, `careful` plays in place of `perfect`. */
export function botNamed(name: BotName, analyser: Analyser | null): Bot {
  if (name === 'perfect') return analyser ? perfect(analyser) : careful;
  return { easy, nearest, random }[name];
}
