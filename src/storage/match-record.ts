// A match as it is stored: docs/storage-format.md gives the format.
import { DECK_SIZE } from '../engine/cards.js';
import { dealTurn, turnIndexOf, type MatchProgress, type TurnResult } from '../engine/match-progress.js';
import { range } from '../engine/numbers.js';
import { revealedOf, type Progress } from '../engine/progress.js';
import { isLongerThan } from '../engine/seed.js';
import {
  demand,
  isCount,
  isFingerprint,
  isFlag,
  isOutcome,
  isSeed,
  isText,
  listOf,
  readFields,
} from './fields.js';
import { endedGame, readProgress } from './game-record.js';

const MAX_PLAYERS = 8;
/** A typed name's code points: room for 20 of the longest emoji. Browsers may count letters differently, but not these. */
export const MAX_NAME_POINTS = 200;

function readResult(data: unknown): TurnResult {
  const result = readFields<TurnResult>(data, { outcome: isOutcome, revealed: isCount });
  const { outcome, revealed } = result;
  demand(outcome === 'won' ? revealed === DECK_SIZE : revealed < DECK_SIZE, 'A result is impossible.');
  return result;
}

/** Throws unless `data` is a match that could have been played. */
export function readMatch(data: unknown): MatchProgress {
  const fields = readFields<MatchProgress>(data, {
    dealtBy: isFingerprint,
    seed: isSeed,
    names: (names) => listOf(isName)(names) && (names as string[]).length <= MAX_PLAYERS,
    results: Array.isArray,
    game: Boolean,
    over: isFlag,
    trusted: isCount,
  });
  const match = { ...fields, results: fields.results.map(readResult), game: readProgress(fields.game) };
  demand(!match.game.outcome || match.results.length, 'Its last turn has no result.');
  // The record does not say how many play, so each number is tried.
  const isPossible = range(2, MAX_PLAYERS).some((players) => isPlayedBy(players, match));
  demand(isPossible, 'A result is not one that its deal can give.');
  return match;
}

const isName = (name: unknown): boolean => isText(name) && !isLongerThan(name as string, MAX_NAME_POINTS);

function isPlayedBy(players: number, match: MatchProgress): boolean {
  const { dealtBy, seed, results, game, trusted } = match;
  const turn = (index: number): Progress => dealTurn(dealtBy, seed, index, players, game.watch);
  const isPossible = ({ outcome, revealed }: TurnResult, index: number): unknown => {
    const isOnTable = index === turnIndexOf(match);
    return isOnTable
      ? game.outcome === outcome && revealedOf(game) === revealed
      : endedGame(turn(index), outcome, revealed);
  };
  return (
    turn(turnIndexOf(match)).seed === game.seed &&
    results.every((result, index) => index < trusted || isPossible(result, index))
  );
}
