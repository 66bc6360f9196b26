// The game on the table, and what to call it.
import type { ClockSolitaire } from 'clock-solitaire';
import type { ClockSolitaireMatch } from 'clock-solitaire/match';
import { addDays, inWords, isDate, today } from './dates.js';
import { daily, race } from './days.js';
import { inDigits, words } from './language.js';
import { resumedGame } from './under-way.js';
import { addressOf, DAILY_RACE, type Choice } from './ways.js';

export type Game = ClockSolitaire | ClockSolitaireMatch;

/** A daily table's game, as an entry of the history remembers it. */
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
  if (game !== daily && game !== race) return null;
  const { day, seed, seen, flips, status } = game.game;
  const isOver = ['won', 'lost'].includes(status) && flips.length === seen;
  return { seed: day ?? seed!, stage: isOver ? 'over' : seen ? 'underWay' : 'untouched' };
}

function dayTable(table: ClockSolitaire, { deal, attributes }: Choice, visit: Visit): ClockSolitaire {
  for (const [name, value] of Object.entries(attributes)) table.setAttribute(name, value);
  table.day = deal || null;
  const left = visit.by === 'history' ? visit.left : null;
  if (visit.by === 'opening' || left?.seed === leftOn(table)!.seed) return table;
  // By way of the day, since New game would give up a practice deal that is on the table.
  const date = deal || today();
  if (table.game.day !== date) table.newGame(date);
  if (!left || left.seed === date) return table;
  if (isDate(left.seed)) table.press('yesterday');
  else table.newGame(left.seed);
  if (left.stage === 'over' && isPractice(table) && !table.game.seen) table.finish();
  return table;
}

export function gameFor(choice: Choice, visit: Visit): Game {
  if (choice.way === 'daily') return dayTable(daily, choice, visit);
  if (choice.way === DAILY_RACE) return dayTable(race, choice, visit);
  const address = addressOf(choice);
  const game = (visit.by === 'history' && tables.get(address)) || resumedGame(choice);
  tables.set(address, game);
  return game;
}

/** The date whose own deal is on the table. Its race is another game. */
export const dayOn = (game: Game): string | null => (game === daily ? game.game.day : null);

function raceTitles(day: string): string[] {
  return day === today()
    ? [words.todaysRace, inWords(day, { weekday: 'long', month: 'short', day: 'numeric' })]
    : [words.daysRace, inWords(day, { dateStyle: 'medium' })];
}

export function titlesOf(game: Game, { way }: Choice): string[] {
  if (way === 'match')
    return [words.match, words.takeTurns(inDigits((game as ClockSolitaireMatch).standings.length))];
  if (way === DAILY_RACE) return raceTitles(game.game.day!);
  if (way !== 'daily') return words[way];
  const day = dayOn(game);
  if (!day) return [words.practice, words.scoreIsSafe];
  const date = inWords(day, { weekday: 'long', month: 'short', day: 'numeric' });
  if (day === today()) return [words.todaysDeal, date];
  if (day === addDays(today(), -1)) return [words.yesterday, date];
  if (day === addDays(today(), 1)) return [words.dayAhead, date];
  return [day > today() ? words.dayToCome : words.pastDay, inWords(day, { dateStyle: 'medium' })];
}
