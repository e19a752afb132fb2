import type en from './languages/en.ts';

/** English is the pattern: a language that lacks one of its texts does not type-check. */
export type Text = typeof en;

/** Several ways to say one thing, used in turn so that the voice does not drone. */
export type Line = string | readonly string[];
