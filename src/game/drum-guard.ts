/** Where a tap or a key fell. Two with the same target and pile, or close together, are on one spot. */
export interface Spot {
  target: string;
  pile?: number;
  x?: number;
  y?: number;
}

/** In pixels: about half a fingertip. */
const NEAR = 24;
const DOUBLE_TAP = 400;
/** A gap ends a run of taps if it is half as long again as the one before, within these bounds. */
const MIN_BREAK = 700;
const MAX_BREAK = 1500;
/** It takes this long to see what a flip has brought, however uneven the drumming. */
const LOOK = 1000;
/** Nothing is lost by these, so they are held back only as the second half of a double tap. */
const HARMLESS = ['flip', 'close'];
/** Any of these flips, so quick drumming may wander from one to another. */
const FLIPPERS = ['board', 'main'];

const isSameSpot = (first: Spot, next: Spot): boolean =>
  (first.target === next.target && (!first.pile || first.pile === next.pile)) ||
  Math.hypot(first.x! - next.x!, first.y! - next.y!) < NEAR;

/**
 * Clock is played by drumming on one spot. When that spot changes its meaning, the rest of the run was meant
 * for the moment before, and is ignored until the player stops or moves.
 */
export class DrumGuard {
  readonly #now: () => number;
  /** The latest tap that counted. */
  #counted?: { spot: Spot; meaning: string; at: number };
  #lastAt = 0;
  #lastGap = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** A tap with no `meaning` does nothing, but keeps a run going. */
  allows(spot: Spot | undefined, meaning: string | null): boolean {
    if (!spot) return meaning !== null;
    const now = this.#now();
    if (!this.#continuesRun(spot, now)) this.reset();
    const gap = now - this.#lastAt;
    this.#lastGap = gap < MAX_BREAK ? gap : 0;
    this.#lastAt = now;
    const counted = this.#counted;
    const meant =
      !counted ||
      meaning === counted.meaning ||
      (HARMLESS.includes(meaning!) && now - counted.at > DOUBLE_TAP);
    if (meaning === null || !meant) return false;
    this.#counted = { spot, meaning, at: now };
    return true;
  }

  /** The player has done something else, so the next tap is meant. */
  reset(): void {
    this.#counted = undefined;
  }

  #continuesRun(spot: Spot, now: number): boolean {
    const counted = this.#counted;
    if (!counted) return false;
    const gap = now - this.#lastAt;
    const flipped = counted.meaning === 'flip';
    if (!isSameSpot(counted.spot, spot))
      return (
        flipped && gap < DOUBLE_TAP && [counted.spot, spot].every(({ target }) => FLIPPERS.includes(target))
      );
    return (
      gap < Math.min(MAX_BREAK, Math.max(MIN_BREAK, this.#lastGap * 1.5)) ||
      (flipped && now - counted.at < LOOK)
    );
  }
}
