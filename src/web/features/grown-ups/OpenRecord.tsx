import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RecordError } from '../../../record/error.ts';
import type { GameRecord } from '../../../record/record.ts';
import { shown, t } from '../../platform/language.ts';
import { notify } from '../../platform/notices.ts';
import { hasGameInProgress } from '../../profile/saved-game.ts';
import { openGame } from '../../session/local/start.ts';
import { ConfirmReplace } from './ConfirmReplace.tsx';

/** Opens a downloaded record as this device's game. */
export function OpenRecord(): JSX.Element {
  const [fault, setFault] = useState<RecordError | null>(null);
  const [unconfirmed, setUnconfirmed] = useState<GameRecord | null>(null);

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setFault(null);
    try {
      const { checkRecordSize, readRecord } = await import('../../../record/read.ts');
      checkRecordSize(file.size);
      const record = readRecord(new Uint8Array(await file.arrayBuffer()));
      if (hasGameInProgress()) setUnconfirmed(record);
      else openGame(record);
    } catch (error) {
      if (error instanceof RecordError) setFault(error);
      else notify('notice-offline');
    }
    // Lets the same file be chosen again once it is mended.
    input.value = '';
  }

  return (
    <>
      <label class="button file">
        {t('menu-upload')}
        <input
          type="file"
          accept=".json,.txt,application/json"
          onChange={(event) => void open(event.currentTarget)}
        />
      </label>
      {fault && (
        <p class="fault" role="alert">
          {t('file-title')} {shown({ id: `file-${fault.code}`, args: { place: fault.place ?? 0 } })}
          <code lang="en">{fault.message}</code>
        </p>
      )}
      {unconfirmed && (
        <ConfirmReplace
          onConfirm={() => openGame(unconfirmed)}
          onClose={() => setUnconfirmed(null)}
        />
      )}
    </>
  );
}
