import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { house } from '../../../art/icons.generated.ts';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { Picture } from '../../board/Picture.tsx';
import { warmUp } from '../advisor/advisor.ts';
import { takeUpdate, updateReady } from '../device/updates.ts';
import { useText } from '../language.ts';
import { GameScreen } from '../screens/GameScreen.tsx';
import { Button } from '../ui/buttons.tsx';
import { useStore } from '../ui/use-store.ts';
import { CheerBubble, CheerButtons } from './cheers.tsx';
import { Invitation } from './Invitation.tsx';
import { Lobby } from './Lobby.tsx';
import { People } from './People.tsx';
import { accepted } from './refusals.ts';
import { Room } from './room.ts';
import { RoomPrompt } from './RoomPrompt.tsx';
import './online.css';

interface Props {
  readonly id: string;
  readonly onClose: () => void;
}

export function RoomScreen({ id, onClose }: Props): JSX.Element {
  const text = useText();
  const [room] = useState(() => new Room(id));
  const { snapshot, connection, game, cheers } = useStore(room);
  const { link } = room;
  useEffect(() => () => link.close(), []);
  useEffect(() => game?.subscribe(warmUp), [game]);

  // A new version comes in as a game begins, or at once if the server no longer talks to this one.
  const outdated = useStore(updateReady) && connection.code === 'version';
  useEffect(() => {
    if (outdated || (game && snapshot?.step === 0)) takeUpdate();
  }, [outdated, game]);

  if (!snapshot || connection.state === 'closed') {
    return (
      <main class="room-message">
        <h1 class="unseen">{text.title}</h1>
        <Picture art={RABBIT_ART.white} />
        <p role="status">
          {connection.code ? text.refusals[connection.code] : text.online.connecting}
        </p>
        <Button art={house} label={text.menu.home} onClick={onClose} />
      </main>
    );
  }

  const prompt = <RoomPrompt link={link} snapshot={snapshot} connection={connection} />;
  if (!game) return <Lobby link={link} snapshot={snapshot} prompt={prompt} onClose={onClose} />;

  const seated = snapshot.seats.some(({ mine }) => mine);
  const signs = (rabbit: Rabbit): JSX.Element => {
    const seat = snapshot.seats.find((each) => each.rabbit === rabbit);
    return (
      <>
        {!seat?.bot && <span class="presence" data-connected={seat?.connected || undefined} />}
        <CheerBubble cheered={cheers.find((cheered) => cheered.rabbit === rabbit)} />
      </>
    );
  };
  return (
    <GameScreen
      key={game.number}
      game={game}
      onPlayAgain={seated ? () => void accepted(link.playAgain(game.number)) : undefined}
      signs={signs}
      prompt={prompt}
      tools={
        seated ? (
          <CheerButtons link={link} latest={cheers.at(-1)} />
        ) : (
          <p class="watching">{text.online.watching}</p>
        )
      }
      menu={
        <>
          <People link={link} snapshot={snapshot} />
          <Invitation snapshot={snapshot} />
        </>
      }
    />
  );
}
