import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TICK } from '../../../art/signs.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { labelOf, t } from '../../platform/language.ts';
import { accepted } from '../../session/online/online-game.ts';
import { offersFor, seatOf, tableOf, type Offer } from '../../session/online/table.ts';
import { childrenIn } from '../../session/pupils.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { BotChoice, ChildLevel } from '../../ui/seats.tsx';
import { OwnLink } from './OwnLink.tsx';
import { join, seatsHere, type InRoom } from './room.ts';
import { ShutOut } from './Visitors.tsx';

interface Props extends InRoom {
  readonly rabbit: Rabbit;
  readonly onClose: () => void;
}

/** All that this device may do with one rabbit. A choice closes it, so that nothing shifts under a finger. */
export function SeatSheet({ link, snapshot, rabbit, onClose }: Props): JSX.Element {
  const table = tableOf(snapshot);
  const next = seatOf(table, rabbit);
  const seat = next ?? seatOf(snapshot.seats, rabbit);
  const [typed, setTyped] = useState<string>();
  const [showsLink, setShowsLink] = useState(false);
  const child = next && childrenIn(seatsHere({ link, snapshot }))[table.indexOf(next)];

  function done(): void {
    if (next?.mine && typed !== undefined) void join(link, rabbit, typed);
    onClose();
  }
  function perform({ kind, request }: Offer): void {
    void (kind === 'add-child' ? join(link, rabbit) : accepted(link.send(request)));
    onClose();
  }
  return (
    <Dialog title={labelOf(seat ?? { rabbit })} class="roomy" onClose={done}>
      <div class="entries">
        {offersFor(snapshot, rabbit).map((offer) => (
          <Button
            key={offer.kind}
            label={t(`room-action-${offer.kind}`)}
            onClick={() => perform(offer)}
          />
        ))}
        {seat?.key && <Button label={t('room-show-link')} onClick={() => setShowsLink(true)} />}
        {seat?.device && !snapshot.visitors?.some(({ device }) => device === seat.device) && (
          <ShutOut link={link} device={seat.device} name={labelOf(seat)} onDone={onClose} />
        )}
      </div>
      {next?.bot && snapshot.isHost && (
        <BotChoice
          value={next.bot}
          onChange={(bot) => void accepted(link.addComputer(rabbit, bot))}
        />
      )}
      {next?.mine && (
        <>
          <Field
            label={t('child-name')}
            value={typed ?? next.name ?? ''}
            onChange={setTyped}
            onKeyDown={({ key }) => key === 'Enter' && done()}
          />
          {child && <ChildLevel child={child} legend={t('level')} />}
        </>
      )}
      <Button class="primary" art={TICK} label={t('done')} onClick={done} />
      {showsLink && seat?.key && (
        <OwnLink
          {...{ link, snapshot, seat }}
          secret={seat.key}
          onClose={() => setShowsLink(false)}
        />
      )}
    </Dialog>
  );
}
