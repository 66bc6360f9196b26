import { toJson } from './fields.js';
import { KINDS, NewerVersion, VERSION, versioned, type Format } from './format.js';

/** How long after a write another tab may still write over it. */
const SETTLING_TIME = 3000;

export interface Clock {
  /** Milliseconds on a monotonic clock. */
  now(): number;
  today(): Date;
}

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Why nothing is being saved, the gravest first: a record cannot be read, or the browser will not store it. */
const FAULTS = ['newer', 'damaged', 'refused'] as const;
export type StorageFault = (typeof FAULTS)[number];

interface Entry<T> {
  /** What storage held when last asked; and if that is of an old version, the games beside it. */
  text?: string | null;
  games?: string | null;
  /** What this table last wrote. */
  written?: string;
  facts: T;
  /** What this table has added lately, and when it last did. */
  recent: T;
  addedAt: number;
  /** Storage has yet to get these facts in today's version. */
  due?: boolean;
  readable?: boolean;
  fault?: StorageFault;
}

/**
 * The records under one `persist` name; without a name, in memory. It never throws, never writes over what it
 * cannot read, and holds for this visit whatever it could not store.
 */
export class Records {
  readonly #entries = new Map<Format<unknown>, Entry<unknown>>();
  readonly #name: string | false;
  readonly #world: Clock & { storage(): Store };
  #report?: (message: string) => void;
  #isForgotten = false;

  constructor(name: string | false, world: Clock & { storage(): Store }, report: (message: string) => void) {
    this.#name = name;
    this.#world = world;
    this.#report = report;
  }

  get fault(): StorageFault | null {
    const faults = [...this.#entries.values()].map(({ fault }) => fault);
    return FAULTS.find((fault) => faults.includes(fault)) ?? null;
  }

  /** A record has been removed from storage. These write nothing from then on, so that none of it comes back. */
  get isForgotten(): boolean {
    return this.#isForgotten;
  }

  read<T>(format: Format<T>): T {
    return this.#entry(format).facts;
  }

  /** A move, another device's record and an erasure are all stored in this one way. */
  add<T>(format: Format<T>, facts: T): void {
    const entry = this.#entry(format);
    entry.recent = this.fault || this.#isSettling(entry) ? format.union(entry.recent, facts) : facts;
    entry.addedAt = this.#world.now();
    this.#store(entry, format.union(entry.facts, facts));
  }

  replace<T>(format: Format<T>, facts: T): void {
    this.#store(Object.assign(this.#entry(format), { recent: format.empty }), facts);
  }

  /** localStorage has no locks: of two tabs that wrote at once, the one that lost adds its facts again. */
  mend(): void {
    for (const [format, entry] of this.#entries)
      if (this.#isSettling(entry)) this.#store(entry, format.union(this.read(format), entry.recent));
  }

  /** Replaces each record that cannot be read with what this visit holds. Only the player may ask for it. */
  eraseDamaged(): void {
    for (const entry of this.#entries.values())
      if (entry.fault === 'damaged') this.#store(Object.assign(entry, { readable: true }), entry.facts);
  }

  /** Removes every record of the name, whatever it holds. */
  forget(): void {
    this.#isForgotten = true;
    if (this.#name) for (const kind of KINDS) this.#remove(kind);
  }

  /** Another tab has removed a key, or with null all of them. A write from here that crossed with that is taken back. */
  hearOfRemoval(key: string | null): void {
    for (const [{ kind }, entry] of this.#entries) {
      if (!entry.text || (key !== null && key !== this.#keyOf(kind))) continue;
      this.#isForgotten = true;
      if (entry.written === this.#get(kind)) this.#remove(kind);
    }
  }

  /** Storage has lost what these hold, while the table could not hear of it. */
  abandon(): void {
    this.#isForgotten = true;
  }

  #isSettling({ addedAt }: Entry<unknown>): boolean {
    return this.#world.now() - addedAt < SETTLING_TIME;
  }

  #entry<T>(format: Format<T>): Entry<T> {
    const { empty } = format;
    if (!this.#entries.has(format))
      this.#entries.set(format, { facts: empty, recent: empty, addedAt: -Infinity });
    const entry = this.#entries.get(format) as Entry<T>;
    if (this.#name) this.#refresh(format, entry);
    return entry;
  }

  /** Asks storage every time, since another tab may have written; but parses a text only once. */
  #refresh<T>(format: Format<T>, entry: Entry<T>): void {
    try {
      const text = this.#get(format.kind);
      const hasSameGames = entry.games === undefined || entry.games === this.#get('game');
      if (text === entry.text && hasSameGames) return;
      if (entry.text && text === null) this.#isForgotten = true;
      this.#parse(format, entry, text);
    } catch (error) {
      Object.assign(entry, { text: undefined, readable: false });
      this.#fail(entry, 'refused', error);
    }
  }

  #parse<T>(format: Format<T>, entry: Entry<T>, text: string | null): void {
    try {
      const record = text === null ? undefined : versioned(JSON.parse(text), 1);
      const isOld = record !== undefined && record.version < VERSION;
      const games = isOld ? this.#get('game') : undefined;
      const stored = record ? format.read(record, games ?? null) : format.empty;
      const unsaved = Boolean(this.fault) && entry.addedAt > -Infinity;
      const facts = unsaved ? format.union(stored, entry.recent) : stored;
      Object.assign(entry, { text, games, facts, due: isOld || unsaved, readable: true, fault: undefined });
    } catch (error) {
      Object.assign(entry, { text, games: undefined, readable: false });
      this.#fail(entry, error instanceof NewerVersion ? 'newer' : 'damaged', error);
    }
  }

  /** Writes all that is due, in the order first read, and stops at a refusal: so no result is stored without its score. */
  #store<T>(changed: Entry<T>, facts: T): void {
    Object.assign(changed, { facts, due: true });
    if (!this.#name) return;
    for (const [format, entry] of this.#entries) {
      if (entry !== changed && entry.due) this.#refresh(format, entry);
      if (this.#isForgotten || (entry.due && entry.readable && !this.#write(format, entry))) return;
    }
  }

  /** Returns whether storage took it. */
  #write<T>(format: Format<T>, entry: Entry<T>): boolean {
    const text = toJson({ version: VERSION, ...format.write(entry.facts) });
    try {
      if (text !== entry.text)
        this.#world.storage().setItem(this.#keyOf(format.kind), (entry.written = text));
    } catch (error) {
      this.#fail(entry, 'refused', error);
      return false;
    }
    Object.assign(entry, { text, games: undefined, due: false, fault: undefined });
    return true;
  }

  #get(kind: string): string | null {
    return this.#world.storage().getItem(this.#keyOf(kind));
  }

  #remove(kind: string): void {
    try {
      this.#world.storage().removeItem(this.#keyOf(kind));
    } catch {
      // Storage that is blocked holds nothing.
    }
  }

  #keyOf(kind: string): string {
    return `clock-solitaire:${kind}:${this.#name}`;
  }

  #fail(entry: Entry<unknown>, fault: StorageFault, error: unknown): void {
    entry.fault = fault;
    const cause = fault === 'refused' ? 'cannot use localStorage' : 'has a record that cannot be read';
    this.#report?.(`persist="${this.#name}" ${cause}, so play goes on unsaved: ${(error as Error).message}`);
    this.#report = undefined;
  }
}
