import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/language.ts';
import type { Child } from '../../profile/child.ts';
import { suggestedLevel } from '../../profile/progress.ts';
import { chooseLevel } from '../../session/pupils.ts';
import { nameOf } from '../../ui/Avatar.tsx';

/** Tells a grown-up, in writing only, that a child is ready for the next level. One tap accepts, and another undoes that. */
export function LevelOffer({ child }: { readonly child: Child }): JSX.Element | null {
  const [{ before, level }] = useState({ before: child.level, level: suggestedLevel(child) });
  if (!level) return null;
  const isTaken = child.level === level;
  const words = { name: nameOf(child), level: t(`level-${level}`) };
  return (
    <p class="aside">
      <span role="status">{t(isTaken ? 'level-offer-taken' : 'level-offer', words)}</span>
      <button type="button" onClick={() => chooseLevel(child.id, isTaken ? before : level)}>
        {t(isTaken ? 'level-offer-undo' : 'level-offer-yes')}
      </button>
    </p>
  );
}
