import type { JSX } from 'preact';
import { MOTIF_ART } from '../../art/cards.ts';
import { t } from '../platform/language.ts';
import type { Child, Avatar as Picked } from '../profile/child.ts';
import { Picture } from './Picture.tsx';

/** A child's picture, as over a coat avatar. Its frames differ in shape as well as in colour. */
export function Avatar({ of }: { readonly of: Picked }): JSX.Element {
  return (
    <span class={`avatar avatar-${of.frame}`}>
      <Picture art={MOTIF_ART[of.picture]} />
    </span>
  );
}

/** A child's name, or else their picture's. */
export function nameOf({ name, picture, frame }: Child): string {
  return name.trim() || `${t('motif', { motif: picture })}${frame > 0 ? ` ${frame + 1}` : ''}`;
}
