// Which game a page shows. "What resumes" in docs/storage.md says the same in words.
import { isDayGame } from '../engine/progress.js';
import { isWhole, type Copy, type Dealt, type Whole } from '../storage/copies.js';
import { standingAmong, type Kind } from '../storage/standing.js';

/** All that a page's attributes and the date decide. */
export interface Page<P> extends Kind<P> {
  /** Its own cards, untouched. */
  fresh: P;
  /** It names no cards, so any are its own. */
  isRandom: boolean;
  /** Whether its rules could have led to `progress`. */
  fits(progress: P): boolean;
}

export function belongsTo<P extends Dealt>({ format, fresh, fits }: Page<P>, progress: P): boolean {
  if (progress.dealtBy !== fresh.dealtBy || !fits(progress)) return false;
  // A day has one game with a countdown, and one without.
  return !isDayGame(format.gameOf(progress)) || format.dealOf(progress) === format.dealOf(fresh);
}

/**
 * The game that was last on this page, if it is under way, a day's own or a match. Any other gives way to the one
 * before it, and at last to the page's own cards: as they are stored, or with `undefined`, fresh.
 */
export function openingOf<P extends Dealt>(page: Page<P>, copies: Copy<P>[]): Whole<P> | undefined {
  const { isUnderWay, lasts, dealOf } = page.format;
  const own = copies.filter(isWhole).filter(({ progress }) => belongsTo(page, progress));
  const lastPlayedFirst = [...new Set(own.map(({ deal }) => deal))].flatMap(
    (deal) =>
      standingAmong(
        page,
        copies.filter((copy) => copy.deal === deal),
      ) ?? [],
  );
  return (
    lastPlayedFirst.find(({ progress }) => isUnderWay(progress) || lasts(progress)) ??
    lastPlayedFirst.find(({ deal }) => page.isRandom || deal === dealOf(page.fresh))
  );
}
