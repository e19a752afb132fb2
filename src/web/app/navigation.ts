import { deal } from '../../match/index.ts';
import { secureRandom } from '../../random/secure.ts';
import type { GameRecord, Player } from '../../record/record.ts';
import { think, warmUp } from './advisor/advisor.ts';
import { takeUpdate } from './device/updates.ts';
import { LocalGame } from './game/local-game.ts';
import { notify } from './notices.ts';
import { isOnlineOffered } from './online/link/device.ts';
import { hasGameInProgress, savedGame } from './saving/saved-game.ts';
import { playersOf, settings } from './saving/settings.ts';
import { Store } from './store.ts';

export type Screen =
  | { readonly name: 'home' }
  /** `round` tells one game from the next, so that nothing of the old screen is reused. */
  | { readonly name: 'game'; readonly game: LocalGame; readonly round: number }
  | { readonly name: 'room'; readonly id: string };

export const screen = new Store<Screen>({ name: 'home' });

let rounds = 0;

function show(next: Screen): void {
  if (screen.value.name === 'game') screen.value.game.close();
  screen.set(next);
}

/** Moves to a screen, with a room's id in the address and the other parameters kept. */
function go(next: Screen): void {
  const address = new URL(location.href);
  if (next.name === 'room') address.searchParams.set('room', next.id);
  else address.searchParams.delete('room');
  const entersOrLeavesRoom = next.name === 'room' || screen.value.name === 'room';
  history[entersOrLeavesRoom ? 'pushState' : 'replaceState'](next.name, '', address);
  show(next);
}

export function goHome(): void {
  go({ name: 'home' });
}

export function goToRoom(id: string): void {
  go({ name: 'room', id });
}

export function resumeGame(): void {
  const record = savedGame.read();
  if (record === null) return goHome();
  const game = new LocalGame(record, { slot: savedGame, think, onReplaced: followOtherTab });
  game.subscribe(warmUp);
  go({ name: 'game', game, round: ++rounds });
}

function followOtherTab(): void {
  notify('otherTab');
  resumeGame();
}

export function openGame(record: GameRecord): void {
  savedGame.write(record);
  resumeGame();
}

/** Whoever has the smallest nose begins, if that rabbit plays. */
export function newGame(players: readonly Player[] = playersOf(settings.value)): void {
  const first = players.findIndex(({ rabbit }) => rabbit === settings.value.first);
  openGame(deal(players, secureRandom, first === -1 ? undefined : first));
  // Nothing has happened in the new game yet, and a reload comes straight back to it.
  takeUpdate();
}

/** A tab that slept at its last result must not deal over a game that another has begun since. */
export function playAgain({ record }: LocalGame): void {
  if (hasGameInProgress()) followOtherTab();
  else newGame(record.players);
}

/** Opens what the address asks for, or else the game in progress. */
export function followAddress(): void {
  const showRoomOr = (otherwise: () => void): void => {
    const id = new URLSearchParams(location.search).get('room');
    if (id && isOnlineOffered()) show({ name: 'room', id });
    else otherwise();
  };
  showRoomOr(() => {
    // A finished game comes back only if this very tab was showing it.
    if (hasGameInProgress() || history.state === 'game') resumeGame();
  });
  addEventListener('popstate', () => showRoomOr(() => show({ name: 'home' })));
}
