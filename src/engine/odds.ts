import { DECK_SIZE, newDeck } from './cards.js';
import { range } from './numbers.js';
import type { Seed } from './seed.js';
import { seedState, shuffle } from './shuffle.js';
import { hasSecondChance, type Variant } from './variants.js';
import { LOWEST_PILE, NO_SWAP, walk } from './walk.js';

const MAX_GAMES = 1e8;

export interface SimulateOptions {
  games: number;
  /** Makes the run repeatable within a release. */
  seed?: Seed;
  variant?: Variant;
}

export interface Simulation {
  games: number;
  wins: number;
  /** `histogram[n]` counts the games that ended with `n` cards revealed. */
  histogram: number[];
}

/** Shuffles and plays `games` decks. Watch takes the default pick. */
export function simulate(options: SimulateOptions): Simulation {
  const games = options?.games;
  if (!Number.isInteger(games) || games < 0 || games > MAX_GAMES) {
    throw new RangeError(`games is a whole number from 0 to 100,000,000, not ${games}.`);
  }
  const swap = hasSecondChance(options.variant) ? LOWEST_PILE : NO_SWAP;
  const state = seedState(options.seed ?? Math.random());
  const deck = newDeck();
  // Dealing four at a time is as fair as one at a time, and needs no copying.
  const piles = new Int32Array(deck.buffer);
  const histogram = new Int32Array(DECK_SIZE + 1);
  for (let game = 0; game < games; game++) {
    shuffle(deck, state);
    histogram[walk(piles, swap)]++;
  }
  return { games, wins: histogram[DECK_SIZE], histogram: [...histogram] };
}

/** Clock's exact chances: `lengthOdds()[n]` is that of ending with `n` cards revealed. */
export function lengthOdds(): number[] {
  // The last King is card n, and the other three lie among the n − 1 before it, of C(52, 4) ways.
  return range(0, DECK_SIZE).map((n) => (n < 4 ? 0 : ((n - 1) * (n - 2) * (n - 3)) / 6 / 270725));
}
