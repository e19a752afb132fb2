// A value as text that can stand inside an HTML script element: JSON, gzipped, in base 85.
// In base64, the single file would pass 6 MB with a full voice.
// The text is the number of bytes, a space, and five digits for every four bytes. The digits are
// the characters from "(" on, but "~" stands for "<", which could end the element.
import { gzipSync } from 'node:zlib';

export function pack(value: unknown): string {
  const zipped = gzipSync(JSON.stringify(value), { level: 9 });
  const words = Math.ceil(zipped.length / 4);
  const [bytes, digits] = [Buffer.concat([zipped], 4 * words), Buffer.alloc(5 * words)];
  for (let i = 0; i < words; i++) {
    for (let place = 4, rest = bytes.readUInt32BE(4 * i); place >= 0; place--) {
      digits[5 * i + place] = 40 + (rest % 85);
      rest = Math.floor(rest / 85);
    }
  }
  return `${zipped.length} ${digits.toString('latin1').replaceAll('<', '~')}`;
}

/** Its source is copied into the page, so it uses nothing but what a browser has. */
export function unpack(text: string): Promise<unknown> {
  const [size, digits] = text.replaceAll('~', '<').split(' ');
  const bytes = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let i = 0; 5 * i < digits.length; i++) {
    let word = 0;
    for (let place = 0; place < 5; place++)
      word = word * 85 + digits.charCodeAt(5 * i + place) - 40;
    bytes.setUint32(4 * i, word);
  }
  const zipped = new Blob([bytes.buffer.slice(0, Number(size))]).stream();
  return new Response(zipped.pipeThrough(new DecompressionStream('gzip'))).json();
}
