// A game that has ended tells its score too, so it goes when that score is erased.
import { dayNumber } from '../engine/calendar.js';
import { isDayGame, type Progress } from '../engine/progress.js';
import type { Copy } from './copies.js';
import { ANY_RULES, rulesOf } from './days.js';
import { isLive, type Fact } from './facts.js';
import { dealIdOf, STEPS } from './game-record.js';
import { GAMES } from './games.js';
import { erasureOf, type History } from './history.js';
import type { Records } from './records.js';
import { STATS } from './stats.js';

function factsAbout(game: Progress, { results, days, totals }: History): Fact[] {
  if (isDayGame(game)) {
    const date = dayNumber(game.day!);
    // A game does not say whether it was asked to be winnable.
    const own = [false, true].map((winnable) => rulesOf(winnable, game.watch, game.limit !== null));
    return days.filter(({ day, rules }) => day === date && [...own, ANY_RULES].includes(rules));
  }
  const id = dealIdOf(game);
  return [...results.filter(({ deal }) => deal === id), ...totals.filter(({ deals }) => deals.includes(id))];
}

/** The game has ended, and its score has been erased. */
export function isErased(game: Progress, history: History): boolean {
  const facts = game.outcome ? factsAbout(game, history) : [];
  return facts.length > 0 && !facts.some(isLive);
}

/** Takes the place of a copy, and says only that its attempt is over. */
const blank = ({ deal, distance, at }: Copy<Progress>): Copy<Progress> => ({
  deal,
  distance: (GAMES.attemptAt(distance) + 1) * STEPS - 1,
  at,
});

/** Another device's record may bring an erasure, or a game whose score was erased here. */
export function blankErasedGames(records: Records): void {
  const history = records.read(STATS);
  const erased = records.read(GAMES).filter(({ progress }) => progress && isErased(progress, history));
  if (erased.length) records.add(GAMES, erased.map(blank));
}

/** Erases every score that is stored, and so every game that has ended: their distances are the odd ones. */
export function eraseScores(records: Records): void {
  records.add(STATS, erasureOf(records.read(STATS)));
  const ended = records.read(GAMES).filter(({ distance }) => distance % 2);
  records.add(GAMES, ended.map(blank));
}
