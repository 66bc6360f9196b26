// The game on the table, and what to call it.
import type { ClockSolitaire, Stats } from 'clock-solitaire';
import type { ClockSolitaireMatch } from 'clock-solitaire/match';
import { addDays, inWords, isDate, today } from './dates.js';
import { choiceAt, WAYS, type Choice } from './ways.js';

export type Game = ClockSolitaire | ClockSolitaireMatch;

export function createGame({ way, attributes }: Choice): Game {
  const game = document.createElement(way === 'match' ? 'clock-solitaire-match' : 'clock-solitaire');
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return game;
}

/** It is never shown or played. It reads the days' scores, whatever is on the table. */
const ledger = createGame(choiceAt('')) as ClockSolitaire;
export const dailyStats = (): Required<Stats> => ledger.stats;

/** The date whose own cards are on the table. */
export const dayOn = ({ game: { seed } }: Game, { way }: Choice): string | null =>
  way === 'daily' && isDate(seed!) ? seed : null;

export function titlesOf(game: Game, choice: Choice): [title: string, subtitle: string] {
  const { way, query } = choice;
  if (way === 'match') return ['Match', `${query.players} players take turns`];
  if (way !== 'daily') return [WAYS[way].name, WAYS[way].about];
  const day = dayOn(game, choice);
  if (!day) return ['Practice', 'The day’s score is safe'];
  const date = inWords(day, { weekday: 'long', month: 'short', day: 'numeric' });
  if (day === today()) return ['Today’s deal', date];
  if (day === addDays(today(), -1)) return ['Yesterday', date];
  return ['A past day', inWords(day, { dateStyle: 'medium' })];
}
