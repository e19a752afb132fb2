import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { robot } from '../../../art/icons.generated.ts';
import { child } from '../../../art/later-icons.generated.ts';
import { TICK } from '../../../art/signs.ts';
import type { Reply, SeatSnapshot } from '../../../protocol/index.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import type { RoomLink } from '../../session/online/index.ts';
import { accepted } from '../../session/online/online-game.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { BotChoice } from '../../ui/seats.tsx';

interface Props {
  readonly link: RoomLink;
  readonly rabbit: Rabbit;
  readonly seat: SeatSnapshot | undefined;
  readonly isHost: boolean;
  readonly onClose: () => void;
}

/** What this device may do with one rabbit before the game starts. */
export function LobbySeat({ link, rabbit, seat, isHost, onClose }: Props): JSX.Element {
  const [name, setName] = useState(seat?.name ?? '');

  function finish(request?: Promise<Reply>): void {
    if (request) void accepted(request);
    onClose();
  }
  const done = (): void =>
    finish(seat?.mine && name !== (seat.name ?? '') ? link.take(rabbit, name) : undefined);

  return (
    <Dialog title={t('colour', { rabbit })} onClose={done}>
      {!seat && (
        <Button
          art={child}
          label={t('room-add-child')}
          onClick={() => void accepted(link.take(rabbit))}
        />
      )}
      {!seat && isHost && (
        <Button
          art={robot}
          label={t('room-add-computer')}
          onClick={() => void accepted(link.addComputer(rabbit))}
        />
      )}
      {seat?.bot && (
        <BotChoice
          value={seat.bot}
          onChange={(bot) => void accepted(link.addComputer(rabbit, bot))}
        />
      )}
      {seat?.mine && (
        <>
          <Field label={t('peg-name')} value={name} onChange={setName} />
          <Button label={t('room-leave')} onClick={() => finish(link.leave(rabbit))} />
        </>
      )}
      {seat && !seat.mine && isHost && (
        <Button label={t('room-remove')} onClick={() => finish(link.remove(rabbit))} />
      )}
      <Button class="primary" art={TICK} label={t('done')} onClick={done} />
    </Dialog>
  );
}
