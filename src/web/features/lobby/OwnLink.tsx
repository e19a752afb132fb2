// A player's own link, which brings their rabbit to any browser.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { rabbitArt } from '../../../art/rabbits.ts';
import { nextSeats, type SeatSnapshot } from '../../../protocol/index.ts';
import { carried, dropFragment } from '../../platform/fragment.ts';
import { t } from '../../platform/language.ts';
import { notify } from '../../platform/notices.ts';
import { invitation } from '../../session/online/invitation.ts';
import { accepted } from '../../session/online/online-game.ts';
import { Button } from '../../ui/buttons.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Sharing } from '../../ui/Sharing.tsx';
import { send, type InRoom } from './room.ts';

interface Props extends InRoom {
  readonly seat: SeatSnapshot;
  readonly secret: string;
  readonly onClose: () => void;
}

export function OwnLink({ link, snapshot, seat, secret, onClose }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { url, reach } = invitation(snapshot);
  const title = t('room-own-link', { who: seat });
  const replace = (): void => send(link, { type: 'new-key', rabbit: seat.rabbit, key: secret });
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

/** What the own link that opened this page holds. Its parts are missing if it was cut short. */
export function carriedKey(): { rabbit?: string; secret?: string } | undefined {
  const text = carried('key');
  if (text === undefined) return undefined;
  const [, rabbit, secret] = /^([a-z]+)-([0-9a-f]{32})/.exec(text.toLowerCase()) ?? [];
  return { rabbit, secret };
}

/** It takes a tap, so that a messenger which opens the link for a preview moves nothing. */
export function OwnLinkOpened({ link, snapshot }: InRoom): JSX.Element | null {
  const key = carriedKey();
  const named = [...nextSeats(snapshot), ...snapshot.seats].filter(
    (seat) => seat.rabbit === key?.rabbit,
  );
  const isHere = named.some(({ mine, standIn }) => mine && !standIn);
  const seat = isHere ? undefined : named.at(0);
  useEffect(() => {
    if (!key || seat) return;
    if (!isHere) notify('refusal-wrong-key');
    dropFragment();
  }, [key?.secret, key === undefined, seat]);
  if (!seat) return null;

  async function take({ rabbit }: SeatSnapshot): Promise<void> {
    const reply = link.send({ type: 'take-back', rabbit, key: key?.secret });
    if ((await accepted(reply)) || link.connection.state === 'connected') dropFragment();
  }
  return (
    <Dialog title={t('room-welcome')} class="which" onClose={dropFragment}>
      <Button
        class="primary"
        art={rabbitArt(seat.rabbit, 'wave')}
        label={t('room-join-as', { who: seat })}
        onClick={() => void take(seat)}
      />
    </Dialog>
  );
}
