import type { Flip } from '../engine/play.js';
import type { CommonSettings } from '../settings/schema.js';
import type { Attempt } from './attempt.js';
import type { Emit, Outcome } from './events.js';
import { freeze } from './freeze.js';
import { NEVER } from './scheduler.js';
import type { GameSnapshot } from './snapshot.js';

export interface GameHost {
  readonly settings: CommonSettings;
  emit: Emit;
  now(): number;
  ended(byAutoplay: boolean): void;
}

/** An attempt in time: its moves and their events, autoplay, the pause and the timer. */
export class Game {
  paused = false;
  /** The pile of the card in hand should be pointed out. */
  hint = false;
  readonly #host: GameHost;
  #flipDue = NEVER;
  #hintDue = NEVER;
  #secondsTold: number;

  constructor(
    readonly attempt: Attempt,
    host: GameHost,
  ) {
    this.#host = host;
    this.#secondsTold = Math.floor(attempt.elapsed / 1000);
  }

  get autoplaying(): boolean {
    return this.#flipDue < NEVER;
  }

  get snapshot(): GameSnapshot {
    const { status, flips, next, piles, elapsed, remaining, progress } = this.attempt;
    const { seed, seen, mistakes } = progress;
    const { autoplaying, paused } = this;
    const { variant } = this.#host.settings;
    return freeze({
      seed,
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

  /** A flip that was asked for. Autoplay then waits a whole beat. */
  flip(pick?: number): Flip | null {
    if (this.autoplaying) this.#scheduleFlip();
    return this.#turn(pick);
  }

  place(pile: number): Flip | null {
    const { attempt } = this;
    if (attempt.status === 'choosing' ? attempt.choices.includes(pile) : pile === attempt.next) {
      return this.flip(pile);
    }
    if (attempt.progress.outcome) return null;
    attempt.progress.mistakes++;
    this.hint = this.#host.settings.hint !== false;
    this.#host.emit('clock-mistake', { pile: Number.isFinite(pile) ? pile : null, expected: attempt.next });
    if (attempt.remaining === 0) this.#end('timeout');
    return null;
  }

  play(): void {
    if (this.autoplaying || this.attempt.over) return;
    this.resume();
    this.#scheduleFlip();
    this.#host.emit('clock-play', {});
  }

  /** Does nothing where nothing runs, unless the host is `waiting` to deal again. */
  pause(waiting = false): void {
    if (!waiting && !this.autoplaying && !this.attempt.stopwatch.running) return;
    this.paused = true;
    this.#flipDue = this.#hintDue = NEVER;
    this.attempt.stopwatch.running = false;
    this.#host.emit('clock-pause', {});
  }

  /** Lets time run again, without a flip. */
  resume(): void {
    const { progress, stopwatch } = this.attempt;
    if (this.paused) this.#host.emit('clock-resume', {});
    this.paused = false;
    stopwatch.running = progress.seen > 0 && !progress.outcome;
    this.#waitToHint();
  }

  finish(): void {
    this.#flipDue = NEVER;
    while (!this.attempt.over) this.#turnForPlayer();
  }

  seek(target: number): void {
    const { progress } = this.attempt;
    const index = Math.max(0, Math.min(Math.trunc(target), progress.seen));
    if (Number.isNaN(index)) return;
    if (this.autoplaying) this.pause();
    if (index === progress.cursor) return;
    progress.cursor = index;
    this.#waitToHint();
    this.#host.emit('clock-seek', { index });
    this.#offerChoice();
  }

  /** Takes up a change of speed at once, however slow the old one was. */
  changePace(): void {
    if (this.autoplaying) this.#scheduleFlip();
  }

  checkDeadline(): void {
    const { attempt } = this;
    if (attempt.progress.outcome || attempt.remaining !== 0) return;
    // The alarm may ring late, but the game ended on time.
    attempt.stopwatch.stopAt(attempt.deadline());
    this.#tick();
    this.#end('timeout');
  }

  /** When `wake` next has something to do. */
  get due(): number {
    const { attempt } = this;
    const { timer, mode } = this.#host.settings;
    if (!attempt.stopwatch.running) return this.#flipDue;
    const nextTick = timer ? (this.#secondsTold + 1) * 1000 : NEVER;
    const untilTimer = Math.min(nextTick, attempt.deadline()) - attempt.stopwatch.read();
    return Math.min(this.#flipDue, mode === 'place' ? this.#hintDue : NEVER, this.#host.now() + untilTimer);
  }

  wake(): void {
    const now = this.#host.now();
    if (this.attempt.stopwatch.running) this.#tick();
    if (now >= this.#hintDue) {
      this.hint = true;
      this.#hintDue = NEVER;
    }
    if (now < this.#flipDue) return;
    this.#scheduleFlip(now - this.#flipDue);
    this.#turnForPlayer();
  }

  #tick(): void {
    const { elapsed, remaining } = this.attempt;
    const seconds = Math.floor(elapsed / 1000);
    if (seconds <= this.#secondsTold || !this.#host.settings.timer) return;
    this.#secondsTold = seconds;
    this.#host.emit('clock-tick', { elapsed, remaining });
  }

  /** A late flip shortens the next wait, to keep the pace; but by half at most, so there is no burst. */
  #scheduleFlip(late = 0): void {
    const beat = 1000 / this.#host.settings.speed;
    this.#flipDue = this.#host.now() + beat - Math.min(late, beat / 2);
  }

  #waitToHint(): void {
    this.hint = false;
    this.#hintDue = this.#host.now() + (this.#host.settings.hint || NEVER) * 1000;
  }

  #turnForPlayer(): void {
    const { progress } = this.attempt;
    // A review does not change how the result came about.
    if (!progress.outcome) progress.assisted = true;
    this.#turn();
  }

  #turn(pick?: number): Flip | null {
    const { attempt } = this;
    const host = this.#host;
    if (attempt.over) return null;
    // Told first, so that the flip's events are those of a game that runs.
    if (this.paused) this.resume();
    if (!attempt.progress.outcome && host.settings.mode !== 'place') attempt.progress.placed = false;
    if (attempt.status === 'choosing') attempt.pick(pick ?? attempt.choices[0]);
    if (attempt.atSwap) host.emit('clock-swap', { pile: attempt.progress.swap! });
    const flip = attempt.advance();
    this.resume();
    host.emit('clock-flip', flip);
    this.#offerChoice();
    if (attempt.ending && !attempt.progress.outcome) this.#end(attempt.ending);
    // A review also runs out of cards.
    if (attempt.over) this.#flipDue = NEVER;
    return flip;
  }

  #offerChoice(): void {
    if (this.attempt.status === 'choosing') this.#host.emit('clock-choose', { piles: this.attempt.choices });
  }

  #end(outcome: Outcome): void {
    const { attempt, autoplaying } = this;
    const host = this.#host;
    // Time may run out after an undo, and the game ends where it stands.
    attempt.discardLater();
    attempt.stopwatch.running = false;
    attempt.progress.outcome = outcome;
    this.#flipDue = NEVER;
    const { revealed, elapsed } = attempt;
    const { seed, mistakes, limit, assisted, restarted } = attempt.progress;
    const { variant, mode } = host.settings;
    host.emit('clock-end', {
      outcome,
      revealed,
      seed,
      variant,
      elapsed,
      mistakes,
      mode,
      limit,
      assisted,
      restarted,
    });
    host.ended(autoplaying);
  }
}
