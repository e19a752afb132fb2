import { writeRecord, type GameRecord } from '../../record/record.ts';

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** As in 2026-01-31. */
export const today = (): string => new Date().toLocaleDateString('sv');

export function downloadRecord(record: GameRecord): void {
  download(`rabbit-race-${today()}.json`, writeRecord(record), 'application/json');
}
