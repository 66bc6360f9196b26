// From a game that has ended to its facts, and from a day's score back to its game.
import { dayNumber } from '../engine/calendar.js';
import { ANY_RULES, EARLY, LATE, ON_TIME, standingUnder, type Day } from './days.js';
import { NO_SCORE } from './facts.js';
import { freshProgress, isDayGame, revealedOf, type Outcome, type Progress } from '../engine/progress.js';
import { dealIdOf, endedGame } from './game-record.js';
import { additionOf, countedIn, nextResult, type History } from './history.js';

/** The higher first. */
function scoresFor(game: Progress, { days }: History, rules: number): Day[] {
  const date = dayNumber(game.day!);
  return standingUnder(
    rules,
    days.filter(({ day }) => day === date),
  ).sort((one, other) => other.cards - one.cards);
}

function timingOf({ day, late }: Progress, today: string): number {
  if (late) return LATE;
  return day! > today ? EARLY : ON_TIME;
}

/** What a game adds to `history`. One that has not ended is a countdown that was left, and so a time-out. */
export function factsOf(
  game: Progress,
  history: History,
  rules: number,
  { now, today }: { now: Date; today: string },
): History {
  const { outcome, placed, assisted, restarted, elapsed } = game;
  const cards = revealedOf(game);
  const isPlayedOut = outcome === 'won' || outcome === 'lost';
  const time = placed && !assisted && !restarted ? elapsed : Infinity;
  // A day's score is that of its first try.
  const scoresDay = outcome && isDayGame(game) && !(restarted && scoresFor(game, history, rules).length);
  const results = [nextResult(history, now, dealIdOf(game), isPlayedOut ? cards : NO_SCORE, time)];
  const days = scoresDay
    ? [{ day: dayNumber(game.day!), rules, cards, timing: timingOf(game, today), mark: 0 }]
    : [];
  return additionOf({ results, days, totals: [] }, history);
}

/** The same cards, untouched. */
const dealtAgain = (game: Progress): Progress => ({ ...freshProgress(game), limit: game.limit, late: false });

/** Whether `playedOutTo` made this game, which therefore has no time of its own. */
export const isFromScore = ({ late, placed, assisted, elapsed }: Progress): boolean =>
  late && !placed && !assisted && !elapsed;

/** The game that ends on this score, if these cards can. */
function playedOutTo(score: Day, game: Progress, history: History): Progress | undefined {
  // It was not played just now, so it claims no place in the run and no best time.
  const dealt = { ...dealtAgain(game), late: true, placed: false };
  const endedBy = (outcome: Outcome): Progress | undefined => endedGame(dealt, outcome, score.cards);
  const ended = endedBy('won') ?? endedBy('lost');
  if (ended || score.rules !== ANY_RULES) return ended ?? endedBy('timeout');
  // An old version's score that these cards do not end on may be that of the day's other game, such as Watch.
  const mayBeTimeOut = game.limit !== null || countedIn(history).has(dealIdOf(game));
  return mayBeTimeOut && !game.outcome ? endedBy('timeout') : undefined;
}

/** A day's game is finished exactly when the day has a score. This gives `game` itself if it agrees with that. */
export function asScored(game: Progress, history: History, rules: number): Progress {
  if (!isDayGame(game)) return game;
  const scores = scoresFor(game, history, rules);
  if (!scores.length) return game.outcome ? dealtAgain(game) : game;
  for (const score of scores) {
    const isThisGame = game.outcome && revealedOf(game) === score.cards;
    const result = isThisGame ? game : playedOutTo(score, game, history);
    if (result) return result;
  }
  return game;
}
