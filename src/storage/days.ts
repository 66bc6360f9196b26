// The days played, as they are stored: docs/storage-format.md gives the format.
import { dateOf, dayNumber } from '../engine/calendar.js';
import { DECK_SIZE } from '../engine/cards.js';
import { range, sum } from '../engine/numbers.js';
import { isCount, type Check } from './fields.js';

const KEPT = 400;
const [FIRST, LAST] = ['0000-01-01', '9999-12-31'].map(dayNumber);
/** A stored day is one number, so that 400 fit a small record: its score, plus these. */
const ON_TIME = 64;
const PER_DAY = 128;

export interface DaysRecord {
  days: number[];
  /** The days in a row that came before the first one kept. */
  carried: number;
  bestDayStreak: number;
  /** The days that have been erased, packed in the same way: in place of a score, how many times. */
  erased: number[];
}

interface Day {
  /** Days since 1970. */
  day: number;
  cards: number;
  /** The days in a row that end with this one. 0 if its game was begun on another day. */
  run: number;
}

export const NO_DAYS: DaysRecord = { days: [], carried: 0, bestDayStreak: 0, erased: [] };

const gapOf = (packed: number): number => Math.floor(packed / PER_DAY);

export const isDays: Check = (days) =>
  Array.isArray(days) &&
  days.length <= KEPT &&
  days.every((packed, at) => isCount(packed) && packed % ON_TIME <= DECK_SIZE && (!at || gapOf(packed))) &&
  FIRST + sum(days.map(gapOf)) <= LAST;

/** The earliest first. */
function unpack(days: number[], run = 0): Day[] {
  let day = FIRST;
  return days.map((packed, at) => {
    day += gapOf(packed);
    run = packed % PER_DAY < ON_TIME ? 0 : (!at || gapOf(packed) === 1 ? run : 0) + 1;
    return { day, cards: packed % ON_TIME, run };
  });
}

const daysOf = ({ days, carried }: DaysRecord): Day[] => unpack(days, carried);

/** The latest of these days, in any order. Where two are one day, the better of each figure stands. */
function pack(given: Day[], bestDayStreak = 0): Omit<DaysRecord, 'erased'> {
  const all: Day[] = [];
  for (const { day, cards, run } of [...given].sort((a, b) => a.day - b.day)) {
    const twin = all.at(-1)?.day === day ? all.pop() : undefined;
    const before = all.at(-1)?.day === day - 1 ? all.at(-1)!.run : 0;
    const longest = Math.max(run && before + 1, run, twin?.run ?? 0);
    all.push({ day, cards: Math.max(cards, twin?.cards ?? 0), run: longest });
  }
  const kept = all.slice(-KEPT);
  return {
    days: kept.map(
      ({ day, cards, run }, at) => (day - (kept[at - 1]?.day ?? FIRST)) * PER_DAY + (run && ON_TIME) + cards,
    ),
    carried: Math.max(0, (kept[0]?.run ?? 0) - 1),
    bestDayStreak: Math.max(bestDayStreak, ...all.map(({ run }) => run)),
  };
}

/** `record` with a day's score; the same object if that day already has one. */
export function withDay<T extends DaysRecord>(record: T, date: string, cards: number, onTime: boolean): T {
  const days = daysOf(record);
  const day = dayNumber(date);
  if (days.some((each) => each.day === day)) return record;
  return { ...record, ...pack([...days, { day, cards, run: Number(onTime) }], record.bestDayStreak) };
}

const byDay = (days: number[]): Map<number, number> =>
  new Map(unpack(days).map(({ day, cards }) => [day, cards]));

/** An erasure names the days that it takes, so that no device's clock has a say in it. */
export function withoutDays({ days, erased }: DaysRecord): DaysRecord {
  const times = byDay(erased);
  const taken = unpack(days).map(({ day }) => ({
    day,
    cards: Math.min(DECK_SIZE, (times.get(day) ?? 0) + 1),
    run: 0,
  }));
  return { ...NO_DAYS, erased: pack([...unpack(erased), ...taken]).days };
}

/** The days of all sides, but for any that has been erased more often than its own side knows. */
export function mergedDays(...sides: DaysRecord[]): DaysRecord {
  const erased = pack(sides.flatMap((side) => unpack(side.erased))).days;
  const times = byDay(erased);
  let best = 0;
  const days = sides.flatMap((side) => {
    if (`${side.erased}` === `${erased}`) {
      best = Math.max(best, side.bestDayStreak);
      return daysOf(side);
    }
    // Its runs may have lost days, and so are counted again.
    const known = byDay(side.erased);
    return unpack(side.days)
      .filter(({ day }) => !((known.get(day) ?? 0) < times.get(day)!))
      .map((each) => ({ ...each, run: each.run && 1 }));
  });
  return { ...pack(days, best), erased };
}

export const scoresOf = (record: DaysRecord): Record<string, number> =>
  Object.fromEntries(daysOf(record).map(({ day, cards }) => [dateOf(day), cards]));

/** `erased` for a record that names no erased days: those up to `last` that `wasPlayed` and have no score. */
export function erasedUpTo(last: number, days: number[], wasPlayed: (date: string) => boolean): number[] {
  const scored = byDay(days);
  const end = Math.min(last, LAST);
  const gone = range(end - KEPT, end).filter((day) => !scored.has(day) && wasPlayed(dateOf(day)));
  return pack(gone.map((day) => ({ day, cards: 1, run: 0 }))).days;
}

/** The run that reaches today or yesterday. It may go on past today, on a device whose date has been set back. */
export function streakOf(record: DaysRecord, today: string): number {
  const runs = new Map(daysOf(record).map(({ day, run }) => [day, run]));
  let day = dayNumber(today);
  while (runs.get(day)) day++;
  return runs.get(day - 1) ?? 0;
}
