import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { robot } from '../../../art/icons.generated.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { line } from '../../../text/line.ts';
import { t } from '../../platform/language.ts';
import { awaitsChild, childOn } from '../../profile/children.ts';
import { changeRabbit, seatChild } from '../../profile/seating.ts';
import { settings } from '../../profile/settings.ts';
import { audio } from '../../session/audio.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { AvatarButton, ChildPicker } from '../../ui/ChildPicker.tsx';
import { Picture } from '../../ui/Picture.tsx';

interface Props {
  readonly rabbit: Rabbit;
  readonly onClose: () => void;
}

/** A child takes a rabbit by their own picture, or leaves it to the computer. */
export function WhoPlays({ rabbit, onClose }: Props): JSX.Element {
  const isChild = settings.value.seats[rabbit].role === 'child';
  useEffect(() => audio.speak([line('who-find')], true), []);

  function give(id?: string): void {
    seatChild(rabbit, id);
    audio.play('giggle');
    audio.speak([line('who-hello', { who: { rabbit, name: childOn(rabbit).name } })], true);
    onClose();
  }
  function leaveToComputer(): void {
    changeRabbit(rabbit, { role: 'computer' });
    audio.play('chime');
    audio.speak([line('who-computer')], true);
    onClose();
  }
  return (
    <Dialog title={t('who-plays')} class="roomy" onClose={onClose}>
      <ChildPicker
        chosen={isChild && !awaitsChild(rabbit) ? childOn(rabbit) : undefined}
        onPick={give}
      >
        <AvatarButton label={t('seat-role-computer')} pressed={!isChild} onClick={leaveToComputer}>
          <span class="avatar">
            <Picture art={robot} />
          </span>
        </AvatarButton>
      </ChildPicker>
    </Dialog>
  );
}
