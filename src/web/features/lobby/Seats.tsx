import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { robot } from '../../../art/icons.generated.ts';
import { child } from '../../../art/later-icons.generated.ts';
import { rabbitArt } from '../../../art/rabbits.ts';
import type { SeatSnapshot } from '../../../protocol/index.ts';
import { RABBITS, type GameKind, type Rabbit } from '../../../rules/index.ts';
import { labelOf, t } from '../../platform/language.ts';
import { chooseGame } from '../../session/chosen-game.ts';
import { accepted } from '../../session/online/online-game.ts';
import { offersFor, seatOf, tableOf } from '../../session/online/table.ts';
import { botArt } from '../../ui/bot-art.ts';
import { GameChoice } from '../../ui/GameChoice.tsx';
import { coatStyle, Picture } from '../../ui/Picture.tsx';
import type { InRoom } from './room.ts';
import './seats.css';
import { SeatSheet } from './SeatSheet.tsx';

interface Props extends InRoom {
  /** For a guest: the rabbit that `Join` would take, and how to pick another. */
  readonly joining?: { readonly rabbit: Rabbit; readonly onPick: (rabbit: Rabbit) => void };
}

/** Who plays a rabbit, in a word or two. */
function statusOf({ bot, standIn, mine, connected }: SeatSnapshot): string {
  if (bot || standIn) return t('seat-role-computer');
  if (mine) return t('room-status-here');
  return t(connected ? 'room-status-connected' : 'room-status-away');
}

/** The four rabbits, always in their places, with who has each in the next game. */
export function Seats({ link, snapshot, joining }: Props): JSX.Element {
  const [opened, setOpened] = useState<Rabbit | null>(null);

  function tile(rabbit: Rabbit): JSX.Element {
    const seat = seatOf(tableOf(snapshot), rabbit);
    const status = seat ? statusOf(seat) : t('room-status-free');
    const picks = !seat && joining;
    const isEmpty = !seat && rabbit !== joining?.rabbit;
    return (
      <button
        key={rabbit}
        type="button"
        class="seat"
        data-empty={isEmpty || undefined}
        style={coatStyle(rabbit)}
        aria-label={t('labelled', { who: seat ?? { rabbit }, what: status })}
        aria-pressed={picks ? !isEmpty : undefined}
        disabled={offersFor(snapshot, rabbit).length === 0}
        onClick={() => (picks ? joining.onPick(rabbit) : setOpened(rabbit))}
      >
        <Picture art={rabbitArt(rabbit, isEmpty ? 'asleep' : 'wave')} class="sitter" />
        {seat && (
          <Picture art={seat.bot ? botArt(seat.bot) : seat.standIn ? robot : child} class="role" />
        )}
        <bdi>{labelOf(seat ?? { rabbit })}</bdi>
        {seat && !seat.bot && (
          <span class="presence" data-connected={seat.connected || undefined} />
        )}
      </button>
    );
  }
  return (
    <>
      <div class="seats">{RABBITS.map(tile)}</div>
      {opened && (
        <SeatSheet {...{ link, snapshot }} rabbit={opened} onClose={() => setOpened(null)} />
      )}
    </>
  );
}

/** Which game comes next. The host chooses, and the others see it. */
export function NextGame({ link, snapshot }: InRoom): JSX.Element {
  function choose(kind: GameKind): void {
    chooseGame(kind);
    void accepted(link.choose(kind));
  }
  return (
    <GameChoice value={snapshot.kind ?? 'whole'} onChange={snapshot.isHost ? choose : undefined} />
  );
}
