// Stored data is outside input: each field is checked, and nothing else is taken.
import { normalizeSeed } from '../engine/seed.js';
import { murmur3 } from '../engine/shuffle.js';
import { utf8 } from '../engine/utf8.js';

export type Check = (value: unknown) => boolean;

export const isCount: Check = (value) => Number.isInteger(value) && (value as number) >= 0;
export const isFlag: Check = (value) => typeof value === 'boolean';
export const isText: Check = (value) => typeof value === 'string';
export const isSeed: Check = (value) => normalizeSeed(value as string) === value;
export const isOutcome: Check = (value) => value === 'won' || value === 'lost' || value === 'timeout';
export const isFingerprint: Check = (value) => isText(value) && /^\w{8}$/.test(value as string);
export const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);

export function demand(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new RangeError(fault);
}

/** The fields of `data` that `checks` names, in their own order. Throws if one fails. */
export function readFields<T>(data: unknown, checks: NoInfer<{ [Name in keyof T]: Check }>): T {
  const fields = Object(data) as Record<string, unknown>;
  for (const [name, check] of Object.entries(checks as Record<string, Check>))
    demand(check(fields[name]), `"${name}" is missing or impossible.`);
  return Object.fromEntries(Object.entries(fields).filter(([name]) => Object.hasOwn(checks, name))) as T;
}

/** For a field that an older version lacks. The others keep their order, since records are compared as text. */
export const withDefault = (data: unknown, name: string, value: unknown): object =>
  name in Object(data) ? (data as object) : { ...(data as object), [name]: value };

/** Eight characters that stand for a text of any length. Stored, and so frozen. */
export function fingerprint(text: string): string {
  const bytes = utf8(text);
  return ((murmur3(bytes, 1) >>> 0) * 512 + (murmur3(bytes, 2) & 511)).toString(36).padStart(8, '0');
}

/** JSON text that is safe from the `toJSON` that Prototype.js gives to arrays. `visit` sees every value. */
export const toJson = (data: unknown, visit?: (key: string, value: unknown) => void): string =>
  JSON.stringify(data, function (this: Record<string, unknown>, key, value: unknown) {
    visit?.(key, value);
    return Array.isArray(this[key]) ? this[key] : value;
  });

export const bytesOf = (data: unknown): number => utf8(toJson(data)).length;

/** Compares two lists of figures: the first that differs decides. */
export function exceeds(one: (number | string)[], other: (number | string)[]): boolean {
  const at = one.findIndex((figure, at) => figure !== other[at]);
  return one[at] > other[at];
}
