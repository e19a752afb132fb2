export interface Random {
  /** A whole number from 0 up to but not including `count`, each equally likely. */
  below(count: number): number;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = items.slice();
  for (let i = result.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    const item = result[i];
    result[i] = result[j];
    result[j] = item;
  }
  return result;
}
