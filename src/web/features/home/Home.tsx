import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { gear } from '../../../art/icons.generated.ts';
import { CARROT } from '../../../art/pieces.ts';
import { AGAIN, PLAY } from '../../../art/signs.ts';
import { RABBITS, type Rabbit } from '../../../rules/index.ts';
import { dialogs } from '../../platform/history.ts';
import { t } from '../../platform/language.ts';
import { takeUpdate, updateReady } from '../../platform/updates.ts';
import { isOnlineOffered } from '../../platform/visit.ts';
import { knownRooms } from '../../profile/rooms.ts';
import { hasGameInProgress } from '../../profile/saved-game.ts';
import { chooseGame, chosenGame } from '../../session/chosen-game.ts';
import { newGame, resumeGame } from '../../session/local/start.ts';
import { GameChoice } from '../../ui/GameChoice.tsx';
import { Garden, poke, useFidgets } from '../../ui/Garden.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { RoundButton } from '../../ui/buttons.tsx';
import { ConfirmReplace } from '../grown-ups/ConfirmReplace.tsx';
import { Menu, Seat } from '../grown-ups/index.ts';
import { Burrow } from './Burrow.tsx';
import { NoseButton } from './Nose.tsx';
import './home.css';
import { PlayOnline, Rooms } from './online.tsx';

export function Home(): JSX.Element {
  const [dialog, setDialog] = useState<'menu' | 'replace' | Rabbit | null>(null);
  const close = (): void => setDialog(null);
  const root = useRef<HTMLElement>(null);
  const inProgress = hasGameInProgress();
  useFidgets(root);
  useEffect(() => {
    if (dialogs.value.length === 0) takeUpdate();
  }, [updateReady.value, dialogs.value.length]);
  // Asked again now, since another tab may have begun a game meanwhile.
  const play = (): void => (hasGameInProgress() ? setDialog('replace') : newGame());
  const editing = RABBITS.find((rabbit) => rabbit === dialog);

  return (
    <main class="home" ref={root} data-rooms={knownRooms.unfinished.length > 0 || undefined}>
      <div class="scenery" onPointerDown={({ target }) => poke(target)}>
        <Garden />
      </div>
      <RoundButton
        class="menu-button"
        art={gear}
        label={t('home-menu')}
        onClick={() => setDialog('menu')}
      />
      <h1>
        <span>{t('title')}</span>
        <Picture art={CARROT} />
      </h1>
      <div class="burrows">
        {RABBITS.map((rabbit) => (
          <Burrow key={rabbit} rabbit={rabbit} onEdit={() => setDialog(rabbit)} />
        ))}
      </div>
      <div class="start">
        <GameChoice value={chosenGame()} onChange={chooseGame} />
        <div class="go">
          <NoseButton />
          <button type="button" class="big-button" onClick={inProgress ? resumeGame : play}>
            <Picture art={PLAY} />
            <span>{t(inProgress ? 'home-resume' : 'home-play')}</span>
          </button>
          {inProgress && <RoundButton art={AGAIN} label={t('home-play')} onClick={play} />}
          {isOnlineOffered() && <PlayOnline />}
        </div>
      </div>
      {isOnlineOffered() && <Rooms />}
      {dialog === 'menu' && <Menu onClose={close} />}
      {dialog === 'replace' && <ConfirmReplace onConfirm={() => newGame()} onClose={close} />}
      {editing && <Seat rabbit={editing} onClose={close} />}
    </main>
  );
}
