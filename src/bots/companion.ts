import type { Bot } from './bot.ts';
import { easy } from './easy.ts';
import { careful, random } from './simple.ts';

/**
 * The bot for a computer rabbit that plays beside people and needs no solver. Here `nearest` avoids
 * the gardener, or it would be a worse partner than `easy`. An unknown name plays as `easy`.
 */
export function companion(name: string): Bot {
  return name === 'nearest' ? careful : name === 'random' ? random : easy;
}
