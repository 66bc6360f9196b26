import { dayNumber, DAY } from '../engine/calendar.js';
import { bytesOf, exceeds, readFields, toJson } from './fields.js';
import { SETTLING_TIME, type Clock, type Records, type RecordType } from './records.js';

/** How many games, or matches, a name holds. */
const KEPT = 8;

/** What a stored game and a stored match share. */
export interface Dealt {
  /** The fingerprint of the attributes that dealt it. */
  dealtBy: string;
  /** Rises with each new deal or restart under those attributes. */
  serial: number;
  day?: string | null;
  setAside?: boolean;
}

interface Rules<P> {
  kind: 'game' | 'match';
  /** What the record may take. The oldest give way. */
  bytes: number;
  read(data: unknown): P;
  /** Throws if a record from outside is impossible in a way that takes long to see. */
  check?(progress: P): void;
  /** Rewrites what version 1 held, for `read` to check. */
  fromVersion1(data: never): unknown;
  /** One name for the same cards. */
  dealOf(progress: P): string;
  /** Whether a later visit takes it up. */
  resumes(progress: P): boolean;
  /** Whether nothing may replace it. */
  isFinal(progress: P): boolean;
  isBegun(progress: P): boolean;
  isUnderWay(progress: P): boolean;
  /** Of two tables at one attempt: whether the first has gone further. */
  isAhead(progress: P, other: P): boolean;
  /** Its place in the one order by which merging chooses within a slot: the first figure that differs decides. */
  rankOf(progress: P): (number | string)[];
  /** Without any Undo. */
  atFurthest(progress: P): P;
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
    upgrade: (data) => (data.version === 1 ? { latest: [rules.fromVersion1(data as never)] } : data),
  },
});

/** Another deal beside the day's own. */
export const isPractice = ({ day, setAside }: Dealt): boolean => Boolean(day && setAside);

/** A name holds one game for each set of attributes, and a practice deal beside a day's. */
export const sharesSlot = (one: Dealt, other: Dealt): boolean =>
  one.dealtBy === other.dealtBy && isPractice(one) === isPractice(other);

/** All but the clock, which changes with no move. */
const movesOf = (progress: object): string => toJson(progress).replace(/"(elapsed|limit)":\w+/g, '');

/**
 * One table's access to the games under a name. The one rule: a move is always stored, unless another table has
 * stored a further one of the same game.
 */
export class SavedGames<P extends Dealt> {
  readonly #records: Records;
  readonly #type: ProgressType<P>;
  readonly #clock: Clock;
  /** What was stored in this table's slot when it last read or wrote there. */
  #lastSeen?: string;
  /** The other deal that it last wrote over. */
  #replaced?: string;
  /** What this table has stored or taken up, so that it writes only what has been played since. */
  #moves = '';
  #elapsed = 0;
  #playedAt = -Infinity;

  constructor(records: Records, type: ProgressType<P>, clock: Clock) {
    this.#records = records;
    this.#type = type;
    this.#clock = clock;
  }

  /** The last played first. */
  get all(): P[] {
    return this.#records.read(this.#type.record).latest;
  }

  /** What is stored in the slot of `progress`. */
  find(progress: Dealt): P | undefined {
    return this.all.find((stored) => sharesSlot(stored, progress));
  }

  /** A practice deal that was left under way, or else `fresh`. */
  lastPlayed(fresh: P): P {
    const latest = this.all.find(({ dealtBy }) => dealtBy === fresh.dealtBy);
    return latest && isPractice(latest) && this.#type.isUnderWay(latest) ? latest : fresh;
  }

  /** The table has taken up `progress`, which is a move only if the player or the host `asked` for it. */
  follow(progress: P, elapsed: number, asked: boolean): void {
    this.#lastSeen = toJson(this.find(progress));
    this.#moves = asked ? '' : movesOf(progress);
    this.#elapsed = elapsed;
  }

  /** The serial for what takes the place of the stored game. */
  nextSerial(progress: P): number {
    return (this.find(progress)?.serial ?? 0) + 1;
  }

  /** What another table has stored in that slot since this one last looked. */
  news(progress: P): P | undefined {
    const stored = this.find(progress);
    return toJson(stored) === this.#lastSeen ? undefined : stored;
  }

