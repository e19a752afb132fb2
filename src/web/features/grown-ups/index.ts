// The grown-ups' dialogs, each fetched when it is first opened.
import { loadLaterText } from '../../platform/language.ts';
import { lazy } from '../../ui/lazy.tsx';

const loadMenu = (): Promise<typeof import('./Menu.tsx')> => import('./Menu.tsx');

/** So that the menu opens even if the server goes away, which a page on plain http cannot otherwise bear. */
export const preloadMenu = (): Promise<unknown> => Promise.all([loadMenu(), loadLaterText()]);

export const Menu = lazy(async () => (await loadMenu()).Menu);
export const Seat = lazy(async () => (await import('./SeatDialog.tsx')).SeatDialog);
