import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { house } from '../../../art/icons.generated.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import { takeUpdate, updateReady } from '../../platform/updates.ts';
import { warmUp } from '../../session/advisor/advisor.ts';
import { accepted, OnlineGame } from '../../session/online/online-game.ts';
import { RoomLink } from '../../session/online/room-link.ts';
import { Button } from '../../ui/buttons.tsx';
import { Message } from '../../ui/Message.tsx';
import { GameScreen } from '../play/GameScreen.tsx';
import { CheerBubble, CheerButtons, useCheers } from './cheers.tsx';
import { Invitation } from './Invitation.tsx';
import { Lobby, RoomGame } from './Lobby.tsx';
import './online.css';
import { People } from './People.tsx';
import { RoomPrompt } from './RoomPrompt.tsx';

interface Props {
  readonly id: string;
  readonly onClose: () => void;
}

export function RoomScreen({ id, onClose }: Props): JSX.Element {
  const [link] = useState(() => new RoomLink(id));
  useEffect(() => () => link.close(), []);
  return <Room link={link} onClose={onClose} />;
}

/** The lobby or the game, as the link has it now. */
export function Room({ link, onClose }: { link: RoomLink; onClose: () => void }): JSX.Element {
  const { snapshot, connection } = link;
  const game = useMemo(() => snapshot?.view && new OnlineGame(link), [snapshot?.game]);
  const cheers = useCheers(link);
  useEffect(() => game?.subscribe(warmUp), [game]);

  // A new version comes in as a game begins, or at once if the server no longer talks to this one.
  const outdated = updateReady.value && connection.code === 'version';
  useEffect(() => {
    if (outdated || (game && snapshot?.step === 0)) takeUpdate();
  }, [outdated, game]);

  if (!snapshot || connection.state === 'closed') {
    return (
      <Message words={t(connection.code ? `refusal-${connection.code}` : 'room-connecting')}>
        <Button art={house} label={t('home-go')} onClick={onClose} />
      </Message>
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
          <p class="watching">{t('room-watching')}</p>
        )
      }
      menu={
        <>
          {snapshot.status === 'over' && <RoomGame link={link} snapshot={snapshot} />}
          <People link={link} snapshot={snapshot} />
          <Invitation snapshot={snapshot} />
        </>
      }
    />
  );
}
