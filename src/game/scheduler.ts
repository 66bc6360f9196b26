import { Stopwatch } from './stopwatch.js';
import type { World } from './world.js';

/** The due time of something that is not going to happen. */
export const NEVER = Infinity;

/** Time that passes only while the game is before the player, with one alarm. */
export class Scheduler {
  readonly #world: World;
  readonly #wake: () => void;
  readonly #clock: Stopwatch;
  #due = NEVER;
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
    this.wakeAt(this.#due);
  }

  /** Moves the alarm. `NEVER` leaves no timer running. */
  wakeAt(due: number): void {
    this.#due = due;
    this.#cancel?.();
    this.#cancel =
      this.present && due < NEVER
        ? this.#world.after(Math.max(0, Math.ceil(due - this.now())), this.#wake)
        : undefined;
  }
}
