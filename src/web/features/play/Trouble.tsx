import type { JSX } from 'preact';
import { house } from '../../../art/icons.ts';
import { PLAY } from '../../../art/signs.ts';
import type { Place } from '../../platform/history.ts';
import { t } from '../../platform/language.ts';
import { Button } from '../../ui/buttons.tsx';
import { Message } from '../../ui/Message.tsx';

interface Props {
  /** Where it went wrong. */
  readonly place: Place;
  readonly onLeave: (place: Place) => void;
}

/** After a fault of ours. The game is saved, so drawing its screen afresh leads back into it. */
export function Trouble({ place, onLeave }: Props): JSX.Element {
  return (
    <Message words={t('trouble')}>
      <Button class="primary" art={PLAY} label={t('home-resume')} onClick={() => onLeave(place)} />
      <Button art={house} label={t('home-go')} onClick={() => onLeave({ screen: 'home' })} />
    </Message>
  );
}
