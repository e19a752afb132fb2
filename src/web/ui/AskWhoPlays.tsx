import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { line } from '../../text/line.ts';
import { t } from '../platform/language.ts';
import { audio } from '../session/audio.ts';
import type { Seat } from '../session/game.ts';
import {
  answer,
  seatedAt,
  seatWithoutAsking,
  unknownSeats,
  type Table,
} from '../session/who-plays.ts';
import { Dialog } from './Dialog.tsx';
import { PlayerPicker } from './PlayerPicker.tsx';
import { Rabbit } from './Rabbit.tsx';

interface Props {
  readonly table: Table;
  /** The question was closed. It stays open unless this answers it or leaves the screen. */
  readonly onCancel: (seat: Seat) => void;
}

/** Asks with pictures about each rabbit of this device whose player is not known, and shows nothing otherwise. */
export function AskWhoPlays({ table, onCancel }: Props): JSX.Element | null {
  const seat = unknownSeats(table).at(0);
  const [unsettled, setUnsettled] = useState<string>();
  useLayoutEffect(() => {
    seatWithoutAsking(table);
    setUnsettled(seat?.rabbit);
  }, [seat?.rabbit]);
  if (!seat || seat.rabbit !== unsettled) return null;
  return <Question key={seat.rabbit} {...{ table, seat, onCancel }} />;
}

function Question({ table, seat, onCancel }: Props & { readonly seat: Seat }): JSX.Element {
  const { rabbit, name } = seat;
  useEffect(() => audio.speak([line('say-who-plays')], true), []);
  function pick(id: string): void {
    answer(table, rabbit, id);
    audio.play('giggle');
  }
  return (
    <Dialog
      title={name ? t('who-is', { name }) : t('who-has', { who: { rabbit } })}
      class="roomy"
      onClose={() => onCancel(seat)}
    >
      <div class="asked-rabbit">
        <Rabbit rabbit={rabbit} pose="wave" lively />
      </div>
      <PlayerPicker without={seatedAt(table).map(({ id }) => id)} name={name} onPick={pick} />
    </Dialog>
  );
}
