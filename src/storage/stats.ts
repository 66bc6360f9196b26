// The statistics as they are stored: docs/storage.md gives the format.
import { DECK_SIZE } from '../engine/cards.js';
import { fingerprint, isCount, isFingerprint, orNull, readFields, type Check } from './fields.js';
import type { Outcome } from './game-record.js';
import type { RecordType } from './records.js';

/** How many deals are remembered, to count none of them twice. */
export const REMEMBERED = 400;

export interface Stats {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** Milliseconds of the quickest first attempt, unassisted, in place mode. */
  bestTime: number | null;
  /** `lengths[n]` counts the games played out to `n` cards. */
  lengths: number[];
}

export interface StatsRecord extends Stats {
  /** The ids of the latest deals counted. */
  counted: string[];
}

export interface Result {
  dealId: string;
  countedAs: string | null;
  outcome: Outcome;
  revealed: number;
  /** Milliseconds, if they may stand as a best time. */
  time: number | null;
}

const listOf =
  (check: Check, holds: (length: number) => boolean): Check =>
  (list) =>
    Array.isArray(list) && holds(list.length) && list.every((item) => check(item));

export const STATS: RecordType<StatsRecord> = {
  kind: 'stats',
  empty: {
    played: 0,
    won: 0,
    streak: 0,
    bestStreak: 0,
    bestTime: null,
    lengths: Array<number>(DECK_SIZE + 1).fill(0),
    counted: [],
  },
  read: (data) =>
    readFields(data, {
      played: isCount,
      won: isCount,
      streak: isCount,
      bestStreak: isCount,
      bestTime: orNull(isCount),
      lengths: listOf(isCount, (length) => length === DECK_SIZE + 1),
      counted: listOf(isFingerprint, (length) => length <= REMEMBERED),
    }),
  // Version 1 named a day's game by its seed, so that its fingerprint is the deal's id.
  upgrade: (stats: StatsRecord) => ({ ...stats, counted: stats.counted.map((id) => fingerprint(id)) }),
};

/** `stats` with one more game; the same object if that deal is already in it. */
export function withResult(stats: StatsRecord, result: Result): StatsRecord {
  const { dealId, countedAs, outcome, revealed, time } = result;
  if (stats.counted.some((id) => id === dealId || id === countedAs)) return stats;
  const won = outcome === 'won';
  const streak = won ? stats.streak + 1 : 0;
  return {
    played: stats.played + 1,
    won: stats.won + Number(won),
    streak,
    bestStreak: Math.max(streak, stats.bestStreak),
    bestTime: won && time !== null ? Math.min(time, stats.bestTime ?? Infinity) : stats.bestTime,
    lengths: stats.lengths.map((games, n) => games + Number(n === revealed && outcome !== 'timeout')),
    counted: [...stats.counted, dealId].slice(-REMEMBERED),
  };
}
