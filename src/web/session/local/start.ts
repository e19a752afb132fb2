import { deal } from '../../../match/index.ts';
import { secureRandom } from '../../../random/secure.ts';
import type { GameRecord, Player } from '../../../record/record.ts';
import { GAMES } from '../../../rules/index.ts';
import { go } from '../../platform/history.ts';
import { notify } from '../../platform/notices.ts';
import { takeUpdate } from '../../platform/updates.ts';
import {
  bookmark,
  fullLength,
  hasGameInProgress,
  layoutOf,
  playersSaved,
  savedGame,
} from '../../profile/saved-game.ts';
import { childById } from '../../profile/children.ts';
import { GUEST, homePlayers, seating, type Ids } from '../../profile/seating.ts';
import { settings } from '../../profile/settings.ts';
import { think, warmUp } from '../advisor/advisor.ts';
import { chosenGame } from '../chosen-game.ts';
import { rememberResult } from '../pupils.ts';
import { seatWithoutAsking } from '../who-plays.ts';
import { LocalGame, type LocalOptions } from './local-game.ts';

export function resumeGame(): void {
  go({ screen: 'game' });
}

/** The saved game changes when another tab moves, and when a player is renamed in this one. */
const slot: LocalOptions['slot'] = {
  read: () => savedGame.read(),
  write: (record) => savedGame.write(record),
  watch(listener) {
    const seen = playersSaved.peek();
    const ends = [
      savedGame.watch(listener),
      playersSaved.subscribe((count) => count !== seen && listener()),
    ];
    return () => ends.forEach((end) => end());
  },
};

/** The game in this device's storage, ready to be played on. */
export function loadGame(): LocalGame | null {
  const record = savedGame.read();
  if (record === null) return null;
  const game = new LocalGame(record, {
    slot,
    bookmark,
    think,
    fullLength,
    onReplaced: followOtherTab,
  });
  // A finished game that was only opened is nobody's.
  if (game.view.phase !== 'over' || game.unfinished) {
    seatWithoutAsking(game);
    rememberResult(game);
  }
  game.subscribe(() => rememberResult(game));
  game.subscribe(warmUp);
  if (record.actions.length > 0) warmUp();
  return game;
}

function followOtherTab(): void {
  notify('notice-other-tab');
  resumeGame();
}

/** Without `ids`, the players are known only if this is the saved game again. */
export function openGame(record: GameRecord, ids?: Ids): void {
  const layout = layoutOf(record);
  seating.change(({ game }) => ({
    game: !ids && game?.layout === layout ? game : { layout, ids: ids ?? {} },
  }));
  savedGame.write(record);
  resumeGame();
}

/** Whoever has the smallest nose begins, if that rabbit plays. */
function dealTo(players: readonly Player[], ids: Ids): void {
  const first = players.findIndex(({ rabbit }) => rabbit === settings.value.first);
  const record = deal(players, secureRandom, first === -1 ? undefined : first, GAMES[chosenGame()]);
  // The rabbit of a child who has been deleted is asked about.
  openGame(
    record,
    kept(ids, (id) => id === GUEST || childById(id) !== undefined),
  );
  // Nothing has happened in the new game yet, and a reload comes straight back to it.
  takeUpdate();
}

const kept = (ids: Ids, keeps: (id: string) => boolean): Ids =>
  Object.fromEntries(Object.entries(ids).filter(([, id]) => keeps(id)));

/** A guest has a rabbit for one game and those played again, so whoever comes next is asked. */
export function newGame(): void {
  const players = homePlayers();
  const { home } = seating.value;
  const people = players.filter(({ bot }) => !bot);
  seating.change(() => ({ home: kept(home, (id) => id !== GUEST) }));
  dealTo(players, Object.fromEntries(people.map(({ rabbit }) => [rabbit, home[rabbit]])));
}

/** A tab that slept at its last result must not deal over a game that another has begun since. */
export function playAgain(ended: GameRecord, players = ended.players): void {
  const saved = savedGame.read() ?? ended;
  if (layoutOf(saved) !== layoutOf(ended) && hasGameInProgress()) followOtherTab();
  else dealTo(players, seating.value.game?.ids ?? {});
}
