export type { Bot } from './bot.ts';
export * from './simple.ts';
