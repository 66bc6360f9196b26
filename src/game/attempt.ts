import { KINGS } from '../engine/cards.js';
import { range } from '../engine/numbers.js';
import type { Flip, Playthrough } from '../engine/play.js';
import type { CommonSettings } from '../settings/schema.js';
import {
  isDayGame,
  MISTAKE_COST,
  playOut,
  revealedOf,
  type Outcome,
  type Progress,
} from '../engine/progress.js';
import { freeze, type Emit, type GameSnapshot, type PileSnapshot, type Status } from './events.js';
import { NEVER } from './scheduler.js';
import { Stopwatch } from './stopwatch.js';

/** The piles that still have a card face down. */
export const openPiles = (piles: PileSnapshot[]): number[] =>
  piles.filter(({ faceDown }) => faceDown).map(({ pile }) => pile);

/** One go at a deal: its list of flips, a cursor into that list, and a stopwatch. Each move tells of itself. */
export class Attempt {
  readonly stopwatch: Stopwatch;
  readonly #progress: Progress;
  readonly #emit: Emit;
  readonly #settings: () => CommonSettings;
  #line: Playthrough;
  #secondsTold: number;

  constructor(progress: Progress, now: () => number, emit: Emit, settings: () => CommonSettings) {
    this.#progress = { ...progress };
    this.#line = freeze(playOut(progress));
    this.stopwatch = new Stopwatch(now, progress.elapsed);
    this.#emit = emit;
    this.#settings = settings;
    this.#secondsTold = Math.floor(this.elapsed / 1000);
  }

  /** All but the time, which the stopwatch has. */
  get progress(): Readonly<Progress> {
    return this.#progress;
  }

  /** A copy of the progress as it stands, with the time. */
  get record(): Progress {
    return { ...this.#progress, elapsed: Math.min(this.elapsed, this.#progress.limit ?? Infinity) };
  }

  /** The date, if this is a day's own game. */
  get day(): string | null {
    return isDayGame(this.#progress) ? this.#progress.day : null;
  }

  get flips(): Flip[] {
    return this.#line.flips.slice(0, this.#progress.cursor);
  }

  /** The cursor is at the ending, not reviewing an earlier flip. */
  get over(): boolean {
    const { outcome, cursor, seen } = this.#progress;
    return outcome !== null && cursor === seen;
  }

  get status(): Status {
    const { outcome, cursor } = this.#progress;
    if (this.over) return outcome!;
    if (this.#atSwap && !outcome) return 'choosing';
    return cursor ? 'playing' : 'ready';
  }

  get next(): number | null {
    return this.over || this.status === 'choosing' ? null : this.#line.flips[this.#progress.cursor].from;
  }

  /** The piles that Watch's choice offers. */
  get choices(): number[] {
    return openPiles(this.pilesAt(this.#progress.cursor));
  }

  /** Cards face up at the furthest flip reached. */
  get revealed(): number {
    return revealedOf(this.#progress);
  }

  get elapsed(): number {
    return Math.floor(this.stopwatch.read());
  }

  get remaining(): number | null {
    return this.#progress.limit === null ? null : Math.max(0, this.#deadline() - this.elapsed);
  }

  /** Milliseconds until the timer has something to tell. */
  get untilTick(): number {
    if (!this.stopwatch.running) return NEVER;
    const nextTick = this.#settings().timer ? (this.#secondsTold + 1) * 1000 : NEVER;
    return Math.min(nextTick, this.#deadline()) - this.stopwatch.read();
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

  snapshot(autoplaying: boolean, paused: boolean): Required<GameSnapshot> {
    const { day, status, flips, next, elapsed, remaining } = this;
    const { seed, seen, mistakes, cursor } = this.#progress;
    const { variant } = this.#settings();
    const piles = this.pilesAt(cursor);
    return freeze({
      seed,
      day,
      variant,
      status,
      autoplaying,
      paused,
      flips,
      seen,
      next,
      piles,
      elapsed,
      remaining,
      mistakes,
    });
  }

  /** Takes a new limit, unless that has already passed or the result is fixed. */
  changeLimit(limit: number | null): void {
    if (!this.#progress.outcome && this.#deadline(limit) > this.elapsed) this.#progress.limit = limit;
  }

  /** Turns the next card, of a game that has one. A day's game is late if its day was before `today`. */
  turn(assisted: boolean, today?: string, pick?: number): Flip {
    const progress = this.#progress;
    if (progress.day && !progress.seen && !progress.restarted) progress.late = progress.day < today!;
    // A review does not change how the result came about.
    if (!progress.outcome) {
      progress.assisted ||= assisted;
      progress.placed &&= this.#settings().mode === 'place';
    }
    if (this.status === 'choosing') this.#pick(pick ?? this.choices[0]);
    if (this.#atSwap) this.#emit('clock-swap', { pile: progress.swap! });
    const { flips, outcome } = this.#line;
    const flip = flips[progress.cursor++];
    progress.seen = Math.max(progress.seen, progress.cursor);
    this.#emit('clock-flip', flip);
    this.#offerChoice();
    if (progress.cursor === flips.length && !progress.outcome) this.#end(outcome);
    return flip;
  }

  mistake(pile: number | null): void {
    this.#progress.mistakes++;
    this.#emit('clock-mistake', { pile, expected: this.next });
    if (this.remaining === 0) this.#end('timeout');
  }

  seek(index: number): void {
    this.#progress.cursor = index;
    this.#emit('clock-seek', { index });
    this.#offerChoice();
  }

  checkDeadline(): void {
    if (this.remaining !== 0) return;
    // The alarm may ring late, but the game ended on time.
    this.stopwatch.stopAt(this.#deadline());
    this.tick();
    this.#end('timeout');
  }

  tick(): void {
    const { elapsed, remaining } = this;
    const seconds = Math.floor(elapsed / 1000);
    if (seconds <= this.#secondsTold || !this.#settings().timer) return;
    this.#secondsTold = seconds;
    this.#emit('clock-tick', { elapsed, remaining });
  }

  /** The next flip is the one that follows Watch's swap. */
  get #atSwap(): boolean {
    const { flips } = this.#line;
    const { cursor } = this.#progress;
    return cursor < flips.length && flips[cursor - 1]?.kings === 4;
  }

  /** The elapsed time at which a countdown of `limit` runs out. */
  #deadline(limit = this.#progress.limit): number {
    return (limit ?? Infinity) - this.#progress.mistakes * MISTAKE_COST;
  }

  /** Makes Watch's pick. A different one than before discards the later flips. */
  #pick(pile: number): void {
    const progress = this.#progress;
    if (pile === progress.swap) return;
    progress.swap = pile;
    progress.seen = progress.cursor;
    this.#line = freeze(playOut(progress));
  }

  #offerChoice(): void {
    if (this.status === 'choosing') this.#emit('clock-choose', { piles: this.choices });
  }

  #end(outcome: Outcome): void {
    const progress = this.#progress;
    // Time may run out after an undo. The game ends where it stands, and forgets the later flips and a pick among them.
    progress.seen = progress.cursor;
    if (!this.flips.slice(0, -1).some(({ kings }) => kings === 4)) progress.swap = null;
    progress.outcome = outcome;
    this.stopwatch.running = false;
    const { revealed, elapsed, day } = this;
    const { seed, mistakes, limit, assisted, restarted } = progress;
    const { variant, mode } = this.#settings();
    this.#emit('clock-end', {
      outcome,
      revealed,
      seed,
      day,
      variant,
      elapsed,
      mistakes,
      mode,
      limit,
      assisted,
      restarted,
    });
  }
}
