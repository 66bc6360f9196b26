export type Seed = string | number;

export const MAX_SEED_LENGTH = 1000;

/** Counts code points, without walking a text that is plainly too long. */
export const isLongerThan = (text: string, limit: number): boolean =>
  text.length > limit * 2 || [...text].length > limit;

/** The one spelling of a seed: trimmed text in Unicode NFC. */
export function normalizeSeed(seed: Seed): string {
  const typed = typeof seed === 'string' || Number.isFinite(seed) ? `${seed}`.trim() : '';
  // NFC joins four code points at most, and takes quadratic time over a long run of marks.
  const text = isLongerThan(typed, MAX_SEED_LENGTH * 4) ? '' : typed.normalize();
  if (!text || isLongerThan(text, MAX_SEED_LENGTH)) {
    throw new RangeError('A seed is a number, or text of 1 to 1,000 characters.');
  }
  return text;
}
