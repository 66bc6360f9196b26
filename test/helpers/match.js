// Takes a match to a moment by its public methods.
import { shown } from './table.js';

export function endTurn(el) {
  while (el.game.next) el.flip();
}

/** Plays whole turns, and begins the next. */
export function playTurns(el, turns) {
  while (turns--) while (el.flip());
}

export function pass(el, clock, milliseconds) {
  clock.tick(milliseconds);
  return shown(el);
}
