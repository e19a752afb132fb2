// The only part of online play that the home screen loads. The rest comes when it is used.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { globe, key } from '../../../art/icons.generated.ts';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import { formatCode } from '../../../protocol/code.ts';
import { go } from '../../platform/history.ts';
import { labelOf, loadLaterText, t } from '../../platform/language.ts';
import { notify } from '../../platform/notices.ts';
import { knownRooms } from '../../profile/rooms.ts';
import { settings } from '../../profile/settings.ts';
import { Button } from '../../ui/buttons.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { EnterCode } from '../grown-ups/index.ts';

async function openRoom(): Promise<void> {
  const [{ createRoom }] = await Promise.all([
    import('../../session/online/index.ts'),
    loadLaterText(),
  ]);
  const { role, name } = settings.value.seats.red;
  const reply = await createRoom((role === 'child' && name.trim()) || undefined);
  if (reply.ok) go({ screen: 'room', id: reply.room });
  else notify(`refusal-${reply.code}`);
}

export function OnlineButtons(): JSX.Element {
  const [state, setState] = useState<'opening' | 'code' | null>(null);

  function playOnline(): void {
    setState('opening');
    void openRoom()
      .catch(() => notify('notice-offline'))
      .then(() => setState(null));
  }

  return (
    <>
      <Button
        art={globe}
        label={t('home-online')}
        disabled={state === 'opening'}
        onClick={playOnline}
      />
      <Button art={key} label={t('home-enter-code')} onClick={() => setState('code')} />
      {knownRooms.unfinished.map(({ id, code, seats }) => (
        <button
          key={id}
          type="button"
          class="button known-room"
          onClick={() => go({ screen: 'room', id })}
        >
          {seats.map(({ rabbit }) => (
            <Picture key={rabbit} art={RABBIT_ART[rabbit]} />
          ))}
          <span>
            <span>{t('home-room', { code: formatCode(code) })}</span>
            <span class="small">{seats.map(labelOf).join(', ')}</span>
          </span>
        </button>
      ))}
      {state === 'code' && <EnterCode onClose={() => setState(null)} />}
    </>
  );
}
