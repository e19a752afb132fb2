// The only part of online play that the home screen loads. The rest comes when it is used.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { globe, key } from '../../../art/icons.generated.ts';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import { formatCode } from '../../../protocol/code.ts';
import { Picture } from '../../board/Picture.tsx';
import { nameOf } from '../game/game.ts';
import { useText } from '../language.ts';
import { goToRoom } from '../navigation.ts';
import { notice, notify } from '../notices.ts';
import { settings } from '../saving/settings.ts';
import { Button } from '../ui/buttons.tsx';
import { lazy } from '../ui/lazy.tsx';
import { unfinishedRooms } from './link/device.ts';

const CodeDialog = lazy(async () => (await import('./CodeDialog.tsx')).CodeDialog);

async function openRoom(): Promise<void> {
  const { createRoom } = await import('./link/index.ts');
  const { role, name } = settings.value.seats.red;
  const reply = await createRoom((role === 'child' && name.trim()) || undefined);
  if (reply.ok) goToRoom(reply.room);
  else notice.set((text) => text.refusals[reply.code]);
}

export function OnlineButtons(): JSX.Element {
  const text = useText();
  const [state, setState] = useState<'opening' | 'code' | null>(null);

  function playOnline(): void {
    setState('opening');
    void openRoom()
      .catch(() => notify('offline'))
      .then(() => setState(null));
  }

  return (
    <>
      <Button
        art={globe}
        label={text.online.play}
        disabled={state === 'opening'}
        onClick={playOnline}
      />
      <Button art={key} label={text.online.enterCode} onClick={() => setState('code')} />
      {unfinishedRooms().map(({ id, code, seats }) => (
        <button key={id} type="button" class="button known-room" onClick={() => goToRoom(id)}>
          {seats.map(({ rabbit }) => (
            <Picture key={rabbit} art={RABBIT_ART[rabbit]} />
          ))}
          <span>
            {text.online.room(formatCode(code))}
            <span class="small">{seats.map((seat) => nameOf(seat, text)).join(', ')}</span>
          </span>
        </button>
      ))}
      {state === 'code' && <CodeDialog onClose={() => setState(null)} />}
    </>
  );
}
