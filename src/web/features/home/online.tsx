// The only part of online play that the home screen loads. The rest comes when it is used.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { globe } from '../../../art/icons.generated.ts';
import { go, place } from '../../platform/history.ts';
import { t } from '../../platform/language.ts';
import { notify } from '../../platform/notices.ts';
import { homeChildren, seatInRoom, seatNewcomers } from '../../profile/seating.ts';
import { chosenGame } from '../../session/chosen-game.ts';
import { RoundButton } from '../../ui/buttons.tsx';

async function openRoom(): Promise<void> {
  const from = place.value;
  const { createRoom } = await import('../../session/online/index.ts');
  seatNewcomers();
  const host = homeChildren().at(0);
  const reply = await createRoom(host?.name.trim() || undefined, {}, chosenGame());
  if (reply.ok) seatInRoom(reply.room, 'red', host?.id);
  // Whoever has gone elsewhere meanwhile is not pulled into the room.
  if (place.value !== from) return;
  if (reply.ok) go({ screen: 'room', id: reply.room });
  else notify(`refusal-${reply.code}`);
}

export function PlayOnline(): JSX.Element {
  const [opening, setOpening] = useState(false);
  function playOnline(): void {
    setOpening(true);
    void openRoom()
      .catch(() => notify('notice-offline'))
      .then(() => setOpening(false));
  }
  return (
    <RoundButton art={globe} label={t('home-online')} disabled={opening} onClick={playOnline} />
  );
}
