/** Where a tap or a key fell. Two with the same target, or close together, are on one spot. */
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

/**
 * Clock is played by drumming on one spot. When that spot changes its meaning, the rest of the run was meant
 * for the moment before, and is ignored until the player stops.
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

  /** A flip is what drumming is for, so it is held back only as the second half of a double tap. */
  allows(spot: Spot | undefined, meaning: string | null): boolean {
    if (!spot) return meaning !== null;
    const now = this.#now();
    const counted = this.#counted;
    const gap = now - this.#lastAt;
    const inRun =
      counted &&
      isSameSpot(counted.spot, spot) &&
      gap < Math.min(MAX_BREAK, Math.max(MIN_BREAK, this.#lastGap * 1.5));
    this.#lastAt = now;
    this.#lastGap = gap < MAX_BREAK ? gap : 0;
    if (!inRun) this.reset();
    else if (meaning !== counted.meaning && !(meaning === 'flip' && now - counted.at > DOUBLE_TAP))
      return false;
    if (meaning === null) return false;
    // Any pile flips, so a run of flips may wander over the board.
    this.#counted = { spot: meaning === 'flip' ? { ...spot, pile: undefined } : spot, meaning, at: now };
    return true;
  }

  /** The player has done something else, so the next tap is meant. */
  reset(): void {
    this.#counted = undefined;
  }
}

const isSameSpot = (first: Spot, next: Spot): boolean =>
  (first.target === next.target && (!first.pile || first.pile === next.pile)) ||
  Math.hypot(first.x! - next.x!, first.y! - next.y!) < NEAR;
