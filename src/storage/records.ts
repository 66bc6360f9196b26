import { range } from '../engine/numbers.js';
import { demand, toJson } from './fields.js';

export const VERSION = 3;

/** How long after a write another tab may still write over it. */
export const SETTLING_TIME = 3000;

export interface Clock {
  /** Milliseconds on a monotonic clock. */
  now(): number;
  today(): Date;
}

export type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** Why nothing is being saved: a record cannot be read, or the browser will not store it. */
export type StorageFault = 'damaged' | 'refused';

export interface RecordType<T extends object> {
  kind: 'game' | 'stats' | 'match' | 'choices';
  empty: T;
  /** Throws unless `data` is such a record. */
  read(data: unknown): T;
  /** The record that it sums up. That one waits while this is refused, so that no result is stored without its score. */
  basis?: RecordType<object>;
  /** Rewrites an older version's data in today's form, for `read` to check. */
  upgrade?(data: { version: unknown }, basis?: object): unknown;
}

interface Entry<T> {
  /** What storage held when last asked. */
  text: string | null;
  /** That, with any changes that could not be stored. */
  data: T;
  readable: boolean;
  /** Storage has it in an older version. */
  old?: boolean;
  /** What it was upgraded from, while it has no changes. A tab with an older script may yet add to that. */
  basis?: object;
  fault?: StorageFault;
}

/**
 * The records under one `persist` name; without a name, in memory. It never throws, never writes over what it
 * cannot read, and holds for this visit whatever it could not store.
 */
export class Records {
  readonly #entries = new Map<RecordType<object>, Entry<object>>();
  readonly #name: string | false;
  readonly #store: () => Store;
  #report?: (message: string) => void;

  constructor(name: string | false, store: () => Store, report?: (message: string) => void) {
    this.#name = name;
    this.#store = store;
    this.#report = report;
  }

  get fault(): StorageFault | null {
    const faults = [...this.#entries.values()].map(({ fault }) => fault);
    return faults.includes('damaged') ? 'damaged' : faults.includes('refused') ? 'refused' : null;
  }

  read<T extends object>(type: RecordType<T>): T {
    return this.#entry(type).data;
  }

  write<T extends object>(type: RecordType<T>, data: T): void {
    const entry = this.#entry(type);
    // What an upgrade drew from another record is stored before that record changes. What was refused is tried again.
    for (const [other, { old, fault }] of this.#entries)
      if (other !== type && (old || fault === 'refused')) this.#flush(other, this.#entry(other));
    this.#flush(type, Object.assign(entry, { data, basis: undefined }));
  }

  /** Replaces each record that cannot be read with what this visit holds. Only the player may ask for it. */
  eraseDamaged(): void {
    for (const [type, entry] of this.#entries) {
      if (entry.fault !== 'damaged') continue;
      entry.readable = true;
      this.write(type, entry.data);
    }
  }

  #flush(type: RecordType<object>, entry: Entry<object>): void {
    if (!this.#name || !entry.readable) return;
    if ([...this.#entries].some(([{ basis }, { fault }]) => basis === type && fault === 'refused')) {
      entry.fault ??= 'refused';
      return;
    }
    const text = toJson({ ...entry.data, version: VERSION });
    try {
      this.#store().setItem(this.#keyOf(type), text);
      Object.assign(entry, { text, old: false, basis: undefined, fault: undefined });
    } catch (error) {
      this.#fail(entry, 'refused', error);
    }
  }

  #keyOf({ kind }: RecordType<object>): string {
    return `clock-solitaire:${kind}:${this.#name}`;
  }

  /** Asks storage every time, since another tab may have written; but reads a text only once. */
  #entry<T extends object>(type: RecordType<T>): Entry<T> {
    const known = this.#entries.get(type) as Entry<T> | undefined;
    const entry: Entry<T> = { text: null, data: type.empty, readable: true };
    try {
      if (this.#name) entry.text = this.#store().getItem(this.#keyOf(type));
      if (entry.text === known?.text && (!known.basis || known.basis === this.read(type.basis!)))
        return known;
      if (entry.text !== null) {
        const data = Object(JSON.parse(entry.text)) as { version: unknown };
        checkVersion(data.version, 1);
        entry.old = data.version !== VERSION;
        if (entry.old && type.basis) entry.basis = this.read(type.basis);
        entry.data = type.read((entry.old && type.upgrade?.(data, entry.basis)) || data);
      }
    } catch (error) {
      entry.data = known?.data ?? type.empty;
      entry.readable = false;
      this.#fail(entry, entry.text === null ? 'refused' : 'damaged', error);
    }
    this.#entries.set(type, entry);
    return entry;
  }

  #fail(entry: Entry<object>, fault: StorageFault, error: unknown): void {
    entry.fault = fault;
    const cause = fault === 'damaged' ? 'has a record that cannot be read' : 'cannot use localStorage';
    this.#report?.(`persist="${this.#name}" ${cause}, so play goes on unsaved: ${(error as Error).message}`);
    this.#report = undefined;
  }
}

export function checkVersion(version: unknown, oldest: number): void {
  demand(!(Number(version) > VERSION), 'It comes from a newer version.');
  demand(range(oldest, VERSION).includes(version as number), 'It has no known version.');
}
