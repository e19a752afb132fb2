import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FLAG } from '../../../art/signs.ts';
import { line } from '../../../text/line.ts';
import { shown, t } from '../../platform/language.ts';
import { audio } from '../../session/audio.ts';
import { Picture } from '../../ui/Picture.tsx';
import { NoseDialog } from './NoseDialog.tsx';
import { artFor, lineFor, whoBegins } from './who-begins.ts';

/** Shows who goes first, under a flag. */
export function NoseButton(): JSX.Element {
  const [asking, setAsking] = useState(false);
  const label = `${t('home-who-begins')} ${shown(lineFor(whoBegins()))}`;
  function ask(): void {
    setAsking(true);
    audio.speak([line('say-nose')], true);
  }
  return (
    <>
      <button type="button" class="round nose" aria-label={label} title={label} onClick={ask}>
        <Picture art={artFor(whoBegins())} />
        <Picture art={FLAG} class="flag" />
      </button>
      {asking && <NoseDialog onClose={() => setAsking(false)} />}
    </>
  );
}
