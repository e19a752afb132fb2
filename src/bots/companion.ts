import type { Bot } from './bot.ts';
import { easy } from './easy.ts';
import { careful, random } from './simple.ts';

/**
 * The bot of a computer rabbit that needs no solver. At a table with people `nearest` minds the
 * gardener, or it would be a worse friend than `easy`. A bot that is not known plays as `easy`.
 */
export function companion(name: string): Bot {
  return name === 'nearest' ? careful : name === 'random' ? random : easy;
}
