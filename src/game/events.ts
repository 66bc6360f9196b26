import type { Flip } from '../engine/play.js';
import type { Variant } from '../engine/variants.js';
import type { Mode } from '../settings/schema.js';
import type { Outcome } from '../storage/game-record.js';
import type { GameSnapshot } from './snapshot.js';
import type { Standing } from './standings.js';

export type { Outcome };

export interface DealDetail {
  seed: string | null;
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
  'clock-deal': DealDetail;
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
  'clock-change': GameSnapshot;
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
