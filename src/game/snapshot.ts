import type { Flip } from '../engine/play.js';
import type { Variant } from '../engine/variants.js';
import type { Attempt, PileSnapshot, Status } from './attempt.js';
import { freeze } from './freeze.js';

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

export function snapshotOf(
  attempt: Attempt,
  variant: Variant,
  autoplaying: boolean,
  paused: boolean,
): GameSnapshot {
  const { status, flips, next, piles, elapsed, remaining, progress } = attempt;
  const { seed, seen, mistakes } = progress;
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
