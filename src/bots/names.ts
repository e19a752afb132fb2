export const BOT_NAMES = ['easy', 'nearest', 'perfect', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export function isBotName(name: unknown): name is BotName {
  return BOT_NAMES.some((known) => known === name);
}
