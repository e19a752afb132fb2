import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PLAY } from '../../../art/signs.ts';
import type { Game } from '../game/game.ts';
import { useText } from '../language.ts';
import { goHome } from '../navigation.ts';
import { download, downloadRecord } from '../saving/download.ts';
import { savedGame } from '../saving/saved-game.ts';
import { keptAside } from '../saving/slot.ts';
import { Button } from '../ui/buttons.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useSettled } from '../ui/use-settled.ts';
import { OpenRecord } from './OpenRecord.tsx';
import { RulesPage } from './rules-page.ts';
import { SettingsDialog } from './SettingsDialog.tsx';

interface Props {
  /** Left out on the home screen. */
  readonly game?: Game;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** For grown-ups. Its one picture leads back to the game; all else is plain words, a second tap away. */
export function Menu({ game, onClose, children }: Props): JSX.Element {
  const text = useText();
  const [page, setPage] = useState<'settings' | 'rules' | null>(null);
  const settled = useSettled();
  const record = game ? game.record : savedGame.read();
  const unread = keptAside();
  if (page === 'settings') return <SettingsDialog game={game} onClose={onClose} />;
  if (page === 'rules') return <RulesPage onClose={onClose} />;
  return (
    <Dialog title={text.menu.title} class="menu" onClose={onClose}>
      <Button class="primary" art={PLAY} label={text.menu.back} onClick={onClose} />
      <fieldset class="entries" disabled={!settled}>
        <Button label={text.menu.settings} onClick={() => setPage('settings')} />
        {game && <Button label={text.home.rules} onClick={() => setPage('rules')} />}
        {record && <Button label={text.menu.download} onClick={() => downloadRecord(record)} />}
        {unread.length > 0 && (
          <Button
            label={text.menu.keptAside}
            onClick={() =>
              download('rabbit-race-kept-aside.txt', unread.join('\n\n'), 'text/plain')
            }
          />
        )}
        {game ? <Button label={text.menu.home} onClick={goHome} /> : <OpenRecord />}
        {children}
      </fieldset>
      {!game && (
        <p class="small">
          {text.credit} <a href="./licences.txt">{text.menu.licences}</a>
        </p>
      )}
    </Dialog>
  );
}
