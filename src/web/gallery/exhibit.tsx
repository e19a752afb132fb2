import type { JSX } from 'preact';
import type { Key } from '../../text/line.ts';
import { Home } from '../features/home/Home.tsx';

export interface Exhibit {
  readonly draw: () => JSX.Element | Promise<JSX.Element>;
  /** What is on the page once all of it has arrived. */
  readonly ready?: string;
  /** The label of a button to press then, and what that brings. */
  readonly press?: readonly [label: Key, ready: string];
  /** Opens what is folded away. */
  readonly unfolds?: true;
}

export const stay = (): void => undefined;

export const overHome = (dialog: JSX.Element, ready?: string): Exhibit => ({
  draw: () => (
    <>
      <Home />
      {dialog}
    </>
  ),
  ready,
});

/** An exhibit that is drawn once something has been stored. */
export const after = (prepare: () => void, { draw, ...rest }: Exhibit): Exhibit => ({
  ...rest,
  draw: () => (prepare(), draw()),
});
