// The player's days, as the game tells of them.
import type { ClockSolitaire } from 'clock-solitaire';
import '../elements.js';
import { addDays, today } from './dates.js';
import { daysUnderWay, runAhead } from '../../src/storage/days-link.js';

/** With no name, it stores nothing. */
export function createDaily(persist?: string): ClockSolitaire {
  return Object.assign(document.createElement('clock-solitaire'), { daily: 'local', persist });
}

/** One element plays every day, and so holds for the visit whatever the browser would not store. */
export const daily = createDaily('play-daily');

// A browser that is short of room may clear a site's storage, unless it has agreed to keep it.
daily.addEventListener('clock-end', askToKeep, { once: true });

/** Other browsers decide in silence. Firefox would put a question over the result, on every visit. */
export function askToKeep(): void {
  if (!/Gecko\/\d/.test(navigator.userAgent)) void navigator.storage?.persist();
}

/** The cards turned so far, on each day that has been begun and has no score. */
export function halfPlayed(game: ClockSolitaire): Map<string, number> {
  const { days } = game.stats;
  return new Map(daysUnderWay(game.save()).filter(([date]) => !(date in days)));
}

/** The days in a row that reach today or yesterday. */
export function runOfDays(): Set<string> {
  const { days, dayStreak } = daily.stats;
  const after = today() in days ? addDays(today(), 1 + runAhead(daily.save(), today())) : today();
  return new Set(
    Array.from({ length: Math.min(dayStreak, Object.keys(days).length) }, (_, ago) =>
      addDays(after, -1 - ago),
    ),
  );
}
