import type { Flip } from '../engine/play.js';
import type { CommonSettings } from '../settings/schema.js';
import type { Attempt } from './attempt.js';
import type { Emit, Outcome } from './events.js';
import { NEVER } from './scheduler.js';

/** The moves of an attempt, and their events. */
export class Game {
  readonly #emit: Emit;
  readonly #settings: () => CommonSettings;
  #secondsTold: number;

  constructor(
    readonly attempt: Attempt,
    emit: Emit,
    settings: () => CommonSettings,
  ) {
    this.#emit = emit;
    this.#settings = settings;
    this.#secondsTold = Math.floor(attempt.elapsed / 1000);
  }

  /** Milliseconds until the timer has something to tell. */
  get untilTick(): number {
    const { attempt } = this;
    if (!attempt.stopwatch.running) return NEVER;
    const nextTick = this.#settings().timer ? (this.#secondsTold + 1) * 1000 : NEVER;
    return Math.min(nextTick, attempt.deadline()) - attempt.stopwatch.read();
  }

  /** Turns the next card, of a game that has one. */
  turn(assisted: boolean, pick?: number): Flip {
    const { attempt } = this;
    const { progress } = attempt;
    // A review does not change how the result came about.
    if (!progress.outcome) {
      progress.assisted ||= assisted;
      progress.placed &&= this.#settings().mode === 'place';
    }
    if (attempt.status === 'choosing') attempt.pick(pick ?? attempt.choices[0]);
    if (attempt.atSwap) this.#emit('clock-swap', { pile: progress.swap! });
    const flip = attempt.advance();
    this.#emit('clock-flip', flip);
    this.#offerChoice();
    if (attempt.ending && !progress.outcome) this.#end(attempt.ending);
    return flip;
  }

  mistake(pile: number | null): void {
    const { attempt } = this;
    attempt.progress.mistakes++;
    this.#emit('clock-mistake', { pile, expected: attempt.next });
    if (attempt.remaining === 0) this.#end('timeout');
  }

  seek(index: number): void {
    this.attempt.progress.cursor = index;
    this.#emit('clock-seek', { index });
    this.#offerChoice();
  }

  checkDeadline(): void {
    const { attempt } = this;
    if (attempt.progress.outcome || attempt.remaining !== 0) return;
    // The alarm may ring late, but the game ended on time.
    attempt.stopwatch.stopAt(attempt.deadline());
    this.tick();
    this.#end('timeout');
  }

  tick(): void {
    const { elapsed, remaining } = this.attempt;
    const seconds = Math.floor(elapsed / 1000);
    if (seconds <= this.#secondsTold || !this.#settings().timer) return;
    this.#secondsTold = seconds;
    this.#emit('clock-tick', { elapsed, remaining });
  }

  #offerChoice(): void {
    if (this.attempt.status === 'choosing') this.#emit('clock-choose', { piles: this.attempt.choices });
  }

  #end(outcome: Outcome): void {
    const { attempt } = this;
    // Time may run out after an undo, and the game ends where it stands.
    attempt.discardLater();
    attempt.stopwatch.running = false;
    attempt.progress.outcome = outcome;
    const { revealed, elapsed } = attempt;
    const { seed, mistakes, limit, assisted, restarted } = attempt.progress;
    const { variant, mode } = this.#settings();
    this.#emit('clock-end', {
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
  }
}
