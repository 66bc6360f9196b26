import { toJson } from '../storage/fields.js';
import { Records } from '../storage/records.js';
import { SavedProgress, type Dealt, type ProgressType } from '../storage/saved-progress.js';
import { SavedStats, SETTLING_TIME } from '../storage/saved-stats.js';
import { STATS } from '../storage/stats.js';
import type { Surroundings, World } from './world.js';

/** All but the clock, which changes with no move. */
const movesOf = (progress: object): string => toJson(progress).replace(/"(elapsed|limit)":\w+/g, '');

/** Stores a table under one name when it has been played, and at no other time. */
export class Autosave<P extends Dealt> {
  readonly records: Records;
  readonly saved: SavedProgress<P>;
  readonly stats?: SavedStats;
  readonly #world: World;
  #moves = '';
  #elapsed = 0;
  #playedAt = -Infinity;

  constructor(name: string | false, type: ProgressType<P>, { world, emit }: Surroundings) {
    this.#world = world;
    this.records = new Records(name, world.storage, (message) =>
      emit('clock-error', { code: 'storage', attribute: 'persist', value: `${name}`, message }),
    );
    this.saved = new SavedProgress(this.records, type, world.today);
    if (type.kind === 'match') return;
    this.stats = new SavedStats(this.records, world.now);
    // Read at once, so that damage is told before a game has been played in vain.
    this.records.read(STATS);
  }

  /** Another tab may still be writing over the latest move. */
  get settling(): boolean {
    return this.#world.now() - this.#playedAt < SETTLING_TIME;
  }

  /** The table has taken up `progress`, which is a move only if the player or the host `asked` for it. */
  follow(progress: P, elapsed: number, asked: boolean): void {
    this.saved.follow(progress);
    this.#moves = asked ? '' : movesOf(progress);
    this.#elapsed = elapsed;
  }

  /** Time alone is stored only once it has `stopped`, so that an open window never writes by itself. */
  keep(progress: P, elapsed: number, stopped: boolean): void {
    const moves = movesOf(progress);
    if (moves !== this.#moves) {
      this.saved.keep(progress);
      this.#playedAt = this.#world.now();
    } else if (stopped && elapsed !== this.#elapsed) this.saved.keepTime(progress);
    else return;
    this.#moves = moves;
    this.#elapsed = elapsed;
  }
}
