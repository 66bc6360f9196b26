// A game as it is stored: docs/storage.md gives the format.
import { play, type Playthrough } from '../engine/play.js';
import { deal } from '../engine/shuffle.js';
import {
  demand,
  fingerprint,
  isCount,
  isFingerprint,
  isFlag,
  isOutcome,
  isSeed,
  isText,
  orNull,
  readFields,
} from './fields.js';
import { progressType, type Dealt } from './saved-progress.js';

export type Outcome = 'won' | 'lost' | 'timeout';

/** What is fixed when the cards are dealt. */
export interface Deal extends Dealt {
  /** Under `daily`, the date. */
  day: string | null;
  /** It came from `newGame()` or a loop. */
  setAside: boolean;
  seed: string | null;
  deck: string | null;
  watch: boolean;
  /** The name by which version 1's statistics knew it. */
  countedAs: string | null;
}

/** One attempt at a deal, whole. */
export interface Progress extends Deal {
  /** A countdown's milliseconds. */
  limit: number | null;
  cursor: number;
  seen: number;
  /** The pile picked at Watch's choice. */
  swap: number | null;
  elapsed: number;
  mistakes: number;
  outcome: Outcome | null;
  restarted: boolean;
  /** Autoplay or `finish()` turned a card. */
  assisted: boolean;
  /** Every card so far was turned in place mode. */
  placed: boolean;
}

export const freshProgress = (dealt: Pick<Deal, 'dealtBy' | 'watch'> & Partial<Deal>): Progress => ({
  serial: 0,
  day: null,
  setAside: false,
  seed: null,
  deck: null,
  countedAs: null,
  ...dealt,
  limit: null,
  cursor: 0,
  seen: 0,
  swap: null,
  elapsed: 0,
  mistakes: 0,
  outcome: null,
  restarted: false,
  assisted: false,
  placed: true,
});

export const cardsOf = ({ deck, seed }: Deal): string[] => deck?.split(' ') ?? deal(seed!);

/** One name for the same cards under the same rules, wherever and however often they are dealt. */
export const dealIdOf = ({ seed, deck, watch }: Deal): string =>
  fingerprint(`${deck ?? seed}${watch ? ' watch' : ''}`);

/** Every flip of the attempt. Until Watch's pick is made, the default one stands in. */
export const playOut = (progress: Progress): Playthrough =>
  play(cardsOf(progress), { variant: progress.watch ? 'watch' : 'clock', swap: progress.swap ?? undefined });

/** Throws unless `data` is a game that could have been played. */
export function readProgress(data: unknown): Progress {
  const progress = readFields<Progress>(data, {
    dealtBy: isFingerprint,
    serial: isCount,
    day: orNull((day) => isText(day) && /^\d{4}-\d\d-\d\d$/.test(day as string)),
    setAside: isFlag,
    seed: orNull(isSeed),
    deck: orNull(isText),
    watch: isFlag,
    countedAs: orNull(isFingerprint),
    limit: orNull(isCount),
    cursor: isCount,
    seen: isCount,
    swap: orNull(isCount),
    elapsed: isCount,
    mistakes: isCount,
    outcome: orNull(isOutcome),
    restarted: isFlag,
    assisted: isFlag,
    placed: isFlag,
  });
  const { flips, outcome: ending } = playOut(progress);
  const { seed, deck, cursor, seen, swap, outcome } = progress;
  const fourthKing = flips.findIndex(({ kings }) => kings === 4) + 1;
  demand(
    (seed === null) !== (deck === null) &&
      cursor <= seen &&
      progress.elapsed <= (progress.limit ?? Infinity) &&
      (swap === null) === seen <= fourthKing &&
      (seen < flips.length ? !outcome || outcome === 'timeout' : seen === flips.length && outcome === ending),
    'Its game cannot have been played.',
  );
  return progress;
}

/** How far a game has come. An ending is a step beyond its last card. */
const distanceOf = ({ seen, outcome }: Progress): number => seen * 2 + (outcome ? 1 : 0);

export const GAMES = progressType<Progress>({
  kind: 'game',
  // The statistics take the rest of a name's 32 kB.
  bytes: 26_500,
  read: readProgress,
  // Version 1 held one game, with the attributes that dealt it in full, and a random id.
  upgrade(game: Progress & { id: string }) {
    const { daily } = JSON.parse(game.dealtBy) as { daily?: string | false };
    demand(isText(game.id), '"id" is missing.');
    const dealtBy = fingerprint(game.dealtBy);
    // Its clock could run past the limit before the alarm rang.
    const elapsed = game.limit !== null && game.elapsed > game.limit ? game.limit : game.elapsed;
    return {
      ...game,
      dealtBy,
      elapsed,
      serial: 0,
      day: daily || null,
      countedAs: fingerprint(game.id),
      placed: true,
    };
  },
  resumes: ({ outcome, day }) => !outcome || day !== null,
  isFinal: ({ outcome, day, setAside }) => outcome !== null && day !== null && !setAside,
  // An ending is not undone by a tab that missed it.
  isAhead: (game, other) =>
    other.outcome ? dealIdOf(game) !== dealIdOf(other) : distanceOf(game) > distanceOf(other),
});
