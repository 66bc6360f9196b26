// Turns the statistics of versions 1 to 3 into facts.
import { dateOf, DAY, dayNumber } from '../engine/calendar.js';
import { DECK_SIZE } from '../engine/cards.js';
import { range } from '../engine/numbers.js';
import { ANY_RULES, isDayNumber, LATE, ON_TIME, type Day } from './days.js';
import { NO_SCORE } from './facts.js';
import { demand, fingerprint, isCount, isText, listOf, readFields } from './fields.js';
import { isDayGame, revealedOf } from '../engine/progress.js';
import { dealIdOf } from './game-record.js';
import { NO_HISTORY, union, type History } from './history.js';
import type { OldGame } from './old-games.js';
import { NO_TOTAL, readTotal } from './totals.js';

/** How many days and deals these versions remembered. */
const KEPT = 400;
/** No run has been longer than this before the days that were remembered. */
const LONGEST_RUN = 10_000;

interface OldStats {
  counted: string[];
  erasedAt: number;
  days: number[];
  erased: number[];
  carried: number;
}

const oldDay = (day: number, cards: number, timing: number, mark = 0): Day => ({
  day,
  rules: ANY_RULES,
  cards,
  timing,
  mark,
});

/** Each number is a score, plus 64 if the game was on time, plus 128 for each day since the one before. */
function unpack(numbers: number[]): Day[] {
  let day = dayNumber('0000-01-01');
  return numbers.map((packed) => {
    day += Math.floor(packed / 128);
    demand(isDayNumber(day) && packed % 64 <= DECK_SIZE, '"days" is impossible.');
    return oldDay(day, packed % 64, packed % 128 < 64 ? LATE : ON_TIME);
  });
}

function daysOf({ days, erased, carried, erasedAt }: OldStats, erasedDeals: string[]): Day[] {
  const scored = unpack(days);
  // `erased` has, in place of a score, how many times a day was erased.
  const times = new Map(unpack(erased).map(({ day, cards }) => [day, cards]));
  // The first release of version 3 named no erased days, but it remembered their deals.
  const end = Math.ceil(erasedAt / DAY);
  const wasErased = (day: number): boolean =>
    isDayNumber(day) &&
    ['', ' watch'].some((rules) => erasedDeals.includes(fingerprint(dateOf(day) + rules)));
  if (erasedAt && !erased.length)
    for (const day of range(end - KEPT, end).filter(wasErased)) times.set(day, 1);
  const before = scored.length
    ? range(1, Math.min(carried, LONGEST_RUN)).map((ago) => scored[0].day - ago)
    : [];
  return [
    ...[...times]
      .filter(([, count]) => count)
      .map(([day, count]) => oldDay(day, NO_SCORE, LATE, count * 2 - 1)),
    ...[...before.filter(isDayNumber).map((day) => oldDay(day, NO_SCORE, ON_TIME)), ...scored].map(
      (each) => ({
        ...each,
        mark: (times.get(each.day) ?? 0) * 2,
      }),
    ),
  ];
}

/** `games` are those that were stored or saved beside them. */
export function readOldStats(version: number, data: unknown, games: OldGame[], stored = false): History {
  const lacking = version < 3 ? { erasedAt: 0, days: [], carried: 0, bestDayStreak: 0 } : {};
  const given = { erased: [], ...(data as object), ...lacking };
  const old = readFields<OldStats>(given, {
    counted: listOf(isText),
    erasedAt: isCount,
    days: listOf(isCount),
    erased: listOf(isCount),
    carried: isCount,
  });
  // Version 1 named a day's game by its seed, and any other by a random id.
  const dealsById = new Map(games.map((game) => [game.countedAs, dealIdOf(game)]));
  const counted = old.counted
    .map((id) => (version === 1 ? fingerprint(id) : id))
    .map((id) => dealsById.get(id) ?? id);
  const total = readTotal({ ...given, deals: '', until: 0, mark: 0 }, stored);
  // The deals stayed remembered after an erasure.
  const erasedDeals = counted.splice(0, counted.length - total.played);
  const totals = [
    readTotal({ ...NO_TOTAL, played: erasedDeals.length, deals: erasedDeals.join(' '), mark: 1 }),
    readTotal({ ...total, deals: counted.join(' ') }),
  ].filter(({ played, bestDayStreak }) => played || bestDayStreak);
  // Before version 3 there were no days, but a finished day's game was kept.
  const finished = version < 3 ? games.filter((game) => game.outcome && isDayGame(game)) : [];
  const days = finished.map((game) => oldDay(dayNumber(game.day!), revealedOf(game), ON_TIME));
  return union(NO_HISTORY, { results: [], days: [...days, ...daysOf(old, erasedDeals)], totals });
}
