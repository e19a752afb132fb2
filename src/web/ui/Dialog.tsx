import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { CLOSE } from '../../art/signs.ts';
import { enterDialog } from '../platform/history.ts';
import { shown, t } from '../platform/language.ts';
import { notice } from '../platform/notices.ts';
import { shutBriefly } from '../platform/touch.ts';
import { RoundButton } from './buttons.tsx';
import { MOTION } from './tokens.ts';

interface Props {
  readonly title: string;
  readonly class?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, class: name = '', onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    shutBriefly();
    const leave = enterDialog(() => close.current());
    return () => {
      // Closing hands the focus back to where it was.
      element?.close();
      leave();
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
        <RoundButton art={CLOSE} label={t('close')} onClick={onClose} />
      </header>
      <div class="sheet">{children}</div>
      <NoticeBar />
    </dialog>
  );
}

/** Tells the grown-ups of a problem without stopping the game: taps pass through it. */
export function NoticeBar(): JSX.Element {
  const current = notice.value;
  useEffect(() => {
    const timer = setTimeout(() => (notice.value = null), MOTION.notice);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div class="notice" role="status">
      {current && <p>{shown(current)}</p>}
    </div>
  );
}
