import type { Clock, Store } from '../storage/records.js';
import type { Emit } from './events.js';
import type { ViewState } from './view-state.js';

/** All that lies outside a game: an element on its page, or a test. */
export interface World extends Clock {
  /** Calls `wake` after a delay, unless the returned function is called first. */
  after(milliseconds: number, wake: () => void): () => void;
  /** May throw, as in a sandboxed frame. */
  storage(): Store;
  isConnected(): boolean;
  /** While scripts below the tag have yet to run, a promise of when they have. */
  parsing(): Promise<void> | undefined;
  /** False in a closed dialog, or a hidden tab panel. */
  isShown(): boolean;
  /** Returns false if the event was cancelled. */
  send(type: string, detail: unknown, cancelable: boolean): boolean;
  warn(message: string): void;
  /** All that `offers` says, as one text. */
  describe(view: ViewState): string;
  /** There is another view state to draw. Its events have not left yet. */
  changed(view: ViewState): void;
}

/** What a runner gives to its model. */
export interface Services {
  readonly world: World;
  readonly emit: Emit;
  /** A timer is due. */
  ring(): void;
}
