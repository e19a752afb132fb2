import { lazy } from '../../ui/lazy.tsx';

export const Gardens = lazy(async () => (await import('./GardenDialog.tsx')).GardenDialog);
