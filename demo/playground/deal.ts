// Which cards are on a table, and whether its attributes dealt them.
import type { ClockSolitaire } from 'clock-solitaire';
import { winnableSeed } from 'clock-solitaire/engine';
import type { ClockSolitaireMatch } from 'clock-solitaire/match';

/** A game or a match. What only a game has reads as undefined on a match. */
export type Game = (ClockSolitaire | ClockSolitaireMatch) &
  Partial<Pick<ClockSolitaire, 'deck' | 'day' | 'daily' | 'winnable'>>;

/** From this length, a turn's seed may hold a hash in place of the match's. */
const HASHED_LENGTH = 995;

/** The seed that deals these cards again; null for a deck. */
export function dealOf(game: Game): string | null {
  const { seed } = game.game;
  if (!('turn' in game)) return seed;
  // A turn's seed is the match's, with its round and player added.
  const base = seed!.replace(/\/r\d+p\d+$/, '');
  return (game.seed?.length ?? 0) >= HASHED_LENGTH && /^[\d.]+$/.test(base) ? game.seed : base;
}

export const namesCards = ({ deck, seed, day, daily }: Game): boolean =>
  Boolean(deck || seed || day || daily);

/** False for a random deal, and after New game or a loop. */
export function hasNamedCards(game: Game): boolean {
  const deal = dealOf(game);
  if (game.deck) return deal === null;
  const named = game.seed ?? game.day;
  if (named) return deal === (game.winnable ? winnableSeed(named) : named);
  return Boolean(game.daily) && /^\d{4}-\d\d-\d\d/.test(deal ?? '');
}

export function dealAgain(game: Game, seed: string): void {
  if ('turn' in game) game.newMatch(seed);
  else game.newGame(seed);
}
