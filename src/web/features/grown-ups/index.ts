// The grown-ups' dialogs, each fetched when it is first opened.
import { lazy } from '../../ui/lazy.tsx';

export const Menu = lazy(async () => (await import('./Menu.tsx')).Menu);
export const Rules = lazy(async () => (await import('./RulesDialog.tsx')).RulesDialog);
export const Print = lazy(async () => (await import('./PrintDialog.tsx')).PrintDialog);
export const EnterCode = lazy(async () => (await import('./CodeDialog.tsx')).CodeDialog);
