import type { Store } from '../storage/records.js';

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
