// A game as it is stored: docs/storage-format.md gives the format.
import { isDate } from '../engine/calendar.js';
import { range } from '../engine/numbers.js';
import {
  freshProgress,
  MISTAKE_COST,
  playOut,
  type Deal,
  type Outcome,
  type Progress,
} from '../engine/progress.js';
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

/** One name for the same cards under the same rules, wherever and however often they are dealt. */
export const dealIdOf = ({ seed, deck, watch }: Deal): string =>
  fingerprint(`${deck ?? seed}${watch ? ' watch' : ''}`);

/** Throws unless `data` is a game that could have been played. */
export function readProgress(data: unknown): Progress {
  const progress = readFields<Progress>(data, {
    dealtBy: isFingerprint,
    day: orNull(isDate),
    late: isFlag,
    setAside: isFlag,
    seed: orNull(isSeed),
    deck: orNull(isText),
    watch: isFlag,
    attempt: (attempt) => isCount(attempt) && (attempt as number) < 1e9,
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
      // Only the mistake that ends a countdown may use up its time.
      (progress.mistakes - (outcome ? 1 : 0)) * MISTAKE_COST < (progress.limit ?? Infinity) &&
      (swap === null) === seen <= fourthKing &&
      (seen < flips.length ? !outcome || outcome === 'timeout' : seen === flips.length && outcome === ending),
    'Its game cannot have been played.',
  );
  return progress;
}

/** The game of a deal that ended with this result, if it can. Watch's pick is not known, so each is tried. */
export function endedGame(dealt: Progress, outcome: Outcome, revealed: number): Progress | undefined {
  for (const swap of [null, ...range(1, dealt.watch ? 12 : 0)]) {
    const seen = revealed + (swap ? 1 : 0);
    try {
      return readProgress({ ...dealt, swap, seen, cursor: seen, outcome });
    } catch {
      // Not this pick.
    }
  }
  return undefined;
}

/** Two steps for each card, and one for the ending. */
export const STEPS = 128;
export const stepsOf = ({ seen, outcome }: Progress): number => seen * 2 + (outcome ? 1 : 0);

const UNTOUCHED = freshProgress({ dealtBy: '', watch: false });

/** Leaves out each field that is as it was before the deal. */
export const packProgress = (game: Progress): object =>
  Object.fromEntries(
    Object.entries(game).filter(([name, value]) => value !== UNTOUCHED[name as keyof Progress]),
  );

export const unpackProgress = (data: unknown): Progress =>
  readProgress({ ...UNTOUCHED, ...(data as object) });
