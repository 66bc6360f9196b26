// Dates are text, `YYYY-MM-DD`. Counted in UTC, every day is as long as any other.
export const DAY = 86_400_000;

/** Days since 1970. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY;

export const dateOf = (day: number): string => new Date(day * DAY).toJSON()?.slice(0, 10);

/** Whether the calendar has this date: it has no 30 February. */
export const isDate = (text: unknown): boolean =>
  typeof text === 'string' && dateOf(dayNumber(text)) === text;
