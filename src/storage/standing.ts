// Of all the copies of a deal, the one that a table takes up.
import { isDayGame } from '../engine/progress.js';
import { isWhole, resumes, type Copy, type ProgressType, type Whole } from './copies.js';

/** Games, or matches, as one page sees them. */
export interface Kind<P> {
  format: ProgressType<P>;
  /** The game as its day's score says that it stands; or the same one, if there is no more to say. */
  scored(progress: P): P;
}

/** `copies`, here and below, are those of one deal: the last played first, and so the furthest last. */
export function resultAmong<P>({ format, scored }: Kind<P>, copies: Copy<P>[]): Whole<P> | undefined {
  return copies.filter(isWhole).find(({ progress }) => {
    const game = format.gameOf(progress);
    return game.outcome && isDayGame(game) && scored(progress) === progress;
  });
}

/** Those of the attempt that was played last. */
export function lastAttemptAmong<P>({ format }: Kind<P>, copies: Copy<P>[]): Whole<P>[] {
  const attemptOf = ({ distance }: Copy<P>): number => format.attemptAt(distance);
  return copies.filter(isWhole).filter((copy) => attemptOf(copy) === attemptOf(copies[0]));
}

/** A day's result; or else the furthest of the last attempt that can be gone on with. */
export function standingAmong<P>(kind: Kind<P>, copies: Copy<P>[]): Whole<P> | undefined {
  const { format } = kind;
  const goesOn = ({ progress }: Whole<P>): boolean =>
    isDayGame(format.gameOf(progress)) ? !format.gameOf(progress).outcome : resumes(format, progress);
  return resultAmong(kind, copies) ?? lastAttemptAmong(kind, copies).filter(goesOn).pop();
}
