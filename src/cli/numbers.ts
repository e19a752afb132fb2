export function grouped(count: number): string {
  return count.toLocaleString('en-GB');
}

export function percent(share: number, places = 1): string {
  return `${(100 * share).toFixed(places)}%`;
}

/** A change of chance in percentage points, with its sign. */
export function points(change: number, places = 1): string {
  const size = Math.abs(100 * change).toFixed(places);
  return `${Number(size) === 0 ? '' : change < 0 ? '-' : '+'}${size}`;
}
