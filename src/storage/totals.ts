// Counts of games that are not known one by one: an old version's, or those of results that have been folded.
import { DECK_SIZE } from '../engine/cards.js';
import { sum } from '../engine/numbers.js';
import { isLive, NO_SCORE, type Fact, type FactType } from './facts.js';
import { demand, isCount, listOf, orNull, readFields, toJson, wordsLike } from './fields.js';
import type { Result } from './results.js';

export interface Counts {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** Milliseconds of the quickest first attempt, unassisted, in place mode. */
  bestTime: number | null;
  /** `lengths[n]` counts the games played out to `n` cards. */
  lengths: number[];
}

export interface Total extends Counts, Fact {
  bestDayStreak: number;
  /** Of an old version's: the latest deals that it counted, between spaces. */
  deals: string;
  /** Of the folded one: it holds every result up to this time. Otherwise 0. */
  until: number;
}

export const NO_TOTAL: Total = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestTime: null,
  lengths: Array<number>(DECK_SIZE + 1).fill(0),
  bestDayStreak: 0,
  deals: '',
  until: 0,
  mark: 0,
};

const textOf = (total: Total): string => toJson({ ...NO_TOTAL, ...total, mark: 0 });

/** The erased ones first, then the smaller, and the folded one last. */
const compare = (one: Total, other: Total): number =>
  one.until - other.until ||
  Number(isLive(one)) - Number(isLive(other)) ||
  one.played - other.played ||
  one.won - other.won ||
  (textOf(one) < textOf(other) ? -1 : 1);

export const TOTALS: FactType<Total> = {
  nameOf: (total) => (total.until ? 'folded' : `${total.played} ${total.deals}`),
  combine: (one, other) => (compare(one, other) > 0 ? one : other),
  compare,
  blank: ({ played, deals, until, mark }) => ({
    ...NO_TOTAL,
    played: until ? 0 : played,
    deals,
    until,
    mark,
  }),
};

/** The same, less any figure that its games cannot add up to. */
export function addingUp<T extends Counts>(counts: T): T {
  const { played } = counts;
  const won = Math.min(counts.won, played);
  const bestStreak = Math.min(counts.bestStreak, won);
  const streak = Math.min(counts.streak, bestStreak);
  return { ...counts, won, streak, bestStreak, bestTime: won ? counts.bestTime : null };
}

const hasLengths = ({ played, won, lengths }: Counts): boolean =>
  lengths[DECK_SIZE] <= won && sum(lengths) <= played;

/** Throws unless its figures add up. Those that an old version stored are first `lowered` until they do. */
export function readTotal(data: unknown, lowered = false): Total {
  const given = readFields<Total>(data, {
    played: isCount,
    won: isCount,
    streak: isCount,
    bestStreak: isCount,
    bestTime: orNull(isCount),
    lengths: (lengths) => listOf(isCount)(lengths) && (lengths as number[]).length === DECK_SIZE + 1,
    bestDayStreak: isCount,
    deals: wordsLike(/^\w{8}$/),
    until: isCount,
    mark: isCount,
  });
  const total = addingUp(given);
  if (!hasLengths(total)) total.lengths = NO_TOTAL.lengths;
  demand(lowered || toJson(total) === toJson(given), 'Its statistics do not add up.');
  return total;
}

export const least = (one: number | null, other: number | null): number | null =>
  one === null || other === null ? (one ?? other) : Math.min(one, other);

/** Of each deal its best result, and of equals the first. In the order played. */
function bestOfEachDeal(results: Result[]): Result[] {
  const best = new Map<string, Result>();
  for (const result of results)
    if (result.cards > (best.get(result.deal)?.cards ?? -Infinity)) best.set(result.deal, result);
  return results.filter((result) => best.get(result.deal) === result);
}

/** `counts` with these later results too. A deal counts once, by its best result, and not at all if it is `counted`. */
export function withResults(counts: Counts, results: Result[], counted: Set<string>): Counts {
  let { played, won, streak, bestStreak, bestTime } = counts;
  const lengths = [...counts.lengths];
  const live = results.filter(isLive);
  for (const { cards } of bestOfEachDeal(live.filter(({ deal }) => !counted.has(deal)))) {
    const isWin = cards === DECK_SIZE;
    played++;
    if (isWin) won++;
    if (cards !== NO_SCORE) lengths[cards]++;
    streak = isWin ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  for (const { time } of live) if (time < Infinity) bestTime = least(bestTime, time);
  return addingUp({ played, won, streak, bestStreak, bestTime, lengths });
}
