import { lazy } from '../ui/lazy.tsx';

export const RulesPage = lazy(async () => (await import('./RulesDialog.tsx')).RulesDialog);
