// The only part of online play that the home screen loads. The rest comes when it is used.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { globe } from '../../../art/icons.generated.ts';
import { rabbitArt } from '../../../art/rabbits.ts';
import { formatCode } from '../../../protocol/code.ts';
import { go } from '../../platform/history.ts';
import { labelOf, loadLaterText, t } from '../../platform/language.ts';
import { notify } from '../../platform/notices.ts';
import { knownRooms } from '../../profile/rooms.ts';
import { settings } from '../../profile/settings.ts';
import { chosenGame } from '../../session/chosen-game.ts';
import { RoundButton } from '../../ui/buttons.tsx';
import { Picture } from '../../ui/Picture.tsx';

async function openRoom(): Promise<void> {
  const [{ createRoom }] = await Promise.all([
    import('../../session/online/index.ts'),
    loadLaterText(),
  ]);
  const { role, name } = settings.value.seats.red;
  const reply = await createRoom((role === 'child' && name.trim()) || undefined, {}, chosenGame());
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

export function Rooms(): JSX.Element {
  return (
    <div class="rooms">
      {knownRooms.unfinished.map(({ id, code, seats }) => (
        <button
          key={id}
          type="button"
          class="button known-room"
          onClick={() => go({ screen: 'room', id })}
        >
          {seats.map(({ rabbit }) => (
            <Picture key={rabbit} art={rabbitArt(rabbit)} />
          ))}
          <span>
            <span>{t('home-room', { code: formatCode(code) })}</span>
            <span class="small">{seats.map(labelOf).join(', ')}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
