import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TICK } from '../../../art/signs.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import { changeRabbit, childOn, seatChild, seating, seatNewcomers } from '../../profile/seating.ts';
import { settings } from '../../profile/settings.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { PlayerPicker } from '../../ui/PlayerPicker.tsx';
import { BotChoice, ChildForm } from '../../ui/seats.tsx';

interface Props {
  readonly rabbit: Rabbit;
  readonly onClose: () => void;
}

/** One rabbit's name and level. Every change is remembered at once, and a child's holds for the game in progress too. */
export function SeatDialog({ rabbit, onClose }: Props): JSX.Element {
  const seat = settings.value.seats[rabbit];
  const child = childOn(rabbit);
  const chosen = seating.value.home[rabbit];
  // A family can type a name before its first game.
  useLayoutEffect(() => seatNewcomers([rabbit]), []);
  return (
    <Dialog title={t('colour', { rabbit })} class="roomy" onClose={onClose}>
      {seat.role === 'computer' ? (
        <>
          <BotChoice value={seat.bot} onChange={(bot) => changeRabbit(rabbit, { bot })} />
          <Field
            label={t('child-name')}
            value={seat.name}
            onChange={(name) => changeRabbit(rabbit, { name })}
          />
        </>
      ) : child ? (
        <ChildForm child={child} />
      ) : (
        <PlayerPicker chosen={chosen} onPick={(id) => seatChild(rabbit, id)} />
      )}
      <Button class="primary" art={TICK} label={t('done')} onClick={onClose} />
    </Dialog>
  );
}
