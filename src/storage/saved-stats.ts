import type { Records } from './records.js';
import { REMEMBERED, STATS, withResult, type Result, type StatsRecord } from './stats.js';

/** One table's access to the statistics under a name. */
export class SavedStats {
  readonly #records: Records;
  /** The results that another tab may yet write over. */
  #recent: Result[] = [];

  constructor(records: Records) {
    this.#records = records;
    // Read at once, so that damage is told before a game has been played in vain.
    records.read(STATS);
  }

  get record(): StatsRecord {
    return this.#records.read(STATS);
  }

  count(result: Result): void {
    this.#recent = [...this.#recent, result].slice(-REMEMBERED / 2);
    this.#add([result]);
  }

  /** localStorage has no locks: of two tabs that wrote at once, the one that lost adds its games again. */
  mend(): void {
    this.#add(this.#recent);
  }

  /** No other tab can still be writing over the results so far. */
  trust(): void {
    this.#recent = [];
  }

  replace(stats: StatsRecord): void {
    this.trust();
    this.#records.write(STATS, stats);
  }

  reset(): void {
    this.replace({ ...STATS.empty, counted: this.record.counted });
  }

  #add(results: Result[]): void {
    const before = this.record;
    let stats = before;
    for (const result of results) stats = withResult(stats, result);
    if (stats !== before) this.#records.write(STATS, stats);
  }
}
