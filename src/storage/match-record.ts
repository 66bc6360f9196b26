// A match as it is stored: docs/storage.md gives the format.
import { DECK_SIZE } from '../engine/cards.js';
import { childSeed } from '../engine/derived-seeds.js';
import { range } from '../engine/numbers.js';
import { demand, fingerprint, isCount, isFingerprint, isOutcome, isSeed, readFields } from './fields.js';
import { freshProgress, readProgress, type Outcome, type Progress } from './game-record.js';
import { progressType, type Dealt } from './saved-progress.js';

export interface TurnResult {
  outcome: Outcome;
  revealed: number;
}

/** A match, whole. */
export interface MatchProgress extends Dealt {
  seed: string;
  /** In the order played. */
  results: TurnResult[];
  /** The turn on the table. Once it has ended it is the last of `results` too. */
  game: Progress;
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

function readResult(data: unknown): TurnResult {
  const result = readFields<TurnResult>(data, { outcome: isOutcome, revealed: isCount });
  const { outcome, revealed } = result;
  demand(outcome === 'won' ? revealed === DECK_SIZE : revealed < DECK_SIZE, 'A result is impossible.');
  return result;
}

function readMatch(data: unknown): MatchProgress {
  const match = readFields<MatchProgress>(data, {
    dealtBy: isFingerprint,
    serial: isCount,
    seed: isSeed,
    results: Array.isArray,
    game: Boolean,
  });
  const [results, game] = [match.results.map(readResult), readProgress(match.game)];
  demand(!game.outcome || results.length, 'Its last turn has no result.');
  return { ...match, results, game };
}

/** The game that ended with `result`. Watch's pick was not stored, so each is tried. */
function endedGame(dealt: Progress, { outcome, revealed }: TurnResult): Progress {
  for (const swap of [null, ...range(1, 12)]) {
    const seen = revealed + (swap ? 1 : 0);
    try {
      return readProgress({ ...dealt, swap, seen, cursor: seen, outcome });
    } catch {
      // Not this pick.
    }
  }
  // The result still counts, though the cards that led to it cannot be shown.
  return { ...dealt, outcome: 'timeout' };
}

const distanceOf = ({ results, game }: MatchProgress): number =>
  results.length * 100 + (game.outcome ? 0 : 1 + game.seen);

export const MATCHES = progressType<MatchProgress>({
  kind: 'match',
  bytes: 64_000,
  read: readMatch,
  // Version 1 held one match, with the attributes that began it in full, and no game.
  upgrade({ dealtBy: terms, seed, results }: { dealtBy: string; seed: string; results: TurnResult[] }) {
    const { players, rounds, watch } = JSON.parse(terms) as {
      players: number;
      rounds: number;
      watch: boolean;
    };
    const dealtBy = fingerprint(terms);
    const turn = (index: number): Progress => dealTurn(dealtBy, seed, index, players, watch);
    const played = results.length;
    const game = played < players * rounds ? turn(played) : endedGame(turn(played - 1), results[played - 1]);
    return { dealtBy, serial: 0, seed, results, game };
  },
  resumes: () => true,
  isFinal: () => false,
  isAhead: (match, other) => distanceOf(match) > distanceOf(other),
});
