import type { JSX } from 'preact';
import { PLAY } from '../../../art/signs.ts';
import { t } from '../../platform/language.ts';
import { resumeGame } from '../../session/local/start.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

interface Props {
  /** What takes the game's place, if not a new one. */
  readonly label?: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Stands between a stray tap and the loss of a game. The big button is the safe one. */
export function ConfirmReplace({ label, onConfirm, onClose }: Props): JSX.Element {
  return (
    <Dialog title={t('home-replace')} onClose={onClose}>
      <Button class="primary" art={PLAY} label={t('home-keep-game')} onClick={resumeGame} />
      <Button label={label ?? t('home-new-game')} onClick={onConfirm} />
    </Dialog>
  );
}
