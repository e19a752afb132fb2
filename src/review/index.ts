export { review, type PlayerReview, type Review, type TurningPoint } from './review.ts';
export type { DiceTallies, Tally } from './tally.ts';
