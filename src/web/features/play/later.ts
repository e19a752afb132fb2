// What a game does not need for its first move. It follows the first load at once.
import { lazy } from '../../ui/lazy.tsx';

export const Picnic = lazy(async () => (await import('./Picnic.tsx')).Picnic);
export const HintPicture = lazy(async () => (await import('./HintPicture.tsx')).HintPicture);

export const preloadPlay = (): Promise<unknown> =>
  Promise.all([Picnic.preload(), HintPicture.preload()]);
