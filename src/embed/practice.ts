// A practice deal has its day's address, so the browser's history tells a friend's link from a reload or Back.
import type { ClockSolitaire } from '../index.js';

/** For a page that is opened by itself, with a day's game. */
export function keepPlace(game: ClockSolitaire): void {
  const practice = (): string | null => {
    const { day, seed, status } = game.game;
    return !day && ['playing', 'choosing'].includes(status) ? seed : null;
  };
  const left: string | null | undefined = history.state?.practice;
  if (left && game.game.day) game.newGame(left);
  else if (left === undefined && game.day && !game.game.day) game.newGame(game.day);

  function remember(): void {
    if (history.state?.practice !== practice()) history.replaceState({ practice: practice() }, '');
  }
  game.addEventListener('clock-change', remember);
  remember();
}
