/** Compares plain data. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other || !one || !other || typeof one !== 'object') return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key as never], other[key as never]));
}
