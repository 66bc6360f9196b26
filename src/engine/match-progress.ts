// A match as it stands: its results so far, and the turn on the table.
import { childSeed } from './derived-seeds.js';
import { freshProgress, type Outcome, type Progress } from './progress.js';

export interface TurnResult {
  outcome: Outcome;
  revealed: number;
}

/** A match, whole. */
export interface MatchProgress {
  /** The fingerprint of the attributes that began it. */
  dealtBy: string;
  seed: string;
  /** What the players typed, in the order of play. An empty one stands for none. */
  names: string[];
  /** In the order played. */
  results: TurnResult[];
  /** The turn on the table. Once it has ended it is the last of `results` too. */
  game: Progress;
  /** Every turn has been played. */
  over: boolean;
  /** How many of its results were stored by version 1 or 2, and are taken on trust. */
  trusted: number;
}

/** The untouched game of a match's turn, counted from 0. Its seed is frozen: docs/seeds.md specifies it. */
export function dealTurn(
  dealtBy: string,
  seed: string,
  index: number,
  players: number,
  watch: boolean,
): Progress {
  const label = `r${Math.floor(index / players) + 1}p${(index % players) + 1}`;
  return freshProgress({ dealtBy, watch, seed: childSeed(seed, label) });
}

/** Which turn is on the table, from 0. */
export const turnIndexOf = ({ results, game }: MatchProgress): number =>
  results.length - (game.outcome ? 1 : 0);
