import { signal } from '@preact/signals';
import { GAME_KINDS, type GameKind } from '../../rules/index.ts';
import { dropParameter, parameter } from '../platform/visit.ts';
import { changeSettings, settings } from '../profile/settings.ts';

const asked = signal(GAME_KINDS.find((kind) => kind === parameter('game')));

/** The game that is dealt next. The address wins for this visit, until somebody chooses. */
export const chosenGame = (): GameKind => asked.value ?? settings.value.game;

export function chooseGame(game: GameKind): void {
  asked.value = undefined;
  dropParameter('game');
  changeSettings({ game });
}
