export type { Bot } from './bot.ts';
export { companion } from './companion.ts';
export { easy } from './easy.ts';
export { hint, type Hint } from './hint.ts';
export * from './names.ts';
export { perfect } from './perfect.ts';
export * from './simple.ts';
