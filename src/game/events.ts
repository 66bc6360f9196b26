// The plain data that a host is given.
import type { Flip } from '../engine/play.js';
import type { Variant } from '../engine/variants.js';
import type { Mode } from '../settings/schema.js';
import type { Outcome } from '../engine/progress.js';
import type { Standing } from './standings.js';

export type { Outcome };

export type Status = 'ready' | 'playing' | 'choosing' | Outcome;

export interface PileSnapshot {
  pile: number;
  faceDown: number;
  /** In the order laid. */
  faceUp: string[];
}

export interface GameSnapshot {
  /** Deals these cards again, without `winnable` or `daily`; null for a given deck. */
  seed: string | null;
  /** The date, if this is a day's own game. It is always given, and optional so that a host's own literals still compile. */
  day?: string | null;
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

export interface DealDetail {
  seed: string | null;
  /** As in the snapshot. */
  day?: string | null;
  variant: Variant;
  resumed: boolean;
}

export interface EndDetail {
  outcome: Outcome;
  /** Cards face up. */
  revealed: number;
  seed: string | null;
  variant: Variant;
  elapsed: number;
  mistakes: number;
  /** This and those below are always sent. They are optional so that a host's own literals still compile. */
  mode?: Mode;
  /** A countdown's milliseconds, or null. */
  limit?: number | null;
  /** Autoplay or `finish()` turned a card. */
  assisted?: boolean;
  restarted?: boolean;
  /** The date, if this was a day's own game. */
  day?: string | null;
}

export interface ShareDetail {
  text: string;
  url: string | null;
}

export interface ErrorDetail {
  code: 'invalid-value' | 'storage' | 'image' | 'record';
  attribute: string;
  value: string;
  message: string;
}

/** Each event's `detail`. */
export interface GameEvents {
  'clock-deal': Required<DealDetail>;
  'clock-flip': Flip;
  'clock-end': Required<EndDetail>;
  'clock-play': Record<string, never>;
  'clock-pause': Record<string, never>;
  'clock-resume': Record<string, never>;
  'clock-seek': { index: number };
  'clock-tick': { elapsed: number; remaining: number | null };
  /** `pile` is null for a pick that is no number; `expected` is null at Watch's choice. */
  'clock-mistake': { pile: number | null; expected: number | null };
  'clock-choose': { piles: number[] };
  'clock-swap': { pile: number };
  'clock-error': ErrorDetail;
  'clock-change': Required<GameSnapshot>;
  'clock-share': ShareDetail;
}

export interface Turn {
  /** From 1. */
  player: number;
  name: string;
  /** From 1. */
  round: number;
}

/** The `detail` of each event that a match has beside those of its games. */
export interface MatchEvents {
  'clock-turn': Turn;
  'clock-match-end': { standings: Standing[] };
}

type Events = GameEvents & MatchEvents;

/** An event that is given something to do `unlessCancelled` is cancelable. */
export type Emit = <Type extends keyof Events>(
  type: Type,
  detail: Events[Type],
  unlessCancelled?: () => void,
) => void;

/** Freezes plain data all the way down, so that one listener cannot change what the next one sees. */
export function freeze<T>(data: T): T {
  if (typeof data === 'object' && !Object.isFrozen(data))
    Object.values(Object.freeze(data) as object).forEach(freeze);
  return data;
}
