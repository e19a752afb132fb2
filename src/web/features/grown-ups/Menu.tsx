import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PLAY } from '../../../art/signs.ts';
import { download, downloadRecord } from '../../platform/download.ts';
import { goHome } from '../../platform/history.ts';
import { t } from '../../platform/language.ts';
import { keptAside } from '../../platform/storage.ts';
import { savedGame } from '../../profile/saved-game.ts';
import type { Game } from '../../session/game.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useSettled } from '../../ui/use-settled.ts';
import { OpenRecord } from './OpenRecord.tsx';
import { RulesDialog } from './RulesDialog.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';

interface Props {
  /** Left out on the home screen. */
  readonly game?: Game;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** For grown-ups. Its one picture leads back to the game; all else is plain words, a second tap away. */
export function Menu({ game, onClose, children }: Props): JSX.Element {
  const [page, setPage] = useState<'settings' | 'rules' | null>(null);
  const settled = useSettled();
  const record = game ? game.record : savedGame.read();
  const unread = keptAside();
  if (page === 'settings') return <SettingsDialog game={game} onClose={onClose} />;
  if (page === 'rules') return <RulesDialog onClose={onClose} />;
  return (
    <Dialog title={t('menu-title')} class="menu" onClose={onClose}>
      <Button class="primary" art={PLAY} label={t('menu-back')} onClick={onClose} />
      <fieldset class="entries" disabled={!settled}>
        <Button label={t('menu-settings')} onClick={() => setPage('settings')} />
        {game && <Button label={t('home-rules')} onClick={() => setPage('rules')} />}
        {record && <Button label={t('menu-download')} onClick={() => downloadRecord(record)} />}
        {unread.length > 0 && (
          <Button
            label={t('menu-kept-aside')}
            onClick={() =>
              download('rabbit-race-kept-aside.txt', unread.join('\n\n'), 'text/plain')
            }
          />
        )}
        {game ? <Button label={t('home-go')} onClick={goHome} /> : <OpenRecord />}
        {children}
      </fieldset>
      {!game && (
        <p class="small">
          {t('menu-credit')} <a href="./licences.txt">{t('menu-licences')}</a>
        </p>
      )}
    </Dialog>
  );
}
