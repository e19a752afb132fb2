/**
 * The paper game paints its large patches of colour in one graphics state, whose opacity is a single
 * digit of the PDF. So the page can offer little ink without a second copy of every file.
 */
export const WASH = { Type: 'ExtGState', Wash: true, ca: 1 } as const;

const BEFORE_OPACITY = '/Wash true\n/ca ';

/** The same PDF without its patches of colour. Pictures and outlines stay. */
export function withLittleInk(pdf: Uint8Array): Uint8Array<ArrayBuffer> {
  // One character for each byte.
  const place = new TextDecoder('latin1').decode(pdf).indexOf(BEFORE_OPACITY);
  if (place === -1) throw new Error('this PDF is not the paper game');
  const copy = new Uint8Array(pdf);
  copy[place + BEFORE_OPACITY.length] = '0'.charCodeAt(0);
  return copy;
}
