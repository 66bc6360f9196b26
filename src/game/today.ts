import { dailySeed } from '../engine/derived-seeds.js';

/** Every time zone's midnight falls on a quarter of an hour. */
const QUARTER = 900_000;
/** More than any day has, also when the clocks go back. */
const QUARTERS_A_DAY = 128;

export interface Today {
  date: string;
  /** In milliseconds since 1970. */
  ends: number;
}

/** Asking a time zone is slow, so each answer is kept for its quarter of an hour. */
let latest: [zone: string, quarter: number, today: Today] | undefined;

/** The day at `time`, in the zone that `daily` names. */
export function todayAt(time: Date, daily: boolean | string): Today {
  const zone = typeof daily === 'string' ? daily : 'UTC';
  const quarter = Math.floor(time.getTime() / QUARTER);
  if (latest?.[0] === zone && latest[1] === quarter) return latest[2];
  const date = dailySeed(time, zone);
  let last = quarter;
  for (let step = QUARTERS_A_DAY / 2; step >= 1; step /= 2) {
    if (dailySeed((last + step) * QUARTER, zone) === date) last += step;
  }
  latest = [zone, quarter, { date, ends: (last + 1) * QUARTER }];
  return latest[2];
}
