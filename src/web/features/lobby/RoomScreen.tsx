import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { house } from '../../../art/icons.generated.ts';
import { AGAIN } from '../../../art/signs.ts';
import type { RoomSnapshot } from '../../../protocol/index.ts';
import { carried } from '../../platform/fragment.ts';
import { go } from '../../platform/history.ts';
import { t } from '../../platform/language.ts';
import { takeUpdate, updateReady } from '../../platform/updates.ts';
import { accepted, OnlineGame } from '../../session/online/online-game.ts';
import { RoomLink } from '../../session/online/room-link.ts';
import { hasMine, mayStart, tableOf } from '../../session/online/table.ts';
import { GUEST, seatInRoom } from '../../profile/seating.ts';
import { AskWhoPlays } from '../../ui/AskWhoPlays.tsx';
import { Button } from '../../ui/buttons.tsx';
import { Message } from '../../ui/Message.tsx';
import { seatsHere } from './room.ts';
import { Lobby } from './Lobby.tsx';
import './online.css';
import { OwnLinkOpened } from './OwnLink.tsx';
import { RoomGame } from './RoomGame.tsx';

interface Props {
  readonly id: string;
  readonly onClose: () => void;
}

export function RoomScreen({ id, onClose }: Props): JSX.Element {
  const [link] = useState(() => new RoomLink(id));
  useEffect(() => () => link.close(), []);
  return <Room link={link} onClose={onClose} />;
}

/** The game that this device is at: it stays with one until it has left that game's result. */
function useGame(link: RoomLink, left: number): OnlineGame | undefined {
  const game = useRef<OnlineGame>();
  const { snapshot } = link;
  if (!snapshot || (game.current && game.current.number > left && game.current.outlasts(snapshot)))
    return game.current;
  const number = [snapshot.previous?.game ?? 0, snapshot.game].find((each) => each > left);
  return (game.current = number === undefined ? undefined : new OnlineGame(link, number));
}

export function Room({ link, onClose }: { link: RoomLink; onClose: () => void }): JSX.Element {
  const { snapshot, connection } = link;
  /** The last game whose result this device has left. */
  const [left, setLeft] = useState(0);
  /** A guest who is filling in a name is not swept into the game as a watcher. */
  const [isJoining, setJoining] = useState(false);
  const game = useGame(link, left);

  // A new version comes in as a game begins, or at once if the server no longer talks to this one.
  const outdated = updateReady.value && connection.code === 'version';
  useEffect(() => {
    if (outdated || (game?.isOver === false && snapshot?.step === 0)) takeUpdate();
  }, [outdated, game]);

  if (!snapshot || connection.state === 'closed') {
    return (
      <Message words={t(connection.code ? `refusal-${connection.code}` : 'room-connecting')}>
        {connection.state === 'closed' && (
          <Button
            art={AGAIN}
            label={t('room-retry')}
            onClick={() => go({ screen: 'room', id: link.id })}
          />
        )}
        <Button art={house} label={t('home-go')} onClick={onClose} />
      </Message>
    );
  }

  /** Deals the next game, or follows the others into it, or else goes to the table. */
  async function playAgain({ number }: OnlineGame, now: RoomSnapshot): Promise<void> {
    const asks =
      now.game > number ? now.previous !== undefined : mayStart(now) && hasMine(tableOf(now));
    if (!asks || (await accepted(link.playAgain(number)))) setLeft(number);
  }
  const key = carried('key');
  return (
    <>
      {game && !isJoining ? (
        <RoomGame
          key={game.number}
          {...{ link, snapshot, game }}
          onPlayAgain={() => void playAgain(game, link.snapshot ?? snapshot)}
        />
      ) : (
        <Lobby {...{ link, snapshot, onClose }} onJoining={setJoining} />
      )}
      <AskWhoPlays
        table={game && !game.isOver ? game : seatsHere({ link, snapshot })}
        onCancel={({ rabbit }) => seatInRoom(link.id, rabbit, GUEST)}
      />
      {key !== undefined && <OwnLinkOpened {...{ link, snapshot }} carried={key} />}
    </>
  );
}
