// What every kind of record has in common: a version, and a way to read, write and join its facts.
import { range } from '../engine/numbers.js';
import { demand } from './fields.js';

export const VERSION = 4;

export const KINDS = ['stats', 'game', 'match', 'choices'] as const;

/** JSON-safe. What it holds beside its version is not part of the API. */
export interface SavedRecord {
  version: number;
  [field: string]: unknown;
}

/** One kind of record. `T` is the facts that it holds. */
export interface Format<T> {
  kind: (typeof KINDS)[number];
  empty: T;
  /** Throws unless it is such a record. An old one is given the text of the games that were stored beside it. */
  read(record: SavedRecord, games: string | null): T;
  write(facts: T): object;
  union(one: T, other: T): T;
}

/** The record may be sound, and only a later release can tell. */
export class NewerVersion extends RangeError {}

export function versioned(data: unknown, oldest: number): SavedRecord {
  const record = Object(data) as SavedRecord;
  if (Number(record.version) > VERSION) throw new NewerVersion('It comes from a newer version.');
  demand(range(oldest, VERSION).includes(record.version), 'It has no known version.');
  return record;
}
