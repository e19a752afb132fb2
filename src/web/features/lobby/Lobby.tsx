import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { house, robot } from '../../../art/icons.generated.ts';
import { child } from '../../../art/later-icons.generated.ts';
import { PLAY } from '../../../art/signs.ts';
import type { RoomSnapshot } from '../../../protocol/index.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import { accepted } from '../../session/online/online-game.ts';
import { freeRabbits, hasMine, mayStart, tableOf } from '../../session/online/table.ts';
import { Button, RoundButton } from '../../ui/buttons.tsx';
import { Field } from '../../ui/Field.tsx';
import { Scenery } from '../../ui/scenery/Scenery.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { useTapGuard } from '../../ui/use-tap-guard.ts';
import { Invitation } from './Invitation.tsx';
import { join, nextName, type InRoom } from './room.ts';
import { RoomPrompt } from './RoomPrompt.tsx';
import { NextGame, Seats } from './Seats.tsx';
import { Visitors } from './Visitors.tsx';

interface Props extends InRoom {
  /** A guest has begun to join, or is done with it. */
  readonly onJoining: (isJoining: boolean) => void;
  readonly onClose: () => void;
}

/** Where the table gathers, before a game or between two. Nobody has to type anything. */
export function Lobby({ link, snapshot, onJoining, onClose }: Props): JSX.Element {
  const room = { link, snapshot };
  const { isHost, game, visitors = [] } = snapshot;
  const [picked, setPicked] = useState<Rabbit>();
  const [name, setName] = useState(() => nextName(link));
  const free = freeRabbits(snapshot);
  const isSeated = hasMine(tableOf(snapshot));
  const isGuest = !isSeated && !isHost && free.length > 0;
  const wish = free.find((rabbit) => rabbit === picked);
  const arriving = visitors.filter(({ shutOut }) => !shutOut).length;
  // Joining puts other buttons where `Join` was.
  useTapGuard(isSeated);
  useEffect(() => {
    if (!isGuest) onJoining(false);
  }, [isGuest]);

  function submit(event: Event): void {
    event.preventDefault();
    void join(link, wish, name);
  }
  return (
    <main class="lobby" data-guest={!isHost || undefined}>
      <Scenery />
      <header>
        <RoundButton art={house} label={t('home-go')} onClick={onClose} />
        <h1 aria-live="polite">{headline(snapshot, arriving)}</h1>
      </header>
      <RoomPrompt {...room} />
      <div class="set-up">
        <Seats
          {...room}
          joining={isGuest ? { rabbit: wish ?? free[0], onPick: setPicked } : undefined}
        />
        {isGuest ? (
          <form onSubmit={submit} onFocusIn={() => onJoining(true)}>
            <Field label={t('child-name')} enterkeyhint="go" value={name} onChange={setName} />
            <button type="submit" class="big-button">
              <Picture art={PLAY} />
              <span>{t('room-join')}</span>
            </button>
          </form>
        ) : (
          <NextGame {...room} />
        )}
        {(isSeated || isHost) && (
          <div class="send">
            <Button
              art={child}
              label={t('room-action-add-child')}
              disabled={free.length === 0}
              onClick={() => void join(link, free[0])}
            />
            {isHost && (
              <Button
                art={robot}
                label={t('room-action-add-computer')}
                disabled={free.length === 0}
                onClick={() => void accepted(link.addComputer(free[0]))}
              />
            )}
          </div>
        )}
        {(isHost || (isSeated && game > 0)) && (
          <Button
            class="primary"
            art={PLAY}
            label={t('room-start')}
            disabled={!mayStart(snapshot)}
            onClick={() => void accepted(link.playAgain(game))}
          />
        )}
      </div>
      {isHost && (
        <div class="invited">
          <Invitation snapshot={snapshot} />
          <Visitors {...room} />
        </div>
      )}
    </main>
  );
}

function headline(snapshot: RoomSnapshot, arriving: number): string {
  if (snapshot.isHost) return arriving > 0 ? t('room-arriving', { n: arriving }) : t('room-invite');
  if (hasMine(tableOf(snapshot))) return t('room-wait-for-host');
  return t(freeRabbits(snapshot).length > 0 ? 'room-pick' : 'room-full');
}
