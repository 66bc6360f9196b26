// The statistics as they are stored: docs/storage-format.md gives the format.
import { DAY } from '../engine/calendar.js';
import { DECK_SIZE } from '../engine/cards.js';
import { sum } from '../engine/numbers.js';
import {
  erasedUpTo,
  isDays,
  mergedDays,
  NO_DAYS,
  scoresOf,
  streakOf,
  withDay,
  withoutDays,
  type DaysRecord,
} from './days.js';
import {
  exceeds,
  fingerprint,
  isCount,
  isFingerprint,
  orNull,
  readFields,
  toJson,
  withDefault,
  type Check,
} from './fields.js';
import { GAMES, revealedOf, type Outcome, type Progress } from './game-record.js';
import type { RecordType } from './records.js';

/** How many deals are remembered, to count none of them twice. */
export const REMEMBERED = 400;

interface Counts {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** Milliseconds of the quickest first attempt, unassisted, in place mode. */
  bestTime: number | null;
  /** `lengths[n]` counts the games played out to `n` cards. */
  lengths: number[];
}

export interface Stats extends Counts {
  /**
   * For the latest 400 days played, the date and its first score in cards. This and those below are always
   * given. They are optional so that a host's own literals still compile.
   */
  days?: Record<string, number>;
  /** Days in a row whose game was begun on its day and finished. It lasts through today. */
  dayStreak?: number;
  bestDayStreak?: number;
}

export interface StatsRecord extends Counts, DaysRecord {
  /** The ids of the latest deals counted. */
  counted: string[];
  /** When the player last erased them, in milliseconds since 1970; or 0. */
  erasedAt: number;
}

export interface Result {
  dealId: string;
  countedAs: string | null;
  outcome: Outcome;
  revealed: number;
  /** Milliseconds, if they may stand as a best time. */
  time: number | null;
  /** For a day's own game that was played to its end. */
  day: { date: string; onTime: boolean } | null;
}

const listOf =
  (check: Check, holds: (length: number) => boolean): Check =>
  (list) =>
    Array.isArray(list) && holds(list.length) && list.every((item) => check(item));

/** Throws unless every field is possible by itself. */
export function readStats(data: unknown): StatsRecord {
  const stats = readFields<StatsRecord>(withDefault(data, 'erased', []), {
    played: isCount,
    won: isCount,
    streak: isCount,
    bestStreak: isCount,
    bestTime: orNull(isCount),
    lengths: listOf(isCount, (length) => length === DECK_SIZE + 1),
    counted: listOf(isFingerprint, (length) => length <= REMEMBERED),
    erasedAt: isCount,
    days: isDays,
    carried: isCount,
    bestDayStreak: isCount,
    erased: isDays,
  });
  const { erasedAt, days, counted } = stats;
  // An earlier release's erasure names no days, but it remembers their deals.
  if (erasedAt && !('erased' in (data as object)))
    stats.erased = erasedUpTo(Math.ceil(erasedAt / DAY), days, (date) =>
      [date, `${date} watch`].some((deal) => counted.includes(fingerprint(deal))),
    );
  return stats;
}

/** The same, less any figure that its games cannot add up to. */
export function addingUp(stats: StatsRecord): StatsRecord {
  const { played, lengths } = stats;
  const won = Math.min(stats.won, played);
  const bestStreak = Math.min(stats.bestStreak, won);
  return {
    ...stats,
    won,
    streak: Math.min(stats.streak, bestStreak),
    bestStreak,
    bestTime: won ? stats.bestTime : null,
    lengths: lengths[DECK_SIZE] > won || sum(lengths) > played ? STATS.empty.lengths : lengths,
  };
}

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
    erasedAt: 0,
    ...NO_DAYS,
  },
  read: (data) => addingUp(readStats(data)),
  basis: GAMES.record,
  upgrade(data, games) {
    const stats = withDaysOf(data, (games as { latest: Progress[] }).latest);
    // Version 1 named a day's game by its seed, so that its fingerprint is the deal's id.
    return data.version === 1 ? { ...stats, counted: stats.counted.map((id) => fingerprint(id)) } : stats;
  },
};

/** Statistics from before version 3 had no days, but the `games` beside them may be days' results. */
export function withDaysOf(data: unknown, games: Progress[]): StatsRecord {
  let stats = { ...(data as StatsRecord), erasedAt: 0, ...NO_DAYS };
  for (const game of games.filter(GAMES.isFinal)) stats = withDay(stats, game.day!, revealedOf(game), true);
  return stats;
}

export function statsOf(record: StatsRecord, today: string): Required<Stats> {
  const { played, won, streak, bestStreak, bestTime, lengths, bestDayStreak } = record;
  const [days, dayStreak] = [scoresOf(record), streakOf(record, today)];
  return { played, won, streak, bestStreak, bestTime, lengths, days, dayStreak, bestDayStreak };
}

/** The deals stay remembered, so that none is counted again. The time only rises, whatever the device's date. */
export const erased = (stats: StatsRecord, time: number): StatsRecord => ({
  ...STATS.empty,
  counted: stats.counted,
  erasedAt: Math.max(time, stats.erasedAt + 1),
  ...withoutDays(stats),
});

/** The counts of the later erasure, or else of more games; and the days of both. `own` itself if it has it all. */
export function merged(own: StatsRecord, other: StatsRecord): StatsRecord {
  const rankOf = (stats: StatsRecord): (number | string)[] => [
    stats.erasedAt,
    stats.played,
    `${[stats.won, stats.streak, stats.bestStreak, stats.bestTime, stats.lengths]}`,
    stats.counted.length,
    `${stats.counted}`,
  ];
  const both = { ...(exceeds(rankOf(other), rankOf(own)) ? other : own), ...mergedDays(own, other) };
  return toJson(both) === toJson(own) ? own : both;
}

/** `before` with one more game; the same object if it has that deal, and its day, already. */
export function withResult(before: StatsRecord, result: Result): StatsRecord {
  const { dealId, countedAs, outcome, revealed, time, day } = result;
  const stats = day ? withDay(before, day.date, revealed, day.onTime) : before;
  if (stats.counted.some((id) => id === dealId || id === countedAs)) return stats;
  const won = outcome === 'won';
  const streak = won ? stats.streak + 1 : 0;
  return {
    ...stats,
    played: stats.played + 1,
    won: stats.won + Number(won),
    streak,
    bestStreak: Math.max(streak, stats.bestStreak),
    bestTime: won && time !== null ? Math.min(time, stats.bestTime ?? Infinity) : stats.bestTime,
    lengths: stats.lengths.map((games, n) => games + Number(n === revealed && outcome !== 'timeout')),
    counted: [...stats.counted, dealId].slice(-REMEMBERED),
  };
}
