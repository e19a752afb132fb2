// The only part of online play that the home screen loads. The rest comes when it is used.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { globe } from '../../../art/icons.ts';
import { t } from '../../platform/language.ts';
import { seatNewcomers } from '../../profile/seating.ts';
import { RoundButton } from '../../ui/buttons.tsx';
import { lazy } from '../../ui/lazy.tsx';

const OpenRoom = lazy(async () => (await import('./OpenRoom.tsx')).OpenRoom);

export function PlayOnline(): JSX.Element {
  const [isOpening, setOpening] = useState(false);
  function playOnline(): void {
    seatNewcomers();
    setOpening(true);
  }
  return (
    <>
      <RoundButton art={globe} label={t('home-online')} onClick={playOnline} />
      {isOpening && <OpenRoom onClose={() => setOpening(false)} />}
    </>
  );
}
