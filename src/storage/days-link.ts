// What the play page's days link carries. That page ships with the game; the package does not export this.
import { dateOf, DAY, dayNumber } from '../engine/calendar.js';
import { DECK_SIZE } from '../engine/cards.js';
import { readBackup, writeBackup } from './backup.js';
import { ANY_RULES, rulesOf, runsOf, scoresOf, type Day } from './days.js';
import { NO_SCORE } from './facts.js';
import { fingerprint } from './fields.js';
import { isDayGame, isUnderWay, type Progress } from '../engine/progress.js';
import { GAMES } from './games.js';
import { additionOf, countedIn, NO_HISTORY } from './history.js';
import type { SavedRecord } from './format.js';
import type { Result } from './results.js';

const RACE = rulesOf(true, false, true);
const RACES_CARRIED = 2;

const isRace = (game?: Progress): game is Progress =>
  game !== undefined && isDayGame(game) && game.limit !== null;

const isHalfPlayedDay = (game?: Progress): game is Progress =>
  game !== undefined && isDayGame(game) && isUnderWay(game);

/**
 * Of what `save()` gave: the days, the days' games under way, and the latest races, whose times no score holds.
 * It has no erasure, and so can delete nothing.
 */
export function recordForLink(saved: object): SavedRecord {
  const { table, copies, history } = readBackup(GAMES, saved);
  const raceDays = copies.flatMap(({ progress }) => (isRace(progress) ? progress.day! : []));
  const latest = [...new Set(raceDays)].sort().slice(-RACES_CARRIED);
  const goes = (game?: Progress): boolean =>
    (isRace(game) && latest.includes(game.day!)) || isHalfPlayedDay(game);
  return writeBackup(GAMES, {
    table,
    copies: copies.filter(({ progress }) => goes(progress)),
    history: { ...NO_HISTORY, days: additionOf(history!, NO_HISTORY).days },
  });
}

/** A day's result follows from its score, so a link need not carry both. */
function resultOf({ day, cards }: Day): Result {
  const streak = cards === DECK_SIZE ? 1 : 0;
  return {
    deal: fingerprint(dateOf(day)),
    at: Math.max(1, (day * DAY) / 1000),
    cards,
    streak,
    time: Infinity,
    mark: 0,
  };
}

/**
 * What to `merge()` for a link's record or its text, at a table whose `save()` gives `saved`. Days that were erased
 * here come back, and none that was erased there goes. Throws if the link's record is damaged.
 */
export function recordToMerge(linked: unknown, saved: object): SavedRecord {
  const { table, copies, history } = readBackup(GAMES, linked);
  const own = readBackup(GAMES, saved).history!;
  const given = additionOf(history!, NO_HISTORY);
  // The links of earlier releases carry their counts.
  const scores = given.totals.length
    ? []
    : given.days.filter(({ cards, rules }) => cards !== NO_SCORE && rules !== RACE);
  const counted = countedIn(own);
  const results = scores.map(resultOf).filter(({ deal }) => !counted.has(deal));
  return writeBackup(GAMES, {
    table,
    copies: copies.filter(({ progress }) => progress),
    history: additionOf({ ...given, results }, own),
  });
}

/** The date of each day's deal under way in what `save()` gave, and its cards so far. The furthest copy comes last. */
export const daysUnderWay = (saved: object): [date: string, seen: number][] =>
  readBackup(GAMES, saved)
    .copies.map(({ progress }) => progress)
    .filter(isHalfPlayedDay)
    .filter(({ limit }) => limit === null)
    .sort((a, b) => a.seen - b.seen)
    .map(({ day, seen }) => [day!, seen]);

/** The cards placed in each day's race. An old version's score stands under any rules, but is no race. */
export function racesIn(saved: object): Record<string, number> {
  const { days } = readBackup(GAMES, saved).history!;
  return scoresOf(
    days.filter(({ rules }) => rules !== ANY_RULES),
    RACE,
  );
}

/** How far the run goes past today, as it does for a player who has flown west. A day played early is not in it yet. */
export function runAhead(saved: object, date: string): number {
  const { days } = readBackup(GAMES, saved).history!;
  const today = dayNumber(date);
  const past = days.filter(({ day }) => day <= today);
  return runsOf(days, today).now - runsOf(past, today).now;
}
