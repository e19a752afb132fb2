import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { robot } from '../../../art/icons.generated.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { line } from '../../../text/line.ts';
import { t } from '../../platform/language.ts';
import { awaitsChild, childOn } from '../../profile/children.ts';
import { seatChild } from '../../profile/seating.ts';
import { changeSeat, settings } from '../../profile/settings.ts';
import { device } from '../../ui/device.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { PegButton, Pegs } from '../../ui/Pegs.tsx';
import { Picture } from '../../ui/Picture.tsx';

interface Props {
  readonly rabbit: Rabbit;
  readonly onClose: () => void;
}

/** A child takes a rabbit by their own picture, or leaves it to the computer. */
export function WhoPlays({ rabbit, onClose }: Props): JSX.Element {
  const isChild = settings.value.seats[rabbit].role === 'child';
  useEffect(() => device.speak([line('peg-find')], true), []);

  function give(id?: string): void {
    seatChild(rabbit, id);
    device.play('giggle');
    device.speak([line('peg-taken', { who: { rabbit, name: childOn(rabbit).name } })], true);
    onClose();
  }
  function leaveToComputer(): void {
    changeSeat(rabbit, { role: 'computer' });
    device.play('chime');
    device.speak([line('peg-computer')], true);
    onClose();
  }
  return (
    <Dialog title={t('peg-who')} class="roomy" onClose={onClose}>
      <Pegs chosen={isChild && !awaitsChild(rabbit) ? childOn(rabbit) : undefined} onPick={give}>
        <PegButton label={t('seat-role-computer')} pressed={!isChild} onClick={leaveToComputer}>
          <span class="peg">
            <Picture art={robot} />
          </span>
        </PegButton>
      </Pegs>
    </Dialog>
  );
}
