import type { JSX } from 'preact';
import { TICK } from '../../../art/signs.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import { childOn } from '../../profile/children.ts';
import { changeRabbit } from '../../profile/seating.ts';
import { settings } from '../../profile/settings.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { BotChoice, ChildForm } from '../../ui/seats.tsx';

interface Props {
  readonly rabbit: Rabbit;
  readonly onClose: () => void;
}

/** One rabbit's name and level. Every change is remembered at once, and a child's holds for the game in progress too. */
export function SeatDialog({ rabbit, onClose }: Props): JSX.Element {
  const seat = settings.value.seats[rabbit];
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
      ) : (
        <ChildForm child={childOn(rabbit)} />
      )}
      <Button class="primary" art={TICK} label={t('done')} onClick={onClose} />
    </Dialog>
  );
}
