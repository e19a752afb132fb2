import type { JSX } from 'preact';
import { Button } from './buttons.tsx';
import { Dialog } from './Dialog.tsx';

interface Props {
  readonly title: string;
  readonly about: string;
  readonly yes: string;
  readonly no: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** The one question before something grave. The big button is the safe one. */
export function Confirm({ title, about, yes, no, onConfirm, onClose }: Props): JSX.Element {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{about}</p>
      <Button class="primary" label={no} onClick={onClose} />
      <Button label={yes} onClick={confirm} />
    </Dialog>
  );
}
