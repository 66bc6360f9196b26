// Stored data is outside input: each field is checked, and nothing else is taken.
import { normalizeSeed } from '../engine/seed.js';
import { murmur3 } from '../engine/shuffle.js';
import { utf8 } from '../engine/utf8.js';

export type Check = (value: unknown) => boolean;

export const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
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
