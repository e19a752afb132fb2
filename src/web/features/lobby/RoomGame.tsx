import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { robot } from '../../../art/icons.generated.ts';
import { portraitArt } from '../../../art/rabbits.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import { warmUp } from '../../session/advisor/advisor.ts';
import { accepted, type OnlineGame } from '../../session/online/online-game.ts';
import { freeRabbits, hasMine, seatOf, tableOf, wayTo } from '../../session/online/table.ts';
import { Button, RoundButton } from '../../ui/buttons.tsx';
import { GameScreen } from '../play/GameScreen.tsx';
import { CheerBubble, CheerButtons, useCheers } from './cheers.tsx';
import { People } from './People.tsx';
import { join, type InRoom } from './room.ts';
import { RoomPrompt } from './RoomPrompt.tsx';

interface Props extends InRoom {
  readonly game: OnlineGame;
  readonly onPlayAgain: () => void;
}

/** How long the table waits for a player before the computer offers to stand in, in milliseconds. */
const PATIENCE = { away: 3000, idle: 45_000 };

/** The game screen, with what a room adds to it. */
export function RoomGame({ link, snapshot, game, onPlayAgain }: Props): JSX.Element {
  const { seats, step, view, isHost } = snapshot;
  const cheers = useCheers(link);
  useEffect(() => {
    if (step > 0) warmUp();
  }, [step > 0]);

  const toAct = seats.find((_, player) => player === view?.turn);
  const awaited =
    toAct && !toAct.mine && !toAct.bot && !toAct.standIn && (isHost || hasMine(seats))
      ? toAct
      : undefined;
  const [stalledAt, setStalledAt] = useState('');
  const moment = `${step} ${awaited?.connected}`;
  useEffect(() => {
    if (!awaited) return;
    const timer = setTimeout(
      () => setStalledAt(moment),
      PATIENCE[awaited.connected ? 'idle' : 'away'],
    );
    return () => clearTimeout(timer);
  }, [moment]);

  const signs = (rabbit: Rabbit): JSX.Element => {
    const seat = seatOf(seats, rabbit);
    return (
      <>
        {seat && !seat.bot && (
          <span class="presence" data-connected={seat.connected || undefined} />
        )}
        <CheerBubble cheered={cheers.find((cheered) => cheered.rabbit === rabbit)} />
      </>
    );
  };

  function tools(): JSX.Element {
    // A sibling plays on here, so the way back must not take the caption's place.
    const back = seats.find((seat) => seat.mine && seat.standIn);
    if (back && !game.isOver && seats.some(({ mine, standIn }) => mine && !standIn))
      return (
        <RoundButton
          class="back"
          art={portraitArt(back.rabbit, 'wave')}
          label={t('room-action-back')}
          onClick={() => void accepted(link.send({ type: 'take-back', rabbit: back.rabbit }))}
        />
      );
    if (hasMine(seats)) return <CheerButtons link={link} latest={cheers.at(-1)} />;
    const isComing = hasMine(tableOf(snapshot));
    const mayJoin = !isComing && freeRabbits(snapshot).length > 0 && !seats.some(wayTo);
    return (
      <div class="watching">
        <p>{t(isComing ? 'room-next-game' : 'room-watching')}</p>
        {mayJoin && (
          <Button class="primary" label={t('room-join')} onClick={() => void join(link)} />
        )}
      </div>
    );
  }

  return (
    <GameScreen
      {...{ game, onPlayAgain, signs }}
      prompt={<RoomPrompt link={link} snapshot={snapshot} atResult={game.isOver} />}
      stalled={
        awaited &&
        stalledAt === moment && (
          <div class="stalled" role="status">
            <p>
              {t(awaited.connected ? 'room-idle' : 'room-away', {
                who: { rabbit: awaited.rabbit },
              })}
            </p>
            <Button
              art={robot}
              label={t('room-action-stand-in')}
              onClick={() => void accepted(link.handOver(awaited.rabbit))}
            />
          </div>
        )
      }
      tools={tools()}
      menu={<People link={link} snapshot={snapshot} />}
    />
  );
}
