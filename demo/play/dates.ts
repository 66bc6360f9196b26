// Dates are `YYYY-MM-DD` and months `YYYY-MM`. They are reckoned in UTC, where every day has 24 hours.
import { dailySeed } from 'clock-solitaire/engine';

const DAY = 86_400_000;

/** By the player's own clock. */
export const today = (): string => dailySeed(Date.now(), 'local');

export const isDate = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toJSON().slice(0, 10);

/** The first day of the month that is so many from this date's. */
export function monthStart(date: string, months = 0): string {
  const first = new Date(date.slice(0, 7));
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toJSON().slice(0, 10);
}

/** The weeks of this date's month, from Monday, with null for the days of other months. */
export function weeksOf(date: string): (string | null)[][] {
  const [first, next] = [monthStart(date), monthStart(date, 1)];
  const weeks = [];
  let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monday < next; monday = addDays(monday, 7)) {
    const days = [0, 1, 2, 3, 4, 5, 6].map((day) => addDays(monday, day));
    weeks.push(days.map((day) => (day >= first && day < next ? day : null)));
  }
  return weeks;
}

export const inWords = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString('en', { ...parts, timeZone: 'UTC' });
