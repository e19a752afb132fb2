import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Trouble } from './features/play/Trouble.tsx';
import { dialogs, go, place } from './platform/history.ts';
import { screenAt } from './routes.ts';
import { NoticeBar } from './ui/Dialog.tsx';

export function App(): JSX.Element {
  const [fault, forget] = useErrorBoundary((error) => console.error(error)) as [
    unknown,
    () => void,
  ];
  const leaveFor = (next: Parameters<typeof go>[0]): void => {
    go(next);
    forget();
  };
  return (
    <>
      {fault ? <Trouble place={place.value} onLeave={leaveFor} /> : screenAt(place.value)}
      {/* A dialog covers the page, and shows notices itself. */}
      {dialogs.value.length === 0 && <NoticeBar />}
    </>
  );
}
