import { SETTLING_TIME, type Clock, type Records } from './records.js';
import { erased, merged, REMEMBERED, STATS, withResult, type Result, type StatsRecord } from './stats.js';

/** One table's access to the statistics under a name. */
export class SavedStats {
  readonly #records: Records;
  readonly #clock: Clock;
  #recent: { result: Result; at: number }[] = [];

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
    this.#forgetSettled();
    this.#recent.push({ result, at: this.#clock.now() });
    this.#add([result]);
  }

  /** localStorage has no locks: of two tabs that wrote at once, the one that lost adds its latest games again. */
  mend(): void {
    this.#forgetSettled();
    this.#add(this.#recent.map(({ result }) => result));
  }

  replace(stats: StatsRecord): void {
    this.#recent = [];
    this.#records.write(STATS, stats);
  }

  merge(stats: StatsRecord): void {
    const both = merged(this.record, stats);
    if (both !== this.record) this.#records.write(STATS, both);
  }

  erase(time: number): void {
    this.replace(erased(this.record, time));
  }

  /** No more than the record remembers, or adding them again would count them twice. */
  #forgetSettled(): void {
    this.#recent = this.#recent
      .filter(({ at }) => this.#clock.now() - at < SETTLING_TIME)
      .slice(-REMEMBERED / 2);
  }

  #add(results: Result[]): void {
    const before = this.record;
    let stats = before;
    for (const result of results) stats = withResult(stats, result);
    if (stats !== before) this.#records.write(STATS, stats);
  }
}
