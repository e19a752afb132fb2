import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { CLOSE } from '../../../art/signs.ts';
import { useText } from '../language.ts';
import { Store } from '../store.ts';
import { RoundButton } from './buttons.tsx';
import { NoticeBar } from './NoticeBar.tsx';

/** A game on this device holds still while any dialog is open. */
export const openDialogs = new Store(0);

interface Props {
  readonly title: string;
  readonly class?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, class: name = '', onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openDialogs.set(openDialogs.value + 1);
    return () => {
      // Closing hands the focus back to where it was.
      element?.close();
      openDialogs.set(openDialogs.value - 1);
    };
  }, []);
  const onCancel = (event: Event): void => {
    // A file chooser that is dismissed sends its own `cancel` up from the input.
    if (event.target === dialog.current) onClose();
  };
  return (
    <dialog ref={dialog} class={name} aria-labelledby={heading} onCancel={onCancel}>
      <header>
        <h2 id={heading} dir="auto">
          {title}
        </h2>
        <RoundButton art={CLOSE} label={useText().close} onClick={onClose} />
      </header>
      <div class="sheet">{children}</div>
      <NoticeBar />
    </dialog>
  );
}
