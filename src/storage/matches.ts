// How matches are stored: docs/storage-format.md gives the format.
import { formatOf } from './copies.js';
import { fingerprint, readFields, wordsIn, wordsLike } from './fields.js';
import { type Progress } from '../engine/progress.js';
import { endedGame, packProgress, STEPS, stepsOf, unpackProgress } from './game-record.js';
import { dealTurn, turnIndexOf, type MatchProgress, type TurnResult } from '../engine/match-progress.js';
import { readMatch } from './match-record.js';
import { readOldGame } from './old-games.js';
import type { SavedRecord } from './format.js';

const OUTCOMES = { w: 'won', l: 'lost', t: 'timeout' } as Record<string, string>;

const distanceOf = (match: MatchProgress): number => turnIndexOf(match) * STEPS + stepsOf(match.game);

function unpack(data: unknown): MatchProgress {
  const { results, game } = readFields<{ results: string; game: unknown }>(data, {
    results: wordsLike(/^[wlt]\d\d?$/),
    game: Boolean,
  });
  return readMatch({
    ...(data as object),
    results: wordsIn(results).map((word) => ({
      outcome: OUTCOMES[word[0]],
      revealed: Number(word.slice(1)),
    })),
    game: unpackProgress(game),
  });
}

/** Version 2 had no names, and version 3 did not at first say whether a match was over. */
function readOld(data: unknown, trusted = 0): MatchProgress {
  const match = Object(data) as MatchProgress;
  return readMatch({ names: [], over: false, ...(match as object), trusted, game: readOldGame(match.game) });
}

/** Version 1 held one match, with the attributes that began it in full, and no game. */
function fromVersion1(record: SavedRecord): object {
  const { dealtBy: terms, seed, results } = record as SavedRecord & MatchProgress;
  const { players, rounds, watch } = JSON.parse(terms) as { players: number; rounds: number; watch: boolean };
  const dealtBy = fingerprint(terms);
  const turn = (index: number): Progress => dealTurn(dealtBy, seed, index, players, watch);
  if (results.length < players * rounds) return { dealtBy, seed, results, game: turn(results.length) };
  const last = turn(results.length - 1);
  const { outcome, revealed } = results.at(-1)!;
  // The result still counts where the cards that led to it cannot be shown.
  const game = endedGame(last, outcome, revealed) ?? { ...last, outcome: 'timeout' };
  return { dealtBy, seed, results, game, over: true };
}

export const MATCHES = formatOf<MatchProgress>({
  kind: 'match',
  // `save()` adds the match on the table.
  room: 40_000,
  pack: ({ results, game, ...match }) => ({
    ...match,
    results: results.map(({ outcome, revealed }) => outcome[0] + revealed).join(' '),
    game: packProgress(game),
  }),
  unpack,
  readOld: (data) => readOld(data),
  readOldStore(record) {
    const stored = (record.version === 1 ? [fromVersion1(record)] : record.latest) as {
      results: TurnResult[];
    }[];
    return stored.map((match) => readOld(match, record.version < 3 ? match.results.length : 0));
  },
  dealOf: ({ dealtBy, seed }) => fingerprint(`${dealtBy} ${seed}`),
  distanceOf,
  attemptAt: () => 0,
  gameOf: ({ game }) => game,
  isUnderWay: (match) => distanceOf(match) > 0 && !match.over,
  lasts: () => true,
  atFurthest: (match) => match,
  withGame: (match, fields) => ({ ...match, game: { ...match.game, ...fields } }),
});
