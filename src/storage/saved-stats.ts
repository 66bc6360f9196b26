import { SETTLING_TIME, type Clock, type Records } from './records.js';
import { erased, merged, REMEMBERED, STATS, withResult, type Result, type StatsRecord } from './stats.js';

/** Gives the same object if the record has had this change already. */
type Change = (stats: StatsRecord) => StatsRecord;

/** One table's access to the statistics under a name. */
export class SavedStats {
  readonly #records: Records;
  readonly #clock: Clock;
  #recent: { change: Change; at: number }[] = [];

  constructor(records: Records, clock: Clock) {
    this.#records = records;
    this.#clock = clock;
    // Read at once, so that damage is told before a game has been played in vain.
    records.read(STATS);
  }

  get record(): StatsRecord {
    return this.#records.read(STATS);
  }

  count(result: Result): void {
    const { erasedAt } = this.record;
    this.#make((stats) => (stats.erasedAt > erasedAt ? stats : withResult(stats, result)));
  }

  merge(other: StatsRecord): void {
    this.#make((stats) => merged(stats, other));
  }

  erase(time: number): void {
    const { erasedAt } = erased(this.record, time);
    this.#make((stats) => (stats.erasedAt < erasedAt ? erased(stats, erasedAt) : stats));
  }

  replace(stats: StatsRecord): void {
    this.#recent = [];
    this.#records.write(STATS, stats);
  }

  /** localStorage has no locks: of two tabs that wrote at once, the one that lost makes its latest changes again. */
  mend(): void {
    this.#forgetSettled();
    this.#apply(this.#recent.map(({ change }) => change));
  }

  #make(change: Change): void {
    this.#forgetSettled();
    this.#recent.push({ change, at: this.#clock.now() });
    this.#apply([change]);
  }

  /** No more than the record remembers, or adding them again would count them twice. */
  #forgetSettled(): void {
    this.#recent = this.#recent
      .filter(({ at }) => this.#clock.now() - at < SETTLING_TIME)
      .slice(-REMEMBERED / 2);
  }

  #apply(changes: Change[]): void {
    const before = this.record;
    let stats = before;
    for (const change of changes) stats = change(stats);
    if (stats !== before) this.#records.write(STATS, stats);
  }
}
