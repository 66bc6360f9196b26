import type { Store } from '../storage/records.js';
import type { Emit } from './events.js';

/** All that a game takes from outside itself. */
export interface World {
  /** Milliseconds on a monotonic clock. */
  now(): number;
  today(): Date;
  /** Calls `wake` after a delay, unless the returned function is called first. */
  after(milliseconds: number, wake: () => void): () => void;
  /** May throw, as in a sandboxed frame. */
  storage(): Store;
}

/** What a series is given by the element that shows it. */
export interface Surroundings {
  world: World;
  emit: Emit;
  /** Called when `wake` has something to do. */
  alarm(): void;
}
