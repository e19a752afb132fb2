import { lazy } from '../../ui/lazy.tsx';

/** The page calls this at the start, so that the menu still opens if the server goes away. */
export const loadMenu = (): Promise<typeof import('./Menu.tsx')> => import('./Menu.tsx');

export const Menu = lazy(async () => (await loadMenu()).Menu);
export const Seat = lazy(async () => (await import('./SeatDialog.tsx')).SeatDialog);
