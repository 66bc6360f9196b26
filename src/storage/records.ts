import { demand, toJson } from './fields.js';

export const VERSION = 2;

export type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** Why nothing is being saved: a record cannot be read, or the browser will not store it. */
export type StorageFault = 'damaged' | 'refused';

export interface RecordType<T extends object> {
  kind: 'game' | 'stats' | 'match' | 'choices';
  empty: T;
  /** Throws unless `data` is such a record. */
  read(data: unknown): T;
  /** Rewrites version 1's data in today's form, for `read` to check. */
  upgrade?(data: never): unknown;
}

interface Entry<T> {
  /** What storage held when last asked. */
  text: string | null;
  /** That, with any changes that could not be stored. */
  data: T;
  readable: boolean;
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
    entry.data = data;
    if (!this.#name || !entry.readable) return;
    const text = toJson({ ...data, version: VERSION });
    try {
      this.#store().setItem(this.#keyOf(type), text);
      entry.text = text;
      entry.fault = undefined;
    } catch (error) {
      this.#fail(entry, 'refused', error);
    }
  }

  /** Replaces each record that cannot be read with what this visit holds. Only the player may ask for it. */
  eraseDamaged(): void {
    for (const [type, entry] of this.#entries) {
      if (entry.fault !== 'damaged') continue;
      entry.readable = true;
      this.write(type, entry.data);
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
      if (entry.text === known?.text) return known;
      if (entry.text !== null) entry.data = decode(type, entry.text);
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
  demand(version === VERSION || version === oldest, 'It has no known version.');
}

function decode<T extends object>(type: RecordType<T>, text: string): T {
  const data = Object(JSON.parse(text)) as { version?: unknown };
  checkVersion(data.version, 1);
  return type.read(data.version === 1 ? type.upgrade?.(data as never) : data);
}
