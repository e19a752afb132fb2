import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { book, gear, nose, printer } from '../../../art/icons.generated.ts';
import { CARROT, dieArt } from '../../../art/pieces.ts';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import { PLAY } from '../../../art/signs.ts';
import { RABBITS, type Rabbit } from '../../../rules/index.ts';
import { t } from '../../platform/language.ts';
import { takeUpdate, updateReady } from '../../platform/updates.ts';
import { isOnlineOffered } from '../../platform/visit.ts';
import { hasGameInProgress } from '../../profile/saved-game.ts';
import { changeSeat, changeSettings, playersOf, settings } from '../../profile/settings.ts';
import { newGame, resumeGame } from '../../session/local/start.ts';
import { Button, RoundButton } from '../../ui/buttons.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { PictureChoice } from '../../ui/PictureChoice.tsx';
import { botArt } from '../../ui/seats.tsx';
import { SeatTile } from '../../ui/SeatTile.tsx';
import { ConfirmReplace } from '../grown-ups/ConfirmReplace.tsx';
import { Menu, Print, Rules } from '../grown-ups/index.ts';
import './home.css';
import { OnlineButtons } from './OnlineButtons.tsx';
import { ROLE_ART, SeatDialog } from './SeatDialog.tsx';

export function Home(): JSX.Element {
  const [dialog, setDialog] = useState<'menu' | 'rules' | 'print' | 'replace' | null>(null);
  const close = (): void => setDialog(null);
  const inProgress = hasGameInProgress();
  const outdated = updateReady.value;
  useEffect(() => {
    if (dialog === null) takeUpdate();
  }, [outdated, dialog]);

  return (
    <main class="home">
      <RoundButton
        class="corner"
        art={gear}
        label={t('home-menu')}
        onClick={() => setDialog('menu')}
      />
      <h1>
        <Picture art={CARROT} />
        {t('title')}
      </h1>
      <div class="start">
        {inProgress && (
          <Button class="primary play" art={PLAY} label={t('home-resume')} onClick={resumeGame} />
        )}
        <Button
          class={inProgress ? '' : 'primary play'}
          art={inProgress ? dieArt(3) : PLAY}
          label={t('home-play')}
          // Asked again now, since another tab may have begun a game meanwhile.
          onClick={() => (hasGameInProgress() ? setDialog('replace') : newGame())}
        />
      </div>
      <SetUp />
      <div class="more">
        <Button art={book} label={t('home-rules')} onClick={() => setDialog('rules')} />
        <Button art={printer} label={t('home-print')} onClick={() => setDialog('print')} />
        {isOnlineOffered() && <OnlineButtons />}
      </div>
      {dialog === 'menu' && <Menu onClose={close} />}
      {dialog === 'rules' && <Rules onClose={close} />}
      {dialog === 'print' && <Print onClose={close} />}
      {dialog === 'replace' && <ConfirmReplace onConfirm={() => newGame()} onClose={close} />}
    </main>
  );
}

function SetUp(): JSX.Element {
  const current = settings.value;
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
              status={t(`seat-role-${role}`)}
              sign={role === 'computer' ? botArt(bot) : ROLE_ART[role]}
              empty={role === 'off'}
              onClick={() => edit(rabbit)}
            />
          );
        })}
      </div>
      <PictureChoice
        bare
        legend={t('home-nose')}
        art={nose}
        options={[
          ...players.map((player) => ({
            value: player.rabbit,
            label: t('home-begins', { who: player }),
            art: RABBIT_ART[player.rabbit],
          })),
          { value: null, label: t('home-draw'), art: dieArt(3) },
        ]}
        value={players.find(({ rabbit }) => rabbit === current.first)?.rabbit ?? null}
        onChange={(first) => changeSettings({ first })}
      />
      {editing && <SeatDialog rabbit={editing} onClose={() => setEditing(null)} />}
    </div>
  );
}
