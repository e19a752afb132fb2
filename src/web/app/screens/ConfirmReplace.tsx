import type { JSX } from 'preact';
import { PLAY } from '../../../art/signs.ts';
import { useText } from '../language.ts';
import { resumeGame } from '../navigation.ts';
import { Button } from '../ui/buttons.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useSettled } from '../ui/use-settled.ts';

interface Props {
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Stands between a stray tap and the loss of a game. The big button is the safe one. */
export function ConfirmReplace({ onConfirm, onClose }: Props): JSX.Element {
  const text = useText();
  const settled = useSettled();
  return (
    <Dialog title={text.home.replace} onClose={onClose}>
      <Button class="primary" art={PLAY} label={text.home.keepGame} onClick={resumeGame} />
      <Button label={text.home.newGame} disabled={!settled} onClick={onConfirm} />
    </Dialog>
  );
}
