import type { Choice, Direction, Motif } from '../../../rules/index.ts';

/** The one thing that a child is asked to do now. A card is answered by its number. */
export type Ask =
  | { readonly kind: 'flip' }
  | { readonly kind: 'roll'; readonly mayStay: boolean; readonly guided: boolean }
  | { readonly kind: 'hop'; readonly from: number; readonly steps: number }
  | {
      readonly kind: 'count';
      readonly from: number;
      readonly direction: Direction | null;
      readonly done: number;
    }
  | { readonly kind: 'turn'; readonly card: number }
  | {
      readonly kind: 'twin';
      readonly card: number;
      readonly motif: Motif;
      readonly wiggle: boolean;
    }
  | { readonly kind: 'end' };

export type Answer = Choice | number;
