import type { JSX } from 'preact';
import { goHome, playAgain, screen } from './navigation.ts';
import { GameScreen } from './screens/GameScreen.tsx';
import { Home } from './screens/Home.tsx';
import { openDialogs } from './ui/Dialog.tsx';
import { lazy } from './ui/lazy.tsx';
import { NoticeBar } from './ui/NoticeBar.tsx';
import { useStore } from './ui/use-store.ts';

const RoomScreen = lazy(async () => (await import('./online/RoomScreen.tsx')).RoomScreen);

export function App(): JSX.Element {
  const current = useStore(screen);
  const covered = useStore(openDialogs) > 0;
  return (
    <>
      {current.name === 'home' && <Home />}
      {current.name === 'game' && (
        <GameScreen
          key={current.round}
          game={current.game}
          onPlayAgain={() => playAgain(current.game)}
        />
      )}
      {current.name === 'room' && <RoomScreen key={current.id} id={current.id} onClose={goHome} />}
      {/* A dialog covers the page, and shows notices itself. */}
      {!covered && <NoticeBar />}
    </>
  );
}
