import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { book, gear, nose, printer } from '../../../art/icons.generated.ts';
import { CARROT, dieArt } from '../../../art/pieces.ts';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import { PLAY } from '../../../art/signs.ts';
import { RABBITS, type Rabbit } from '../../../rules/index.ts';
import { Picture } from '../../board/Picture.tsx';
import { takeUpdate, updateReady } from '../device/updates.ts';
import { nameOf } from '../game/game.ts';
import { useText } from '../language.ts';
import { newGame, resumeGame } from '../navigation.ts';
import { isOnlineOffered } from '../online/link/device.ts';
import { OnlineButtons } from '../online/OnlineButtons.tsx';
import { hasGameInProgress } from '../saving/saved-game.ts';
import { changeSeat, changeSettings, playersOf, settings } from '../saving/settings.ts';
import { Button, RoundButton } from '../ui/buttons.tsx';
import { lazy } from '../ui/lazy.tsx';
import { PictureChoice } from '../ui/PictureChoice.tsx';
import { useStore } from '../ui/use-store.ts';
import { botArt } from './bot-art.ts';
import { ConfirmReplace } from './ConfirmReplace.tsx';
import { Menu } from './Menu.tsx';
import { RulesPage } from './rules-page.ts';
import { ROLE_ART, SeatDialog } from './SeatDialog.tsx';
import { SeatTile } from './SeatTile.tsx';
import './home.css';

const PrintDialog = lazy(async () => (await import('./PrintDialog.tsx')).PrintDialog);

export function Home(): JSX.Element {
  const text = useText();
  const [dialog, setDialog] = useState<'menu' | 'rules' | 'print' | 'replace' | null>(null);
  const close = (): void => setDialog(null);
  const inProgress = hasGameInProgress();
  const outdated = useStore(updateReady);
  useEffect(() => {
    if (dialog === null) takeUpdate();
  }, [outdated, dialog]);

  return (
    <main class="home">
      <RoundButton
        class="corner"
        art={gear}
        label={text.menu.open}
        onClick={() => setDialog('menu')}
      />
      <h1>
        <Picture art={CARROT} />
        {text.title}
      </h1>
      <div class="start">
        {inProgress && (
          <Button class="primary play" art={PLAY} label={text.home.resume} onClick={resumeGame} />
        )}
        <Button
          class={inProgress ? '' : 'primary play'}
          art={inProgress ? dieArt(3) : PLAY}
          label={text.home.play}
          // Asked again now, since another tab may have begun a game meanwhile.
          onClick={() => (hasGameInProgress() ? setDialog('replace') : newGame())}
        />
      </div>
      <SetUp />
      <div class="more">
        <Button art={book} label={text.home.rules} onClick={() => setDialog('rules')} />
        <Button art={printer} label={text.print.open} onClick={() => setDialog('print')} />
        {isOnlineOffered() && <OnlineButtons />}
      </div>
      {dialog === 'menu' && <Menu onClose={close} />}
      {dialog === 'rules' && <RulesPage onClose={close} />}
      {dialog === 'print' && <PrintDialog onClose={close} />}
      {dialog === 'replace' && <ConfirmReplace onConfirm={() => newGame()} onClose={close} />}
    </main>
  );
}

function SetUp(): JSX.Element {
  const text = useText();
  const current = useStore(settings);
  const [editing, setEditing] = useState<Rabbit | null>(null);
  const players = playersOf(current);

  function edit(rabbit: Rabbit): void {
    if (current.seats[rabbit].role === 'off') changeSeat(rabbit, { role: 'child' });
    setEditing(rabbit);
  }

  return (
    <div class="set-up">
      <div class="seats">
        {RABBITS.map((rabbit) => {
          const { role, bot, name } = current.seats[rabbit];
          return (
            <SeatTile
              key={rabbit}
              rabbit={rabbit}
              name={name}
              status={text.seat.roles[role]}
              sign={role === 'computer' ? botArt(bot) : ROLE_ART[role]}
              empty={role === 'off'}
              onClick={() => edit(rabbit)}
            />
          );
        })}
      </div>
      <PictureChoice
        bare
        legend={text.home.nose}
        art={nose}
        options={[
          ...players.map((player) => ({
            value: player.rabbit,
            label: text.home.begins(nameOf(player, text)),
            art: RABBIT_ART[player.rabbit],
          })),
          { value: null, label: text.home.draw, art: dieArt(3) },
        ]}
        value={players.find(({ rabbit }) => rabbit === current.first)?.rabbit ?? null}
        onChange={(first) => changeSettings({ first })}
      />
      {editing && <SeatDialog rabbit={editing} onClose={() => setEditing(null)} />}
    </div>
  );
}
