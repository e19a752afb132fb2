import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { robot } from '../../../art/icons.ts';
import { RABBITS, type Rabbit } from '../../../rules/index.ts';
import { line } from '../../../text/line.ts';
import { t } from '../../platform/language.ts';
import { changeRabbit, seatChild, seating, seatNewcomers } from '../../profile/seating.ts';
import { settings } from '../../profile/settings.ts';
import { audio } from '../../session/audio.ts';
import { Sign } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { PickerButton, PlayerPicker } from '../../ui/PlayerPicker.tsx';

interface Props {
  readonly rabbit: Rabbit;
  readonly onClose: () => void;
}

/** A child takes a rabbit by their own picture, or leaves it to the computer. */
export function WhoPlays({ rabbit, onClose }: Props): JSX.Element {
  const isChild = settings.value.seats[rabbit].role === 'child';
  useEffect(() => audio.speak([line('say-who-plays')], true), []);

  function give(id: string): void {
    seatChild(rabbit, id);
    audio.play('giggle');
    audio.speak([line('say-who-hello')], true);
    onClose();
  }
  function leaveToComputer(): void {
    changeRabbit(rabbit, { role: 'computer' });
    audio.play('chime');
    audio.speak([line('say-who-computer')], true);
    onClose();
  }
  return (
    <Dialog title={t('who-plays')} class="roomy" onClose={onClose}>
      <PlayerPicker
        chosen={isChild ? seating.value.home[rabbit] : undefined}
        // The other rabbits' new children keep the pictures that home shows.
        onAdding={() => seatNewcomers(RABBITS.filter((other) => other !== rabbit))}
        onPick={give}
      >
        <PickerButton label={t('seat-role-computer')} pressed={!isChild} onClick={leaveToComputer}>
          <Sign art={robot} />
        </PickerButton>
      </PlayerPicker>
    </Dialog>
  );
}
