import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { surroundings } from '../device/surroundings.ts';
import { keepAwake } from '../device/wake-lock.ts';
import { Director } from '../director/director.ts';
import { openDialogs } from '../ui/Dialog.tsx';
import type { Game } from './game.ts';
import { handleTaps } from './taps.ts';

/** A director for as long as the game is on the screen at `root`. */
export function useDirector(
  game: Game,
  root: RefObject<HTMLElement>,
  onPlayAgain?: () => void,
): Director {
  const playAgain = useRef(onPlayAgain);
  playAgain.current = onPlayAgain;
  const [director] = useState(() => new Director(game, surroundings, () => playAgain.current?.()));
  useLayoutEffect(() => {
    // An online game goes on regardless, so its screen does too.
    const pause = (): void =>
      director.stage.timers.pause(!game.online && (document.hidden || openDialogs.value > 0));
    document.addEventListener('visibilitychange', pause);
    const ends = [
      () => document.removeEventListener('visibilitychange', pause),
      openDialogs.subscribe(pause),
      handleTaps(root.current as HTMLElement, director),
      keepAwake(),
      () => director.stop(),
    ];
    return () => ends.forEach((end) => end());
  }, []);
  return director;
}
