// Dates are `YYYY-MM-DD`. They are reckoned in UTC, where every day has 24 hours.
import { dailySeed } from 'clock-solitaire/engine';
import { firstDay, lang } from './language.js';

const DAY = 86_400_000;
const FIRST = Date.parse('0000-01-01');

/** There is no date before the first. */
const dateAt = (time: number): string => new Date(Math.max(FIRST, time)).toJSON().slice(0, 10);

/** By the player's own clock. */
export const today = (): string => dailySeed(Date.now(), 'local');

export const isDate = (text: string): boolean =>
  /^\d{4}-/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;

export const addDays = (date: string, days: number): string => dateAt(Date.parse(date) + days * DAY);

/** The first day of the month that is so many from this date's. */
export function monthStart(date: string, months = 0): string {
  const first = new Date(date.slice(0, 7));
  return dateAt(first.setUTCMonth(first.getUTCMonth() + months));
}

/** How many days of its week come before this date. */
const placeInWeek = (date: string): number => (new Date(date).getUTCDay() + 7 - firstDay) % 7;

export const weekStart = (date: string): string => addDays(date, -placeInWeek(date));

/** The weeks of this date's month, with null for the days of other months. */
export function weeksOf(date: string): (string | null)[][] {
  const first = monthStart(date);
  const length = (Date.parse(monthStart(date, 1)) - Date.parse(first)) / DAY;
  const before = placeInWeek(first);
  return Array.from({ length: Math.ceil((before + length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const day = week * 7 + weekday - before;
      return day >= 0 && day < length ? addDays(first, day) : null;
    }),
  );
}

const formats: Record<string, Intl.DateTimeFormat> = {};

const formatOf = (parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  (formats[lang + JSON.stringify(parts)] ??= new Intl.DateTimeFormat(lang, {
    ...parts,
    timeZone: 'UTC',
    calendar: 'gregory',
  }));

export const inWords = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  formatOf(parts).format(new Date(date));

export const spanInWords = (from: string, to: string): string =>
  formatOf({ dateStyle: 'medium' }).formatRange(new Date(from), new Date(to));
