import type { ComponentChildren, JSX } from 'preact';
import { rabbitArt } from '../../art/rabbits.ts';
import { t } from '../platform/language.ts';
import { Picture } from './Picture.tsx';

interface Props {
  readonly words: string;
  /** The ways on from here. */
  readonly children: ComponentChildren;
}

/** A whole screen that says one thing. */
export function Message({ words, children }: Props): JSX.Element {
  return (
    <main class="message">
      <h1 class="unseen">{t('title')}</h1>
      <Picture art={rabbitArt('white')} />
      <p role="status">{words}</p>
      {children}
    </main>
  );
}
