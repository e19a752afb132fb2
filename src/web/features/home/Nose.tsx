import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FLAG } from '../../../art/signs.ts';
import { line } from '../../../text/line.ts';
import { shown, t } from '../../platform/language.ts';
import { device } from '../../ui/device.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Picture } from '../../ui/Picture.tsx';

import { artFor, lineFor, whoBegins } from './who-begins.ts';

const Noses = lazy(async () => (await import('./later.ts')).NoseDialog);

/** Shows who goes first, under the flag that this rabbit also holds at its burrow. */
export function NoseButton(): JSX.Element {
  const [asking, setAsking] = useState(false);
  const label = `${t('home-who-begins')} ${shown(lineFor(whoBegins()))}`;
  function ask(): void {
    setAsking(true);
    device.speak([line('home-nose')], true);
  }
  return (
    <>
      <button type="button" class="round nose" aria-label={label} title={label} onClick={ask}>
        <Picture art={artFor(whoBegins())} />
        <Picture art={FLAG} class="flag" />
      </button>
      {asking && <Noses onClose={() => setAsking(false)} />}
    </>
  );
}