  /** The same deal, if another table has taken it further: to a later attempt, or by more cards. */
  further(progress: P): P | undefined {
    const stored = this.news(progress);
    if (!stored || !this.isSameDeal(stored, progress)) return undefined;
    const { isFinal, isAhead } = this.#type;
    const lead = progress.serial - stored.serial;
    return !isFinal(stored) && (lead ? lead > 0 : isAhead(progress, stored)) ? undefined : stored;
  }

  isSameDeal(one: P, other: P): boolean {
    return this.#type.dealOf(one) === this.#type.dealOf(other);
  }

  /** Stores a move. Time alone is stored only once it has `stopped`, and never over another table's news. */
  keep(progress: P, elapsed: number, stopped: boolean): void {
    const moves = movesOf(progress);
    const moved = moves !== this.#moves;
    if (!moved && (!stopped || elapsed === this.#elapsed)) return;
    if (moved) this.#playedAt = this.#clock.now();
    if (moved || toJson(this.find(progress)) === this.#lastSeen) this.#write(progress);
    this.#moves = moves;
    this.#elapsed = elapsed;
  }

  /** localStorage has no locks: a tab that wrote at the same time may have put back what this one replaced. */
  mend(progress: P): void {
    const stored = this.find(progress);
    const text = toJson(stored);
    if (text === this.#lastSeen || this.#clock.now() - this.#playedAt >= SETTLING_TIME) return;
    if (!stored || text === this.#replaced || this.isSameDeal(stored, progress)) this.#write(progress);
  }

  /** Stores a game from elsewhere, and returns it, if it outranks both the stored one and that on the `table`. */
  merge(progress: P, table?: P): P | undefined {
    const { rankOf, atFurthest } = this.#type;
    const holds = (own?: P): unknown =>
      own && sharesSlot(own, progress) && !exceeds(rankOf(progress), rankOf(own));
    if (holds(this.find(progress)) || holds(table)) return undefined;
    const taken = atFurthest(progress);
    this.put(taken, table);
    return taken;
  }

  /**
   * What replaces the game on the `table` once those have been `taken`, if anything does. Where a move has been made
   * it is of the same slot. Elsewhere the stored games alone decide, so that the order of merges cannot.
   */
  shownAfter(taken: P[], table: P, fresh: P): P | undefined {
    const isUnderWay = (slot: P): boolean => this.#type.isUnderWay(this.find(slot) ?? fresh);
    const practice = { ...fresh, setAside: true };
    const free = this.#playedAt < 0 && taken.some(({ dealtBy }) => dealtBy === fresh.dealtBy);
    const slot = !free ? table : isUnderWay(practice) && !isUnderWay(fresh) ? practice : fresh;
    const shown = this.find(slot) ?? { ...slot, serial: 1 };
    const changes =
      taken.includes(shown) || !sharesSlot(slot, table) || (isUnderWay(slot) && !this.#type.isBegun(table));
    return changes ? shown : undefined;
  }

  /** Writes over its slot, as the last played. Of those worth least, the oldest gives way, but never the `table`'s. */
  put(progress: P, table = progress): void {
    const { record, bytes } = this.#type;
    const latest = [progress, ...this.all.filter((other) => !sharesSlot(other, progress))];
    while (latest.length > KEPT || (latest.length > 1 && bytesOf(latest) > bytes)) {
      const worths = latest.map((each) => (sharesSlot(each, table) ? 3 : this.#worthOf(each)));
      latest.splice(worths.lastIndexOf(Math.min(...worths)), 1);
    }
    this.#records.write(record, { latest });
  }

  /** Most for what a run of days may hang on: today's result, and a game left since yesterday, in any time zone. */
  #worthOf(progress: P): number {
    const { isUnderWay, isFinal } = this.#type;
    const daysOld = Math.abs(this.#clock.today().getTime() / DAY - dayNumber(progress.day!));
    if (isUnderWay(progress)) return daysOld < 2.5 ? 2 : 1;
    return isFinal(progress) && daysOld < 1.5 ? 2 : 0;
  }

  #write(progress: P): void {
    const stored = this.find(progress);
    if (this.further(progress) || (stored && this.#type.isFinal(stored))) return;
    if (stored && !this.isSameDeal(stored, progress)) this.#replaced = toJson(stored);
    this.put(progress);
    this.#lastSeen = toJson(this.find(progress));
  }
}
