import type { Flip } from '../engine/play.js';
import type { Variant } from '../engine/variants.js';
import type { PileSnapshot, Status } from './attempt.js';

export interface GameSnapshot {
  /** Deals these cards again, without `winnable` or `daily`; null for a given deck. */
  seed: string | null;
  variant: Variant;
  status: Status;
  autoplaying: boolean;
  paused: boolean;
  /** Up to the cursor. */
  flips: Flip[];
  /** The furthest flip reached. */
  seen: number;
  /** The pile to turn from. */
  next: number | null;
  piles: PileSnapshot[];
  /** Milliseconds. */
  elapsed: number;
  /** Milliseconds of a countdown, or null. */
  remaining: number | null;
  mistakes: number;
}
