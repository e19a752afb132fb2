import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/language.ts';
import { children } from '../../profile/children.ts';
import { chooseGame, chosenGame } from '../../session/chosen-game.ts';
import { linkWith } from '../../session/online/invitation.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { GameChoice } from '../../ui/GameChoice.tsx';
import { Sharing } from '../../ui/Sharing.tsx';
import { writeLink } from './link.ts';

export function ShareClass({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [at] = useState(Date.now);
  const game = chosenGame();
  const link = linkWith(`#class=${writeLink({ game, children: children() }, at)}`);
  return (
    <Dialog title={t('class-share')} class="roomy class-link" onClose={onClose}>
      <p class="small">{t('class-share-about')}</p>
      <GameChoice value={game} onChange={chooseGame} />
      <Sharing {...link} title={t('class-share')} label={t('class-link')} />
    </Dialog>
  );
}
