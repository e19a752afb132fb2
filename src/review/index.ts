export type { Moment } from './moments.ts';
export { review, type PlayerReview, type Review, type TurningPoint } from './review.ts';
export type { DiceTallies, Tally } from './tally.ts';
export type { Verdict } from './verdict.ts';
