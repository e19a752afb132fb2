import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MOTIF_ART } from '../../../art/cards.ts';
import { gear, present } from '../../../art/icons.generated.ts';
import { CARROT } from '../../../art/pieces.ts';
import { AGAIN, PLAY } from '../../../art/signs.ts';
import { RABBITS, type Rabbit } from '../../../rules/index.ts';
import { dialogs } from '../../platform/history.ts';
import { t } from '../../platform/language.ts';
import { takeUpdate, updateReady } from '../../platform/updates.ts';
import { isOnlineOffered } from '../../platform/visit.ts';
import { isOwedGift } from '../../profile/games.ts';
import { knownRooms } from '../../profile/rooms.ts';
import { hasGameInProgress } from '../../profile/saved-game.ts';
import { gardenOwners, homeChildren, isLocked } from '../../profile/seating.ts';
import { chooseGame, chosenGame } from '../../session/chosen-game.ts';
import { newGame, resumeGame } from '../../session/local/start.ts';
import { GameChoice } from '../../ui/GameChoice.tsx';
import { Scenery } from '../../ui/scenery/Scenery.tsx';
import { poke } from '../../ui/scenery/pokes.ts';
import { useFidgets } from '../../ui/scenery/fidgets.ts';
import { Picture } from '../../ui/Picture.tsx';
import { RoundButton } from '../../ui/buttons.tsx';
import { Gardens } from '../garden/index.ts';
import { ConfirmReplace } from '../grown-ups/ConfirmReplace.tsx';
import { Menu, Seat } from '../grown-ups/index.ts';
import { Burrow } from './Burrow.tsx';
import { NoseButton } from './Nose.tsx';
import './home.css';
import { PlayOnline } from './online.tsx';
import { Rooms } from './Rooms.tsx';
import { WhoPlays } from './WhoPlays.tsx';

type Opened = 'menu' | 'replace' | 'garden' | `${'who' | 'name'} ${Rabbit}`;

export function Home(): JSX.Element {
  const [dialog, setDialog] = useState<Opened | null>(null);
  const close = (): void => setDialog(null);
  const root = useRef<HTMLElement>(null);
  const inProgress = hasGameInProgress();
  const hasRooms = knownRooms.all.length > 0 && !isLocked();
  useFidgets(root);
  useEffect(() => {
    if (dialogs.value.length === 0) takeUpdate();
  }, [updateReady.value, dialogs.value.length]);
  // Asked again now, since another tab may have begun a game meanwhile.
  const play = (): void => (hasGameInProgress() ? setDialog('replace') : newGame());
  const editing = RABBITS.find((rabbit) => dialog === `name ${rabbit}`);
  const taking = RABBITS.find((rabbit) => dialog === `who ${rabbit}`);
  const owners = gardenOwners();
  const isOwed = homeChildren().some(isOwedGift);

  return (
    <main class="home" ref={root} data-rooms={hasRooms || undefined}>
      <div class="scenery" onPointerDown={({ target }) => poke(target)}>
        <Scenery />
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
      {owners.length > 0 && (
        <RoundButton
          class="garden-button"
          art={isOwed ? present : MOTIF_ART.tulip}
          label={t('home-garden')}
          onClick={() => setDialog('garden')}
        />
      )}
      <div class="burrows">
        {RABBITS.map((rabbit) => (
          <Burrow
            key={rabbit}
            rabbit={rabbit}
            onWho={() => setDialog(`who ${rabbit}`)}
            onEdit={() => setDialog(`name ${rabbit}`)}
          />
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
          {isOnlineOffered() && !isLocked() && <PlayOnline />}
        </div>
      </div>
      {hasRooms && <Rooms />}
      {dialog === 'menu' && <Menu onClose={close} />}
      {dialog === 'replace' && <ConfirmReplace onConfirm={() => newGame()} onClose={close} />}
      {dialog === 'garden' && owners.length > 0 && <Gardens owners={owners} onClose={close} />}
      {taking && <WhoPlays rabbit={taking} onClose={close} />}
      {editing && <Seat rabbit={editing} onClose={close} />}
    </main>
  );
}
