import type { JSX } from 'preact';
import { nose } from '../../../art/icons.ts';
import { FLAG, TICK } from '../../../art/signs.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { shown, t } from '../../platform/language.ts';
import { homePlayers } from '../../profile/seating.ts';
import { changeSettings } from '../../profile/settings.ts';
import { Button } from '../../ui/buttons.tsx';
import { audio } from '../../session/audio.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { PictureChoice } from '../../ui/PictureChoice.tsx';

import { artFor, lineFor, whoBegins } from './who-begins.ts';

export function NoseDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  function choose(first: Rabbit | null): void {
    changeSettings({ first });
    audio.speak([lineFor(whoBegins())], true);
  }
  return (
    <Dialog title={t('home-who-begins')} class="noses" onClose={onClose}>
      <PictureChoice
        bare
        legend={t('say-nose')}
        art={nose}
        mark={FLAG}
        options={[...homePlayers(), undefined].map((who) => ({
          value: who?.rabbit ?? null,
          label: shown(lineFor(who)),
          art: artFor(who),
        }))}
        value={whoBegins()?.rabbit ?? null}
        onChange={choose}
      />
      <Button class="primary" art={TICK} label={t('done')} onClick={onClose} />
    </Dialog>
  );
}
