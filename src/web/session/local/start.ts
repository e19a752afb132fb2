import { deal } from '../../../match/index.ts';
import { secureRandom } from '../../../random/secure.ts';
import type { GameRecord, Player } from '../../../record/record.ts';
import { GAMES } from '../../../rules/index.ts';
import { go } from '../../platform/history.ts';
import { notify } from '../../platform/notices.ts';
import { takeUpdate } from '../../platform/updates.ts';
import { homePlayers } from '../../profile/children.ts';
import {
  bookmark,
  fullLength,
  hasGameInProgress,
  layoutOf,
  savedGame,
} from '../../profile/saved-game.ts';
import { settings } from '../../profile/settings.ts';
import { think, warmUp } from '../advisor/advisor.ts';
import { chosenGame } from '../chosen-game.ts';
import { LocalGame } from './local-game.ts';

export function resumeGame(): void {
  go({ screen: 'game' });
}

/** The game in this device's storage, ready to be played on. */
export function loadGame(): LocalGame | null {
  const record = savedGame.read();
  if (record === null) return null;
  const game = new LocalGame(record, {
    slot: savedGame,
    bookmark,
    think,
    fullLength,
    onReplaced: followOtherTab,
  });
  game.subscribe(warmUp);
  if (record.actions.length > 0) warmUp();
  return game;
}

function followOtherTab(): void {
  notify('notice-other-tab');
  resumeGame();
}

export function openGame(record: GameRecord): void {
  savedGame.write(record);
  resumeGame();
}

/** Whoever has the smallest nose begins, if that rabbit plays. */
export function newGame(players: readonly Player[] = homePlayers()): void {
  const first = players.findIndex(({ rabbit }) => rabbit === settings.value.first);
  openGame(deal(players, secureRandom, first === -1 ? undefined : first, GAMES[chosenGame()]));
  // Nothing has happened in the new game yet, and a reload comes straight back to it.
  takeUpdate();
}

/** A tab that slept at its last result must not deal over a game that another has begun since. */
export function playAgain(ended: GameRecord, players = ended.players): void {
  const saved = savedGame.read() ?? ended;
  if (layoutOf(saved) !== layoutOf(ended) && hasGameInProgress()) followOtherTab();
  else newGame(players);
}
