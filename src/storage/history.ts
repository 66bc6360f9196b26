// All that has been finished under a name, as facts. The statistics are worked out from these.
import { dayNumber } from '../engine/calendar.js';
import { DECK_SIZE } from '../engine/cards.js';
import { DAYS, packDays, runsOf, scoresOf, unpackDays, type Day } from './days.js';
import { afresh, erased, isLive, unionOf } from './facts.js';
import { fitsIn, isText, readFields, wordsIn } from './fields.js';
import { sumOf, supersedes } from './old-totals.js';
import { packResults, RESULTS, unpackResults, type Result } from './results.js';
import { NO_TOTAL, readTotal, TOTALS, withResults, type Counts, type Total } from './totals.js';

/** How many results are folded at a time. */
const FOLD = 100;

export interface History {
  results: Result[];
  days: Day[];
  totals: Total[];
}

export interface Stats extends Counts {
  /**
   * For each day played under this page's rules, the date and its score in cards. This and those below are always
   * given. They are optional so that a host's own literals still compile.
   */
  days?: Record<string, number>;
  /** Days in a row whose game was begun by its day and finished. It lasts through today. */
  dayStreak?: number;
  bestDayStreak?: number;
}

export const NO_HISTORY: History = { results: [], days: [], totals: [] };

export const isEmpty = ({ results, days, totals }: History): boolean =>
  !(results.length || days.length || totals.length);

const foldedUntil = (totals: Total[]): number => totals.at(-1)?.until ?? 0;

export function union(one: History, other: History): History {
  const all = unionOf(TOTALS, one.totals, other.totals);
  const totals = all.filter((total) => !all.some((later) => supersedes(later, total)));
  const until = foldedUntil(totals);
  const results = unionOf(RESULTS, one.results, other.results).filter(({ at }) => at > until);
  return { results, days: unionOf(DAYS, one.days, other.days), totals };
}

/** What to add to `history`, to erase all that it holds. */
export const erasureOf = ({ results, days, totals }: History): History => ({
  results: erased(results),
  days: erased(days),
  totals: erased(totals),
});

const dealsIn = (totals: Total[]): Set<string> =>
  new Set(totals.filter(isLive).flatMap(({ deals }) => wordsIn(deals)));

export const countedIn = ({ results, totals }: History): Set<string> =>
  new Set([...results.filter(isLive).map(({ deal }) => deal), ...dealsIn(totals)]);

/** What to add to `own`, so that it has all that is live in `given`, whatever either has erased. */
export const additionOf = (given: History, own: History): History => ({
  results: afresh(RESULTS, given.results, own.results),
  days: afresh(DAYS, given.days, own.days),
  totals: afresh(TOTALS, given.totals, own.totals),
});

/** `given` in place of `own`, but for the days' scores, since a day's result is never replaced. */
export const restored = (given: History, own: History): History =>
  union(given, { ...NO_HISTORY, days: afresh(DAYS, own.days, given.days) });

const countsOf = ({ results, totals }: History): Counts =>
  withResults(sumOf(totals), results, dealsIn(totals));

/** The result of a game that ends `now`, after all those in `history`. */
export function nextResult(history: History, now: Date, deal: string, cards: number, time: number): Result {
  const latest = history.results.at(-1)?.at ?? foldedUntil(history.totals);
  const at = Math.max(Math.floor(now.getTime() / 1000), latest + 1);
  if (cards < DECK_SIZE) return { deal, at, cards, streak: 0, time: Infinity, mark: 0 };
  return { deal, at, cards, streak: countsOf(history).streak + 1, time, mark: 0 };
}

export function statsOf(
  history: History,
  rules: number,
  today: string,
  midnightMoved: boolean,
): Required<Stats> {
  const { now, best } = runsOf(history.days, dayNumber(today), midnightMoved);
  const bests = history.totals.filter(isLive).map(({ bestDayStreak }) => bestDayStreak);
  const days = scoresOf(history.days, rules);
  return { ...countsOf(history), days, dayStreak: now, bestDayStreak: Math.max(best, ...bests) };
}

/** With its oldest results in the folded total. */
function folded(history: History): History {
  const { results, totals } = history;
  const { at: until } = results[Math.min(FOLD, results.length) - 1];
  // A later result of a folded deal would be counted again, so it is folded too.
  const deals = new Set(
    results.filter((result) => result.at <= until && isLive(result)).map(({ deal }) => deal),
  );
  const oldest = results.filter(({ deal }) => deals.has(deal));
  const [before = NO_TOTAL] = totals.filter((total) => total.until && isLive(total));
  const total = { ...NO_TOTAL, ...withResults(before, oldest, dealsIn(totals)), until };
  const rest = { ...history, results: results.filter(({ deal }) => !deals.has(deal)) };
  return union(rest, { ...NO_HISTORY, totals: afresh(TOTALS, [total], totals) });
}

/** Days take about a byte each, so only a record made by hand has to lose any. */
function smaller(history: History): History {
  const { results, days, totals } = history;
  if (results.length) return folded(history);
  if (totals.length > 2 || !days.length) return { ...history, totals: totals.slice(1) };
  return { ...history, days: days.slice(FOLD) };
}

/** In at most `room` bytes. */
export function packHistory(history: History, room: number): object {
  const record = {
    results: packResults(history.results),
    days: packDays(history.days),
    totals: history.totals,
  };
  return fitsIn(room, record) ? record : packHistory(smaller(history), room);
}

export function unpackHistory(data: unknown): History {
  const { results, days, totals } = readFields<{ results: string; days: object; totals: unknown[] }>(data, {
    results: isText,
    days: (days) => days === Object(days),
    totals: Array.isArray,
  });
  return union(NO_HISTORY, {
    results: unpackResults(results),
    days: unpackDays(days),
    totals: totals.map((total) => readTotal(total)),
  });
}
