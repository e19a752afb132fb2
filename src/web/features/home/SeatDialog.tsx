import type { JSX } from 'preact';
import { child, robot, sleep } from '../../../art/icons.generated.ts';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import { TICK } from '../../../art/signs.ts';
import { MIN_PLAYERS, type Rabbit } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import { changeSeat, playersOf, ROLES, settings } from '../../profile/settings.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { PictureChoice } from '../../ui/PictureChoice.tsx';
import { BotChoice, LevelChoice, NameField } from '../../ui/seats.tsx';

export const ROLE_ART = { child, computer: robot, off: sleep };

interface Props {
  readonly rabbit: Rabbit;
  readonly onClose: () => void;
}

/** Who plays one rabbit. Every change is remembered at once. */
export function SeatDialog({ rabbit, onClose }: Props): JSX.Element {
  const current = settings.value;
  const seat = current.seats[rabbit];
  const needed = seat.role !== 'off' && playersOf(current).length === MIN_PLAYERS;
  return (
    <Dialog title={t('colour', { rabbit })} onClose={onClose}>
      <PictureChoice
        legend={t('seat-role')}
        art={RABBIT_ART[rabbit]}
        options={ROLES.map((value) => ({
          value,
          label: t(`seat-role-${value}`),
          art: ROLE_ART[value],
          disabled: value === 'off' && needed,
        }))}
        value={seat.role}
        onChange={(role) => changeSeat(rabbit, { role })}
      />
      {seat.role === 'child' && <LevelChoice rabbit={rabbit} legend={t('seat-level')} />}
      {seat.role === 'computer' && (
        <BotChoice value={seat.bot} onChange={(bot) => changeSeat(rabbit, { bot })} />
      )}
      {seat.role !== 'off' && (
        <NameField value={seat.name} onChange={(name) => changeSeat(rabbit, { name })} />
      )}
      <Button class="primary" art={TICK} label={t('done')} onClick={onClose} />
    </Dialog>
  );
}
