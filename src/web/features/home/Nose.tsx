import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Art } from '../../../art/art.ts';
import { nose } from '../../../art/icons.generated.ts';
import { dieArt } from '../../../art/pieces.ts';
import { portraitArt } from '../../../art/rabbits.ts';
import { FLAG, TICK } from '../../../art/signs.ts';
import type { Player } from '../../../record/record.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { line, type Line } from '../../../text/line.ts';
import { shown, t } from '../../platform/language.ts';
import { changeSettings, playersOf, settings } from '../../profile/settings.ts';
import { Button } from '../../ui/buttons.tsx';
import { device } from '../../ui/device.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { PictureChoice } from '../../ui/PictureChoice.tsx';

const whoBegins = (): Player | undefined =>
  playersOf(settings.value).find(({ rabbit }) => rabbit === settings.value.first);
const lineFor = (who?: Player): Line => (who ? line('home-begins', { who }) : line('home-draw'));
const artFor = (who?: Player): Art => (who ? portraitArt(who.rabbit) : dieArt(3));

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
      {asking && <NoseDialog onClose={() => setAsking(false)} />}
    </>
  );
}

export function NoseDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  function choose(first: Rabbit | null): void {
    changeSettings({ first });
    device.speak([lineFor(whoBegins())], true);
  }
  return (
    <Dialog title={t('home-who-begins')} class="noses" onClose={onClose}>
      <PictureChoice
        bare
        legend={t('home-nose')}
        art={nose}
        mark={FLAG}
        options={[...playersOf(settings.value), undefined].map((who) => ({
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
