// What a link with days would bring, found by merging it into a copy that stores nothing.
import { recordIn } from './code.js';
import { today } from './dates.js';
import { recordToMerge } from '../../src/storage/days-link.js';
import { createDaily, daily, datesPlayed, halfPlayed, racesOf } from './days.js';

export interface Arrival {
  record: string;
  /** The dates that it adds a score or a race to, the earliest first. */
  added: string[];
  /** The figures as they would be. */
  daysPlayed: number;
  dayStreak: number;
  /** The cards turned in today's game, if it has gone further there and has no score yet. Otherwise 0. */
  turned: number;
  /** How many other half-played days have gone further there. */
  begun: number;
}

export type Refusal = 'damaged' | 'tooLong';

export async function arrivalOf(link: string): Promise<Arrival | Refusal> {
  const record = await recordIn(link).catch((error: Error) => error);
  if (typeof record !== 'string') return record instanceof RangeError ? 'tooLong' : 'damaged';
  const copy = createDaily();
  const saved = daily.save();
  copy.merge(saved);
  try {
    if (!copy.merge(recordToMerge(record, saved))) return 'damaged';
  } catch {
    return 'damaged';
  }
  const { days, dayStreak } = copy.stats;
  const dates = datesPlayed(copy);
  const [races, racesHere] = [copy, daily].map(racesOf);
  const isNew = (date: string): boolean =>
    (date in days && !(date in daily.stats.days)) || (date in races && !(date in racesHere));
  const begunHere = halfPlayed(daily);
  const further = new Map([...halfPlayed(copy)].filter(([date, seen]) => seen > (begunHere.get(date) ?? 0)));
  return {
    record,
    added: dates.filter(isNew),
    daysPlayed: dates.length,
    dayStreak,
    turned: further.get(today()) ?? 0,
    begun: further.size - Number(further.has(today())),
  };
}
