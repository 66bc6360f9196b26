import type { Clock, Store } from '../storage/records.js';
import type { Emit } from './events.js';

/** All that a game takes from outside itself. */
export interface World extends Clock {
  /** Calls `wake` after a delay, unless the returned function is called first. */
  after(milliseconds: number, wake: () => void): () => void;
  /** May throw, as in a sandboxed frame. */
  storage(): Store;
  /** False in a closed dialog, or a hidden tab panel. */
  isShown(): boolean;
}

/** What a series is given by its runner. */
export interface Surroundings {
  world: World;
  emit: Emit;
  /** Called when a timer is due. */
  alarm(): void;
}
