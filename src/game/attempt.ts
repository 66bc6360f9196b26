import { KINGS } from '../engine/cards.js';
import type { Flip, Playthrough } from '../engine/play.js';
import { range } from '../engine/numbers.js';
import { MISTAKE_COST, playOut, revealedOf, type Outcome, type Progress } from '../storage/game-record.js';
import { freeze } from './freeze.js';
import { Stopwatch } from './stopwatch.js';

export type Status = 'ready' | 'playing' | 'choosing' | Outcome;

export interface PileSnapshot {
  pile: number;
  faceDown: number;
  /** In the order laid. */
  faceUp: string[];
}

/** The piles that still have a card face down. */
export const openPiles = (piles: PileSnapshot[]): number[] =>
  piles.filter(({ faceDown }) => faceDown).map(({ pile }) => pile);

/** One go at a deal: its list of flips, a cursor into that list, and a stopwatch. */
export class Attempt {
  readonly stopwatch: Stopwatch;
  /** Its own copy, which play changes. The stopwatch has the time. */
  readonly progress: Progress;
  #line: Playthrough;

  constructor(progress: Progress, now: () => number) {
    this.progress = { ...progress };
    this.#line = freeze(playOut(progress));
    this.stopwatch = new Stopwatch(now, progress.elapsed);
  }

  /** A copy of the progress as it stands, with the time. */
  get record(): Progress {
    return { ...this.progress, elapsed: Math.min(this.elapsed, this.progress.limit ?? Infinity) };
  }

  get flips(): Flip[] {
    return this.#line.flips.slice(0, this.progress.cursor);
  }

  /** The cursor is at the ending, not reviewing an earlier flip. */
  get over(): boolean {
    return this.progress.outcome !== null && this.progress.cursor === this.progress.seen;
  }

  /** The next flip is the one that follows Watch's swap. */
  get atSwap(): boolean {
    const { flips } = this.#line;
    return this.progress.cursor < flips.length && flips[this.progress.cursor - 1]?.kings === 4;
  }

  get status(): Status {
    const { outcome, cursor } = this.progress;
    if (this.over) return outcome!;
    if (this.atSwap && !outcome) return 'choosing';
    return cursor ? 'playing' : 'ready';
  }

  get next(): number | null {
    return this.over || this.status === 'choosing' ? null : this.#line.flips[this.progress.cursor].from;
  }

  /** How the game ends at the cursor, if that is its last flip. */
  get ending(): Outcome | null {
    return this.progress.cursor === this.#line.flips.length ? this.#line.outcome : null;
  }

  get piles(): PileSnapshot[] {
    return this.pilesAt(this.progress.cursor);
  }

  pilesAt(cursor: number): PileSnapshot[] {
    const piles = range(1, KINGS).map((pile): PileSnapshot => ({ pile, faceDown: 4, faceUp: [] }));
    const kings = piles[KINGS - 1].faceUp;
    for (const { card, from, to } of this.#line.flips.slice(0, cursor)) {
      // At Watch's swap the fourth King goes face down in place of the card turned.
      if (kings.length === 4) kings.pop();
      else piles[from - 1].faceDown--;
      piles[to - 1].faceUp.push(card);
    }
    return piles;
  }

  /** The piles that Watch's choice offers. */
  get choices(): number[] {
    return openPiles(this.piles);
  }

  /** Cards face up at the furthest flip reached. */
  get revealed(): number {
    return revealedOf(this.progress);
  }

  get elapsed(): number {
    return Math.floor(this.stopwatch.read());
  }

  /** The elapsed time at which a countdown of `limit` runs out. */
  deadline(limit = this.progress.limit): number {
    return (limit ?? Infinity) - this.progress.mistakes * MISTAKE_COST;
  }

  get remaining(): number | null {
    return this.progress.limit === null ? null : Math.max(0, this.deadline() - this.elapsed);
  }

  /** Takes a new limit, unless that has already passed or the result is fixed. */
  changeLimit(limit: number | null): void {
    if (!this.progress.outcome && this.deadline(limit) > this.elapsed) this.progress.limit = limit;
  }

  /** Makes Watch's pick. A different one than before discards the later flips. */
  pick(pile: number): void {
    if (pile === this.progress.swap) return;
    this.progress.swap = pile;
    this.progress.seen = this.progress.cursor;
    this.#line = freeze(playOut(this.progress));
  }

  /** Forgets the flips after the cursor, and a pick among them. */
  discardLater(): void {
    this.progress.seen = this.progress.cursor;
    if (!this.flips.slice(0, -1).some(({ kings }) => kings === 4)) this.progress.swap = null;
  }

  advance(): Flip {
    const flip = this.#line.flips[this.progress.cursor++];
    this.progress.seen = Math.max(this.progress.seen, this.progress.cursor);
    return flip;
  }
}
