// The days played: docs/storage-format.md gives the format.
import { dateOf, dayNumber } from '../engine/calendar.js';
import { cardsIn, isLive, letterOf, NO_SCORE, unionOf, type Fact, type FactType } from './facts.js';
import { demand, isText } from './fields.js';

const [FIRST, LAST] = ['0000-01-01', '9999-12-31'].map(dayNumber);

/** A score from before version 4, which stands under all rules. */
export const ANY_RULES = 8;

export const rulesOf = (winnable: boolean, watch: boolean, countdown: boolean): number =>
  Number(winnable) + 2 * Number(watch) + 4 * Number(countdown);

/** When a day's game was played. One played early joins the run once its day has come. */
export const [LATE, EARLY, ON_TIME] = [0, 1, 2];

export interface Day extends Fact {
  /** Days since 1970. */
  day: number;
  rules: number;
  cards: number;
  timing: number;
}

export const DAYS: FactType<Day> = {
  nameOf: ({ day, rules }) => day * (ANY_RULES + 1) + rules,
  combine: (one, other) => ({
    ...one,
    cards: Math.max(one.cards, other.cards),
    timing: Math.max(one.timing, other.timing),
  }),
  compare: (one, other) => one.day - other.day || one.rules - other.rules,
  blank: (day) => ({ ...day, cards: NO_SCORE, timing: LATE }),
};

export const isDayNumber = (day: number): boolean => day >= FIRST && day <= LAST;

/** One text for the days that have the same rules, timing and mark: a letter for each, and a number for each gap. */
export function packDays(days: Day[]): Record<string, string> {
  const texts: Record<string, string> = {};
  const next: Record<string, number> = {};
  for (const { day, rules, cards, timing, mark } of days) {
    const kind = `${rules}.${timing}.${mark}`;
    texts[kind] = `${texts[kind] ?? ''}${day - (next[kind] ?? FIRST) || ''}${letterOf(cards)}`;
    next[kind] = day + 1;
  }
  return texts;
}

export function unpackDays(texts: object): Day[] {
  const days = Object.entries(texts).flatMap(([kind, text]: [string, string]) => {
    demand(
      /^[0-8]\.[0-2]\.\d{1,9}$/.test(kind) && isText(text) && /^[\w-]*[a-z_-]$/i.test(text),
      '"days" is impossible.',
    );
    const [rules, timing, mark] = kind.split('.').map(Number);
    let day = FIRST - 1;
    return [...text.matchAll(/(\d*)(\D)/g)].map(([, gap, letter]) => {
      day += Number(gap) + 1;
      demand(isDayNumber(day), '"days" is impossible.');
      return { day, rules, cards: cardsIn(letter), timing, mark };
    });
  });
  return unionOf(DAYS, [], days);
}

/** The scores that stand on a page with these rules. */
export const standingUnder = (rules: number, days: Day[]): Day[] =>
  days.filter(
    (day) => isLive(day) && day.cards !== NO_SCORE && (day.rules === rules || day.rules === ANY_RULES),
  );

export function scoresOf(days: Day[], rules: number): Record<string, number> {
  const scores: Record<string, number> = {};
  for (const { day, cards } of standingUnder(rules, days)) {
    const date = dateOf(day);
    scores[date] = Math.max(cards, scores[date] ?? 0);
  }
  return scores;
}

/**
 * The run that reaches today or yesterday, and the longest. A day counts under any rules. Where midnight has `moved`
 * earlier since version 3, the date after the last day of that version may never have been dealt, and breaks no run.
 */
export function runsOf(days: Day[], today: number, moved = false): { now: number; best: number } {
  const inRun = days.filter(
    (day) => isLive(day) && (day.timing === ON_TIME || (day.timing === EARLY && day.day <= today)),
  );
  const lastOld = inRun.filter(({ rules }) => rules === ANY_RULES).pop()?.day;
  const runs = new Map<number, number>();
  let best = 0;
  for (const { day } of inRun) {
    const run = (runs.get(day - 1) ?? 0) + 1;
    runs.set(day, run);
    if (moved && day === lastOld) runs.set(day + 1, run);
    best = Math.max(best, run);
  }
  // It may go on past today, on a device whose date has been set back.
  let end = today;
  while (runs.has(end)) end++;
  return { now: runs.get(end - 1) ?? 0, best };
}
