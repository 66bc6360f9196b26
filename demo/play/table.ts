// The game on the table, and what to call it.
import type { ClockSolitaire } from 'clock-solitaire';
import type { ClockSolitaireMatch } from 'clock-solitaire/match';
import { addDays, inWords, isDate, today } from './dates.js';
import { daily } from './days.js';
import { inDigits, words } from './language.js';
import { addressOf, type Choice } from './ways.js';

export type Game = ClockSolitaire | ClockSolitaireMatch;

/** The daily table's game, as an entry of the history remembers it. */
export interface Left {
  /** A date, or the seed of a practice deal. */
  seed: string;
  stage: 'untouched' | 'underWay' | 'over';
}

/** A page that opens goes on with the last game. A link leads to its own deal, and the history to what was left. */
export type Visit = { by: 'opening' | 'link' } | { by: 'history'; left: Left | null };

/** The latest table of each address, so that Back and Forward find it as it was left, result and all. */
const tables = new Map<string, Game>();

export const isPractice = (game: Game): boolean => game === daily && !daily.game.day;

export function leftOn(game: Game): Left | null {
  if (game !== daily) return null;
  const { seed, seen, flips, status } = daily.game;
  const isOver = ['won', 'lost'].includes(status) && flips.length === seen;
  return { seed: seed!, stage: isOver ? 'over' : seen ? 'underWay' : 'untouched' };
}

function dayTable({ deal }: Choice, visit: Visit): ClockSolitaire {
  daily.day = deal || null;
  const left = visit.by === 'history' ? visit.left : null;
  if (visit.by === 'opening' || left?.seed === daily.game.seed) return daily;
  // By way of the day, since New game would give up a practice deal that is on the table.
  const date = deal || today();
  if (daily.game.day !== date) daily.newGame(date);
  if (!left || left.seed === date) return daily;
  if (isDate(left.seed)) daily.press('yesterday');
  else daily.newGame(left.seed);
  if (left.stage === 'over' && isPractice(daily) && !daily.game.seen) daily.finish();
  return daily;
}

export function gameFor(choice: Choice, visit: Visit): Game {
  const { way, attributes } = choice;
  const address = addressOf(choice);
  const left = visit.by === 'history' && tables.get(address);
  if (left) return left;
  const game =
    way === 'daily'
      ? dayTable(choice, visit)
      : document.createElement(way === 'match' ? 'clock-solitaire-match' : 'clock-solitaire');
  if (game !== daily) tables.set(address, game);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return game;
}

/** The date whose own cards are on the table. */
export const dayOn = (game: Game): string | null => game.game.day;

export function titlesOf(game: Game, { way }: Choice): string[] {
  if (way === 'match')
    return [words.match, words.takeTurns(inDigits((game as ClockSolitaireMatch).standings.length))];
  if (way !== 'daily') return words[way];
  const day = dayOn(game);
  if (!day) return [words.practice, words.scoreIsSafe];
  const date = inWords(day, { weekday: 'long', month: 'short', day: 'numeric' });
  if (day === today()) return [words.todaysDeal, date];
  if (day === addDays(today(), -1)) return [words.yesterday, date];
  if (day === addDays(today(), 1)) return [words.dayAhead, date];
  return [day > today() ? words.dayToCome : words.pastDay, inWords(day, { dateStyle: 'medium' })];
}
