// `save()`, `merge()` and `restore()`.
import type { CommonSettings } from '../settings/schema.js';
import { readBackup, writeBackup, type Backup } from '../storage/backup.js';
import type { Dealt } from '../storage/copies.js';
import { blankErasedGames } from '../storage/erasure.js';
import { demand } from '../storage/fields.js';
import type { SavedRecord } from '../storage/format.js';
import { restored } from '../storage/history.js';
import { STATS } from '../storage/stats.js';
import type { Dealer } from './dealer.js';
import { openingOf } from './opening.js';
import type { Session } from './session.js';

interface Table<S extends CommonSettings, P extends Dealt> {
  readonly dealer: Dealer<S, P>;
  readonly session: Session;
  readonly current: P;
}

/** Carries a table's progress out, and back in. */
export class Backups<S extends CommonSettings, P extends Dealt> {
  readonly #table: Table<S, P>;

  constructor(table: Table<S, P>) {
    this.#table = table;
  }

  /** Its table is what a later visit would find. */
  save(): SavedRecord {
    const { dealer, current } = this.#table;
    const { saved, format, records } = dealer;
    const stored = saved.played
      ? (saved.dayResult(current) ?? saved.ahead(current))
      : openingOf(dealer.page, saved.copies);
    return writeBackup(format, {
      table: stored?.progress ?? current,
      copies: saved.withTable(current),
      history: format.kind === 'game' ? records.read(STATS) : undefined,
    });
  }

  merge(given: unknown): boolean {
    const backup = this.#read(given);
    if (!backup) return false;
    const { dealer } = this.#table;
    const { records, format } = dealer;
    dealer.keep(true);
    if (backup.history) records.add(STATS, backup.history);
    records.add(format, backup.copies);
    if (backup.history) blankErasedGames(records);
    dealer.sync();
    dealer.catchUp(format.atFurthest);
    return true;
  }

  restore(given: unknown): boolean {
    const backup = this.#read(given);
    if (!backup) return false;
    const { dealer } = this.#table;
    const { records } = dealer;
    dealer.keep(true);
    if (backup.history) records.replace(STATS, restored(backup.history, records.read(STATS)));
    dealer.goBackTo(backup);
    if (backup.history) blankErasedGames(records);
    dealer.saved.look();
    return true;
  }

  /** A bad record is told of, and changes nothing. */
  #read(given: unknown): Backup<P> | undefined {
    const { dealer, session } = this.#table;
    const { fresh, fits } = dealer.page;
    try {
      const backup = readBackup(dealer.format, given);
      demand(
        backup.table.dealtBy !== fresh.dealtBy || fits(backup.table),
        'It is not the deal that it names.',
      );
      return backup;
    } catch (error) {
      const message = `The record is not accepted. ${(error as Error).message}`;
      session.emit('clock-error', { code: 'record', attribute: '', value: '', message });
      return undefined;
    }
  }
}
