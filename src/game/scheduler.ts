import { Stopwatch } from './stopwatch.js';
import type { World } from './world.js';

/** The due time of something that is not going to happen. */
export const NEVER = Infinity;

/** Every timer there is. Those that are due together ring in this order. */
const TIMERS = ['tick', 'hint', 'flip', 'next', 'hold', 'verdict', 'digit', 'notice', 'midnight'] as const;
type Timer = (typeof TIMERS)[number];
type Ring = (late: number) => void;

/** A table's timers, behind one alarm. Their time passes only while the game is before the player. */
export class Scheduler {
  readonly #world: World;
  readonly #wake: () => void;
  readonly #clock: Stopwatch;
  readonly #timers = new Map<Timer, { due: number; ring?: Ring }>();
  #cancel?: () => void;

  constructor(world: World, wake: () => void) {
    this.#world = world;
    this.#wake = wake;
    this.#clock = new Stopwatch(() => world.now());
  }

  readonly now = (): number => this.#clock.read();

  get present(): boolean {
    return this.#clock.running;
  }

  set present(present: boolean) {
    this.#clock.running = present;
    this.setAlarm();
  }

  has(timer: Timer): boolean {
    return this.#timers.has(timer);
  }

  until(timer: Timer): number {
    return (this.#timers.get(timer)?.due ?? NEVER) - this.now();
  }

  /** Sets a timer, or with `NEVER` clears it. One with nothing to `ring` only wakes the table. */
  set(timer: Timer, delay: number, ring?: Ring): void {
    if (delay < NEVER) this.#timers.set(timer, { due: this.now() + delay, ring });
    else this.#timers.delete(timer);
  }

  /** As `set`, but a timer that is running keeps its time. */
  keep(timer: Timer, delay: number, ring: Ring): void {
    if (delay === NEVER || !this.has(timer)) this.set(timer, delay, ring);
  }

  /** With no names, all of them. */
  clear(...timers: Timer[]): void {
    for (const timer of timers.length ? timers : TIMERS) this.#timers.delete(timer);
  }

  ringDue(): void {
    for (const name of TIMERS) {
      const timer = this.#timers.get(name);
      const late = -this.until(name);
      if (late < 0) continue;
      this.#timers.delete(name);
      timer!.ring?.(late);
    }
  }

  /** With no timer set, this leaves nothing running. */
  setAlarm(): void {
    const due = Math.min(...[...this.#timers.values()].map(({ due }) => due));
    this.#cancel?.();
    this.#cancel =
      this.present && due < NEVER
        ? this.#world.after(Math.max(0, Math.ceil(due - this.now())), this.#wake)
        : undefined;
  }
}
