import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PLAY } from '../../../art/signs.ts';
import { pileOf, playingOn } from '../../../rules/index.ts';
import { download, downloadRecord } from '../../platform/download.ts';
import { goHome } from '../../platform/history.ts';
import { t } from '../../platform/language.ts';
import { keptAside } from '../../platform/storage.ts';
import { isOnlineOffered } from '../../platform/visit.ts';
import { hasGameInProgress, savedGame } from '../../profile/saved-game.ts';
import type { Game } from '../../session/game.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { OpenRecord } from './OpenRecord.tsx';
import { PrintDialog } from './PrintDialog.tsx';
import { RulesDialog } from './RulesDialog.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';

const EnterCode = lazy(async () => (await import('./CodeDialog.tsx')).CodeDialog);
const Class = lazy(async () => (await import('../class/ClassPage.tsx')).ClassPage);
const Review = lazy(async () => (await import('../review/ReviewPage.tsx')).ReviewPage);

interface Props {
  /** Left out on the home screen. */
  readonly game?: Game;
  /** Whether the carrot on the board is already won, and the rabbit still on its way to it. */
  readonly isCarrotWon?: boolean;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** For grown-ups. Its one picture leads back to the game; all else is plain words, a second tap away. */
export function Menu({ game, isCarrotWon, onClose, children }: Props): JSX.Element {
  const [page, setPage] = useState<
    'settings' | 'rules' | 'print' | 'code' | 'review' | 'class' | null
  >(null);
  const record = game ? game.record : savedGame.read();
  const unread = keptAside();
  if (page === 'settings') return <SettingsDialog game={game} onClose={onClose} />;
  if (page === 'rules') return <RulesDialog onClose={onClose} />;
  if (page === 'print') return <PrintDialog onClose={onClose} />;
  if (page === 'class') return <Class onClose={onClose} />;
  if (page === 'code') return <EnterCode onClose={onClose} />;
  if (page === 'review' && record) return <Review record={record} onClose={onClose} />;
  // Home gives no result away that has not been seen.
  const isOver = game ? game.view.phase === 'over' : !hasGameInProgress();
  return (
    <Dialog title={t('menu-title')} class="menu" onClose={onClose}>
      <Button class="primary" art={PLAY} label={t('menu-back')} onClick={onClose} />
      <div class="entries">
        {game && !isOver && <EndButton {...{ game, isCarrotWon }} onDone={onClose} />}
        <Button label={t('menu-settings')} onClick={() => setPage('settings')} />
        {!game && <Button label={t('class-title')} onClick={() => setPage('class')} />}
        <Button label={t('menu-rules')} onClick={() => setPage('rules')} />
        {!game && <Button label={t('menu-print')} onClick={() => setPage('print')} />}
        {!game && isOnlineOffered() && (
          <Button label={t('menu-enter-code')} onClick={() => setPage('code')} />
        )}
        {record && isOver && <Button label={t('review-title')} onClick={() => setPage('review')} />}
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
      </div>
      {!game && (
        <p class="small">
          {t('menu-credit')} <a href="./licences.txt">{t('menu-licences')}</a>
        </p>
      )}
    </Dialog>
  );
}

/** Ends the game with the next carrot. Until that is taken, the same place undoes it. */
function EndButton({
  game,
  isCarrotWon,
  onDone,
}: {
  readonly game: Game;
  readonly isCarrotWon?: boolean;
  readonly onDone: () => void;
}): JSX.Element | null {
  const { view, planned } = game;
  const early = pileOf(view) > 1;
  if (!planned || !(early || playingOn(view, planned))) return null;
  const change = (): void => {
    game.setEnd(early);
    onDone();
  };
  const last = isCarrotWon ? 'menu-last-carrot-next' : 'menu-last-carrot';
  return <Button label={t(early ? last : 'menu-play-on')} onClick={change} />;
}
