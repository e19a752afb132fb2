/** Width and height in millimetres, as is every length on paper. */
export const PAPER_SIZES = { a4: [210, 297], letter: [215.9, 279.4] } as const;
export type Paper = keyof typeof PAPER_SIZES;

/** Kept out of the drawing code, so that the command line can list them without loading pdfkit. */
export const PAPERS = Object.keys(PAPER_SIZES) as Paper[];
