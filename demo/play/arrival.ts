// What a link with days would bring, found by merging it into a copy that stores nothing.
import { recordIn } from './code.js';
import { createDaily, daily } from './days.js';

export interface Arrival {
  record: string;
  /** The dates that it adds, the earliest first. */
  added: string[];
  /** How many days it takes from here, because they were erased there. */
  erased: number;
  /** The figures as they would be. */
  daysPlayed: number;
  dayStreak: number;
  /** The cards turned in today's game, if it has gone further there and has no score yet. Otherwise 0. */
  turned: number;
}

export type Refusal = 'damaged' | 'tooLong';

/** The game keeps the latest of them, so one that goes to make room has not been erased. */
const MOST_DAYS = 400;

export async function arrivalOf(link: string): Promise<Arrival | Refusal> {
  let record;
  try {
    record = await recordIn(link);
  } catch (error) {
    return error instanceof RangeError ? 'tooLong' : 'damaged';
  }
  const copy = createDaily();
  copy.merge(daily.save());
  const [before, { seen }] = [daily.stats.days, copy.game];
  if (!copy.merge(record)) return 'damaged';
  const { stats, game } = copy;
  const dates = Object.keys(stats.days).sort();
  return {
    record,
    added: dates.filter((date) => !(date in before)),
    erased: dates.length < MOST_DAYS ? Object.keys(before).filter((date) => !(date in stats.days)).length : 0,
    daysPlayed: dates.length,
    dayStreak: stats.dayStreak,
    turned: game.status === 'playing' && game.seen > seen ? game.seen : 0,
  };
}
