// Only deals that can be won: the player's choice for free play.
import type { ClockSolitaire } from 'clock-solitaire';
import { recall } from './remembered.js';
import type { Game } from './table.js';
import { isWay, WAYS, type Choice } from './ways.js';

export const wantsWinnable = (): boolean => recall('winnable') === 'true';

/** Free play whose deals are the player's to choose. Time Pressure's can always be won. */
export const followsChoice = ({ way }: Choice): boolean =>
  isWay(way) && !('winnable' in WAYS[way].attributes);

/** The cards that each table has had in play. Restart deals them again, and they stay whatever has been chosen since. */
const inPlay = new WeakMap<Game, string | null>();

/** Gives an untouched random deal the kind that the player has chosen. Returns whether it changed the table. */
export function followChoice(game: Game, choice: Choice): boolean {
  const { seed, seen } = game.game;
  if (seen) inPlay.set(game, seed);
  const table = game as ClockSolitaire;
  const isSettled = seed === inPlay.get(game) || seed === choice.deal;
  if (!followsChoice(choice) || isSettled || table.winnable === wantsWinnable()) return false;
  Object.assign(table, { seed: null, winnable: wantsWinnable() });
  return true;
}
