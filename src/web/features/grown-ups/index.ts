// The grown-ups' dialogs, each fetched when it is first opened.
import { lazy } from '../../ui/lazy.tsx';

export const Menu = lazy(async () => (await import('./Menu.tsx')).Menu);
export const Seat = lazy(async () => (await import('./SeatDialog.tsx')).SeatDialog);
