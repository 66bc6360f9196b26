// The player's days, as the game tells of them.
import type { ClockSolitaire } from 'clock-solitaire';
import '../elements.js';
import { addDays, today } from './dates.js';
import { daysUnderWay, racesIn, runAhead } from '../../src/storage/days-link.js';

/** With no name, it stores nothing. */
export function createDaily(persist?: string): ClockSolitaire {
  return Object.assign(document.createElement('clock-solitaire'), { daily: 'local', persist });
}

/** One element plays every day, and so holds for the visit whatever the browser would not store. */
export const daily = createDaily('play-daily');

/** Each day's race. It shares the name, and so the run of days. It has no Restart, since the first try counts. */
export const race = Object.assign(createDaily('play-daily'), {
  winnable: true,
  mode: 'place',
  timer: 120,
  controls: 'flip stats share sound',
});

// A browser that is short of room may clear a site's storage, unless it has agreed to keep it.
for (const game of [daily, race]) game.addEventListener('clock-end', askToKeep, { once: true });
// Where the browser stores nothing, the calendar would not hear of it.
race.addEventListener('clock-end', () => daily.merge(race.save()));

/** Other browsers decide in silence. Firefox would put a question over the result, on every visit. */
export function askToKeep(): void {
  if (!/Gecko\/\d/.test(navigator.userAgent)) void navigator.storage?.persist();
}

/** The cards turned so far, on each day that has been begun and has no score. */
export function halfPlayed(game: ClockSolitaire): Map<string, number> {
  const { days } = game.stats;
  return new Map(daysUnderWay(game.save()).filter(([date]) => !(date in days)));
}

export const racesOf = (game: ClockSolitaire): Record<string, number> => racesIn(game.save());

/** The dates that have a score, from the day's deal or from its race. */
export const datesPlayed = (game: ClockSolitaire): string[] =>
  Object.keys({ ...game.stats.days, ...racesOf(game) }).sort();

/** The days in a row that reach today or yesterday. */
export function runOfDays(): Set<string> {
  const { dayStreak } = daily.stats;
  const dates = datesPlayed(daily);
  const after = dates.includes(today()) ? addDays(today(), 1 + runAhead(daily.save(), today())) : today();
  return new Set(
    Array.from({ length: Math.min(dayStreak, dates.length) }, (_, ago) => addDays(after, -1 - ago)),
  );
}
