// A player's own link, which brings their rabbit to any browser.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { rabbitArt } from '../../../art/rabbits.ts';
import type { SeatSnapshot } from '../../../protocol/index.ts';
import { dropFragment } from '../../platform/fragment.ts';
import { t } from '../../platform/language.ts';
import { notify } from '../../platform/notices.ts';
import { invitation } from '../../session/online/invitation.ts';
import { accepted } from '../../session/online/online-game.ts';
import type { RoomLink } from '../../session/online/room-link.ts';
import { tableOf } from '../../session/online/table.ts';
import { Button } from '../../ui/buttons.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Sharing } from '../../ui/Sharing.tsx';
import type { InRoom } from './room.ts';

interface Props extends InRoom {
  readonly seat: SeatSnapshot;
  readonly secret: string;
  readonly onClose: () => void;
}

export function OwnLink({ link, snapshot, seat, secret, onClose }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { url, reach } = invitation(snapshot);
  const title = t('room-own-link', { who: seat });
  const replace = (): void =>
    void accepted(link.send({ type: 'new-key', rabbit: seat.rabbit, key: secret }));
  return (
    <Dialog title={title} onClose={onClose}>
      <Sharing url={`${url}#key=${seat.rabbit}-${secret}`} {...{ reach, title }} label={title}>
        <p class="small">{t('room-own-about')}</p>
      </Sharing>
      <Button label={t('room-new-link')} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t('room-new-link')}
          about={t('room-new-link-about')}
          yes={t('room-new-link-yes')}
          no={t('room-cancel')}
          onConfirm={replace}
          onClose={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}

/** It takes a tap, so that a messenger which opens the link for a preview moves nothing. */
export function OwnLinkOpened({
  link,
  snapshot,
  carried,
}: InRoom & { readonly carried: string }): JSX.Element | null {
  const [, rabbit, secret] = /^([a-z]+)-([0-9a-f]{32})/.exec(carried.toLowerCase()) ?? [];
  const named = [...tableOf(snapshot), ...snapshot.seats].filter((seat) => seat.rabbit === rabbit);
  const isHere = named.some(({ mine, standIn }) => mine && !standIn);
  const seat = isHere ? undefined : named.at(0);
  useEffect(() => {
    if (seat) return;
    if (!isHere) notify('refusal-wrong-key');
    dropFragment();
  }, [seat]);
  return seat ? (
    <WhichRabbit
      {...{ link, secret }}
      title={t('room-welcome')}
      seats={[seat]}
      onClose={dropFragment}
    />
  ) : null;
}

interface WhichProps {
  readonly link: RoomLink;
  readonly title: string;
  readonly seats: readonly SeatSnapshot[];
  readonly secret?: string;
  readonly onClose: () => void;
}

export function WhichRabbit({ link, title, seats, secret, onClose }: WhichProps): JSX.Element {
  async function take({ rabbit }: SeatSnapshot): Promise<void> {
    const reply = link.send({ type: 'take-back', rabbit, key: secret });
    if ((await accepted(reply)) || link.connection.state === 'connected') onClose();
  }
  return (
    <Dialog title={title} class="which" onClose={onClose}>
      {seats.map((seat) => (
        <Button
          key={seat.rabbit}
          class="primary"
          art={rabbitArt(seat.rabbit, 'wave')}
          label={t('room-join-as', { who: seat })}
          onClick={() => void take(seat)}
        />
      ))}
    </Dialog>
  );
}
