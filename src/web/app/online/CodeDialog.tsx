import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RefusalCode } from '../../../protocol/index.ts';
import { useText } from '../language.ts';
import { goToRoom } from '../navigation.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { findRoom } from './link/index.ts';

/** For a code that was read out over the phone. */
export function CodeDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const text = useText();
  const [code, setCode] = useState('');
  const [state, setState] = useState<RefusalCode | 'busy' | null>(null);

  async function find(event: Event): Promise<void> {
    event.preventDefault();
    setState('busy');
    const reply = await findRoom(code);
    if (reply.ok) goToRoom(reply.room);
    else setState(reply.code);
  }

  return (
    <Dialog title={text.online.enterCode} onClose={onClose}>
      <form class="entries" onSubmit={(event) => void find(event)}>
        <label class="field">
          {text.online.code}
          <input
            type="text"
            inputMode="numeric"
            autocomplete="off"
            autofocus
            maxLength={40}
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        {state && state !== 'busy' && (
          <p class="fault" role="alert">
            {text.refusals[state]}
          </p>
        )}
        <button type="submit" class="button primary" disabled={state === 'busy'}>
          {text.online.open}
        </button>
      </form>
    </Dialog>
  );
}
