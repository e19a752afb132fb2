/**
 * How long each thing is shown, in milliseconds at the normal pace. The game waits for no speech
 * but the counting, so these set its length: see `pace.test.ts`.
 */
export const TIMES = {
  roll: 350,
  /** For each die of another rabbit, while its sum is said. */
  sum: 500,
  hop: 400,
  /** A shrug after a near miss. The rabbit holds it while the game goes on. */
  miss: 400,
  carrot: 900,
  lucky: 1500,
  /** Each number as the gardener's step is counted on, and the lesson before his first. */
  step: 550,
  lesson: 3500,
  again: 700,
  turnCard: 450,
  tip: 450,
  /** A rabbit of the computer or of another device shows the new motif, then "finds" its twin. */
  showMotif: 1100,
  think: 450,
  /** The computer holds its roll back, in case the child wants to take a hop back. */
  takeBack: 1500,
  /** The blanket is spread, and then each carrot is laid on it. */
  picnic: 1500,
  lay: 380,
} as const;

/** How long a child is left alone before help comes. A faster pace does not shorten these. */
export const PATIENCE = {
  idle: 7000,
  /** Without a voice the paw is the only prompt, so it comes sooner. */
  silentIdle: 2500,
  wiggle: 4000,
  findTwin: 10_000,
  /** Online, a won card turns by itself rather than keep the others waiting. */
  turnCard: 4000,
  /** A tab that merely follows leaves the computer's move to the tab that leads. */
  otherTab: 6000,
} as const;

/** Factors on `TIMES`. `quick` also drops everything that a child would tap unasked. */
export const TEMPO = { normal: 1, fast: 0.6, quick: 0 } as const;
export type Pace = keyof typeof TEMPO;

/** A further factor on other rabbits' turns after a tap, or when this device has fallen behind. */
export const HURRIED = 0.3;
