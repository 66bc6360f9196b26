// The game on the table, and what to call it.
import type { ClockSolitaire } from 'clock-solitaire';
import type { ClockSolitaireMatch } from 'clock-solitaire/match';
import { addDays, inWords, isDate, today } from './dates.js';
import { clearDay, daily } from './days.js';
import { words } from './language.js';
import type { Choice } from './ways.js';

export type Game = ClockSolitaire | ClockSolitaireMatch;

const seedAsked = (game: Game): string | null => (game === daily ? (daily.day ?? today()) : game.seed);

/** Whether the table has the cards that its address names. A match's turns and a winnable deal add to the seed. */
export function hasItsCards(game: Game): boolean {
  const [asked, { seed }] = [seedAsked(game), game.game];
  return !asked || `${seed}/`.startsWith(`${asked}/`);
}

export function gameFor({ way, attributes, again }: Choice): Game {
  const game =
    way === 'daily'
      ? daily
      : document.createElement(way === 'match' ? 'clock-solitaire-match' : 'clock-solitaire');
  if (game === daily) clearDay();
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  // `persist` brings back whatever was dealt last, and a link means its own cards.
  if (!hasItsCards(game) && !again) {
    if ('newMatch' in game) game.newMatch(seedAsked(game));
    else game.newGame(seedAsked(game));
  }
  return game;
}

/** The date whose own cards are on the table. */
export const dayOn = (game: Game): string | null =>
  game === daily && isDate(game.game.seed!) ? game.game.seed : null;

/** Whether the table has the cards of a friend's day, which has not come here. */
export const isAhead = (game: Game, { way }: Choice): boolean =>
  way === 'classic' && isDate(game.game.seed!) && game.game.seed! > today();

export function titlesOf(game: Game, choice: Choice): string[] {
  const { way, query } = choice;
  if (isAhead(game, choice)) return [words.dayAhead, inWords(game.game.seed!, { dateStyle: 'medium' })];
  if (way === 'match') return [words.match, words.takeTurns(query.players)];
  if (way !== 'daily') return words[way];
  const day = dayOn(game);
  if (!day) return [words.practice, words.scoreIsSafe];
  const date = inWords(day, { weekday: 'long', month: 'short', day: 'numeric' });
  if (day === today()) return [words.todaysDeal, date];
  if (day === addDays(today(), -1)) return [words.yesterday, date];
  return [words.pastDay, inWords(day, { dateStyle: 'medium' })];
}
