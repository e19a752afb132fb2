import { detectAll } from 'jschardet';

/**
 * The encodings that we read, by the detector's name for each, with the name that `TextDecoder` knows.
 * A few names are little to go by, and French ones can look like Czech. `weight` says how common
 * the encoding is among our players, and so settles such close calls.
 */
const ENCODINGS: Record<string, { label: string; weight?: number }> = {
  'utf-8': { label: 'utf-8' },
  'UTF-8-SIG': { label: 'utf-8' },
  'utf-16-le': { label: 'utf-16le' },
  'utf-16-be': { label: 'utf-16be' },
  'UTF-16': { label: 'utf-16' },
  'Windows-1252': { label: 'windows-1252', weight: 2 },
  MacRoman: { label: 'macintosh', weight: 1.6 },
  'Windows-1250': { label: 'windows-1250' },
  'Windows-1251': { label: 'windows-1251' },
  // Turkish names look Icelandic to the detector. Other western letters are the same in both.
  'Windows-1254': { label: 'windows-1254', weight: 3 },
  'Windows-1256': { label: 'windows-1256' },
};

/**
 * The text of a file as editors and spreadsheets save it, without its byte-order mark. A file that
 * is no text comes out as gibberish. The detector is large, so the page imports this only on demand.
 */
export function decodeText(bytes: Uint8Array): string {
  const [likeliest] = detectAll(bytes, {
    detectEncodings: Object.keys(ENCODINGS),
    minimumThreshold: 0,
  })
    .map(({ encoding, confidence }) => {
      const { label = 'utf-8', weight = 1 } = ENCODINGS[encoding ?? ''] ?? {};
      return { label, score: confidence * weight };
    })
    .sort((a, b) => b.score - a.score);
  // The detector has one name for both byte orders of UTF-16 with a mark.
  const label = likeliest.label === 'utf-16' && bytes[0] === 0xfe ? 'utf-16be' : likeliest.label;
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1, which lacks œ and ’.
  return new TextDecoder(label).decode(bytes, { stream: true });
}
