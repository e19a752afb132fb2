import { writeRecord, type GameRecord } from '../../record/record.ts';

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadRecord(record: GameRecord): void {
  const day = new Date().toLocaleDateString('sv');
  download(`rabbit-race-${day}.json`, writeRecord(record), 'application/json');
}
