import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { forGrownUps } from './features/grown-ups/index.ts';
import { Trouble } from './features/play/Trouble.tsx';
import { carried, dropFragment } from './platform/fragment.ts';
import { dialogs, go, place } from './platform/history.ts';
import { screenAt } from './routes.ts';
import { NoticeBar } from './ui/NoticeBar.tsx';
import { useTapGuard } from './ui/use-tap-guard.ts';

const TakeClass = forGrownUps(
  async () => (await import('./features/class/TakeClass.tsx')).TakeClass,
);

export function App(): JSX.Element {
  const [fault, forget] = useErrorBoundary((error) => console.error(error)) as [
    unknown,
    () => void,
  ];
  const leaveFor = (next: Parameters<typeof go>[0]): void => {
    go(next);
    forget();
  };
  useTapGuard(place.value);
  const classLink = carried('class');
  return (
    <>
      {fault ? <Trouble place={place.value} onLeave={leaveFor} /> : screenAt(place.value)}
      {classLink !== undefined && !fault && <TakeClass text={classLink} onClose={dropFragment} />}
      {/* A dialog covers the page, and shows notices itself. */}
      {dialogs.value.length === 0 && <NoticeBar />}
    </>
  );
}
