import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RecordError } from '../../../record/error.ts';
import type { GameRecord } from '../../../record/record.ts';
import { useText } from '../language.ts';
import { openGame } from '../navigation.ts';
import { notify } from '../notices.ts';
import { hasGameInProgress } from '../saving/saved-game.ts';
import { ConfirmReplace } from './ConfirmReplace.tsx';

/** Opens a downloaded record as this device's game. */
export function OpenRecord(): JSX.Element {
  const text = useText();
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
      else notify('offline');
    }
    // Lets the same file be chosen again once it is mended.
    input.value = '';
  }

  return (
    <>
      <label class="button file">
        {text.menu.upload}
        <input
          type="file"
          accept=".json,.txt,application/json"
          onChange={(event) => void open(event.currentTarget)}
        />
      </label>
      {fault && (
        <p class="fault" role="alert">
          {text.badFile.title} {text.badFile[fault.code](fault.place)}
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
