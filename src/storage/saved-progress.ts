import { bytesOf, readFields, toJson } from './fields.js';
import type { Records, RecordType } from './records.js';

/** How many games, or matches, a name holds. */
const KEPT = 8;
/** The last time zone is twelve hours behind UTC. */
const LAST_ZONE = 12 * 3_600_000;

/** What a stored game and a stored match share. */
export interface Dealt {
  /** The fingerprint of the attributes that dealt it. A name holds one for each. */
  dealtBy: string;
  /** Rises with each new deal or restart under those attributes. */
  serial: number;
  day?: string | null;
}

interface Rules<P> {
  kind: 'game' | 'match';
  /** What the record may take. The oldest give way. */
  bytes: number;
  read(data: unknown): P;
  upgrade(data: never): unknown;
  /** Whether a later visit takes it up. */
  resumes(progress: P): boolean;
  /** Whether nothing may replace it. */
  isFinal(progress: P): boolean;
  /** Of two with one serial: whether the first has gone further. */
  isAhead(progress: P, other: P): boolean;
}

export interface ProgressType<P> extends Rules<P> {
  record: RecordType<{ latest: P[] }>;
}

export const progressType = <P>(rules: Rules<P>): ProgressType<P> => ({
  ...rules,
  record: {
    kind: rules.kind,
    empty: { latest: [] },
    read: (data) => ({
      latest: readFields<{ latest: P[] }>(data, { latest: Array.isArray }).latest.map((each) =>
        rules.read(each),
      ),
    }),
    upgrade: (data) => ({ latest: [rules.upgrade(data)] }),
  },
});

/**
 * One table's access to the games under a name. The one rule: a table may write over what it last saw, and
 * over anything else only by play that has gone further.
 */
export class SavedProgress<P extends Dealt> {
  readonly #records: Records;
  readonly #type: ProgressType<P>;
  readonly #today: () => Date;
  /** What was stored for this table's attributes when it last read or wrote there. */
  #lastSeen?: string;

  constructor(records: Records, type: ProgressType<P>, today: () => Date) {
    this.#records = records;
    this.#type = type;
    this.#today = today;
  }

  find(dealtBy: string): P | undefined {
    return this.#records.read(this.#type.record).latest.find((stored) => stored.dealtBy === dealtBy);
  }

  /** Notes what is stored now, as a table takes up `progress`. */
  follow({ dealtBy }: P): void {
    this.#lastSeen = toJson(this.find(dealtBy));
  }

  /** The serial for what takes the place of the stored game, and of any that is `replaced` on the table. */
  nextSerial(dealtBy: string, replaced = 0): number {
    return Math.max(this.find(dealtBy)?.serial ?? 0, replaced) + 1;
  }

  /** What another table has stored, unless `progress` may replace it. */
  newerThan(progress: P): P | undefined {
    const stored = this.find(progress.dealtBy);
    if (!stored || this.#isLastSeen(stored)) return undefined;
    const { isFinal, isAhead } = this.#type;
    const lead = progress.serial - stored.serial;
    return !isFinal(stored) && (lead ? lead > 0 : isAhead(progress, stored)) ? undefined : stored;
  }

  /** Stores a move. */
  keep(progress: P): void {
    if (!this.newerThan(progress)) this.#write(progress);
  }

  /** Stores the time that has passed, which is no reason to replace anything from another table. */
  keepTime(progress: P): void {
    if (this.#isLastSeen(this.find(progress.dealtBy))) this.#write(progress);
  }

  /** localStorage has no locks: of two tabs that wrote at once, the one that lost writes again. */
  mend(progress: P): void {
    if (!this.#isLastSeen(this.find(progress.dealtBy))) this.keep(progress);
  }

  #isLastSeen(stored: P | undefined): boolean {
    return toJson(stored) === this.#lastSeen;
  }

  #write(progress: P): void {
    const { record, bytes, isFinal } = this.#type;
    const stored = this.find(progress.dealtBy);
    if (stored && isFinal(stored)) return;
    const earliestDay = new Date(this.#today().getTime() - LAST_ZONE).toISOString().slice(0, 10);
    const isTodays = ({ day }: P): number => Number((day ?? '') >= earliestDay);
    const others = this.#records.read(record).latest.filter((other) => other !== stored);
    const latest = [progress, ...others.sort((a, b) => isTodays(b) - isTodays(a))].slice(0, KEPT);
    while (latest.length > 1 && bytesOf(latest) > bytes) latest.pop();
    this.#records.write(record, { latest });
    this.#lastSeen = toJson(progress);
  }
}
