// A match as it is stored: docs/storage-format.md gives the format.
import { DECK_SIZE } from '../engine/cards.js';
import { childSeed } from '../engine/derived-seeds.js';
import { range } from '../engine/numbers.js';
import { isLongerThan } from '../engine/seed.js';
import {
  demand,
  exceeds,
  fingerprint,
  isCount,
  isFingerprint,
  isOutcome,
  isSeed,
  isText,
  readFields,
  withDefault,
} from './fields.js';
import {
  distanceOf,
  endedGame,
  freshProgress,
  readProgress,
  revealedOf,
  type Outcome,
  type Progress,
} from './game-record.js';
import { progressType, type Dealt } from './saved-games.js';

const MAX_PLAYERS = 8;
/** A typed name's code points: room for 20 of the longest emoji. Browsers may count letters differently, but not these. */
export const MAX_NAME_POINTS = 200;

export interface TurnResult {
  outcome: Outcome;
  revealed: number;
}

/** A match, whole. */
export interface MatchProgress extends Dealt {
  seed: string;
  /** What the players typed, in the order of play. An empty one stands for none. */
  names: string[];
  /** In the order played. */
  results: TurnResult[];
  /** The turn on the table. Once it has ended it is the last of `results` too. */
  game: Progress;
  /** Every turn has been played. Earlier releases do not say. */
  over?: boolean;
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
  const match = readFields<MatchProgress>(withDefault(data, 'names', []), {
    dealtBy: isFingerprint,
    serial: isCount,
    seed: isSeed,
    names: (names) =>
      Array.isArray(names) &&
      names.length <= MAX_PLAYERS &&
      names.every((name) => isText(name) && !isLongerThan(name, MAX_NAME_POINTS)),
    results: Array.isArray,
    game: Boolean,
    over: (over) => !over || over === true,
  });
  const [results, game] = [match.results.map(readResult), readProgress(match.game)];
  demand(!game.outcome || results.length, 'Its last turn has no result.');
  return { ...match, results, game };
}

/** The record does not say how many play, so each number is tried. */
function checkResults(match: MatchProgress): void {
  const { dealtBy, seed, results, game } = match;
  const last = results.at(-1);
  const isPlayedBy = (players: number): boolean => {
    const turn = (index: number): Progress => dealTurn(dealtBy, seed, index, players, game.watch);
    return (
      turn(turnIndexOf(match)).seed === game.seed &&
      results.every(({ outcome, revealed }, index) => endedGame(turn(index), outcome, revealed))
    );
  };
  // Version 1 did not keep the last game, which may then stand unplayed beside its result.
  const agrees =
    !game.outcome || !game.seen || (game.outcome === last!.outcome && revealedOf(game) === last!.revealed);
  demand(agrees && range(2, MAX_PLAYERS).some(isPlayedBy), 'A result is not one that its deal can give.');
}

const stageOf = ({ results, game }: MatchProgress): number[] => [
  results.length,
  game.outcome ? -1 : game.seen,
];

const isBegun = ({ results, game }: MatchProgress): boolean => results.length > 0 || game.seen > 0;

export const MATCHES = progressType<MatchProgress>({
  kind: 'match',
  bytes: 64_000,
  read: readMatch,
  check: checkResults,
  // Version 1 held one match, with the attributes that began it in full, and no game.
  fromVersion1({ dealtBy: terms, seed, results }: { dealtBy: string; seed: string; results: TurnResult[] }) {
    const { players, rounds, watch } = JSON.parse(terms) as {
      players: number;
      rounds: number;
      watch: boolean;
    };
    const dealtBy = fingerprint(terms);
    const turn = (index: number): Progress => dealTurn(dealtBy, seed, index, players, watch);
    const played = results.length;
    const match = { dealtBy, serial: 0, seed, results };
    if (played < players * rounds) return { ...match, game: turn(played) };
    const last = turn(played - 1);
    const { outcome, revealed } = results[played - 1];
    // The result still counts where the cards that led to it cannot be shown.
    return { ...match, game: endedGame(last, outcome, revealed) ?? { ...last, outcome: 'timeout' } };
  },
  dealOf: ({ seed }) => seed,
  resumes: () => true,
  isFinal: () => false,
  isBegun,
  isUnderWay: (match) => isBegun(match) && !match.over,
  isAhead: (match, other) => exceeds(stageOf(match), stageOf(other)),
  rankOf: (match) => [
    Number(isBegun(match)),
    match.serial,
    ...stageOf(match),
    `${match.names}`,
    ...distanceOf(match.game),
  ],
  atFurthest: (match) => match,
});
