import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/language.ts';
import { accepted } from '../../session/online/online-game.ts';
import { tableOf, wayTo } from '../../session/online/table.ts';
import { Button } from '../../ui/buttons.tsx';
import { WhichRabbit } from './OwnLink.tsx';
import type { InRoom } from './room.ts';

/** A lost connection, or the way to a rabbit for a device that plays none. No child's turn is behind it. */
export function RoomPrompt({
  link,
  snapshot,
  atResult,
}: InRoom & { readonly atResult?: boolean }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const { state, code } = link.connection;
  const seats = snapshot.status === 'playing' ? snapshot.seats : tableOf(snapshot);
  const plays = seats.some(({ mine, standIn }) => mine && !standIn);
  const offers = plays || atResult ? [] : seats.flatMap((seat) => wayTo(seat) ?? []);
  const own = offers.find(({ kind }) => kind !== 'take-up');

  function content(): JSX.Element | undefined {
    if (state !== 'connected') return <p>{t(code ? `refusal-${code}` : 'room-reconnecting')}</p>;
    const offer = own ?? offers.at(0);
    if (!offer) return undefined;
    return (
      <>
        <p>
          {t(own?.kind === 'back' ? 'room-stand-in' : own ? 'room-elsewhere' : 'room-deserted')}
        </p>
        <Button
          label={t(`room-action-${offer.kind}`)}
          onClick={() => (own ? void accepted(link.send(own.request)) : setChoosing(true))}
        />
      </>
    );
  }
  return (
    <>
      <div class="room-prompt" role="status">
        {content()}
      </div>
      {choosing && offers.length > 0 && (
        <WhichRabbit
          link={link}
          title={t('room-which')}
          seats={seats.filter(wayTo)}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
