import { codeOf, DECK_SIZE, KINGS, rankOf, readDeck, suitOf, type Suit } from './cards.js';
import { hasSecondChance, type Variant } from './variants.js';
import { dealOut, LOWEST_PILE, NO_SWAP, trail, walk } from './walk.js';

export interface Flip {
  /** From 1. */
  index: number;
  /** Rank then suit, as in `TH`. */
  card: string;
  rank: number;
  suit: Suit;
  from: number;
  to: number;
  /** Kings face up, this card included. */
  kings: number;
}

export interface PlayOptions {
  variant?: Variant;
  /** The pile picked at Watch's choice. By default, the lowest that has face-down cards. */
  swap?: number;
}

export interface Playthrough {
  outcome: 'won' | 'lost';
  /** Cards face up at the end. */
  revealed: number;
  flips: Flip[];
}

/** Plays a deck, given in dealing order, to its end. */
export function play(deck: readonly string[], options: PlayOptions = {}): Playthrough {
  // A number is let through, since `decks.map(play)` passes an index.
  if (typeof options === 'string' || options === null) {
    throw new TypeError(`options is an object such as { variant: 'watch' }, not ${options}.`);
  }
  const { variant, swap } = options;
  const watch = hasSecondChance(variant);
  if (swap !== undefined && !(watch && Number.isInteger(swap) && swap > 0 && swap < KINGS)) {
    throw new RangeError('swap is a pile from 1 to 12, for watch.');
  }
  const revealed = walk(dealOut(readDeck(deck)), watch ? (swap ?? LOWEST_PILE) : NO_SWAP);

  const flips: Flip[] = [];
  let from = KINGS;
  let kings = 0;
  for (const card of [...trail.cards.slice(0, revealed + (trail.swapped ? 1 : 0))].map(codeOf)) {
    if (kings === 4) {
      from = trail.swapped;
      kings = 3;
    }
    const rank = rankOf(card);
    if (rank === KINGS) kings++;
    flips.push({ index: flips.length + 1, card, rank, suit: suitOf(card), from, to: rank, kings });
    from = rank;
  }
  return { outcome: revealed === DECK_SIZE ? 'won' : 'lost', revealed, flips };
}
