export type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';

export const DECK_SIZE = 52;
/** The centre pile, and the rank that belongs there. */
export const KINGS = 13;

export const RANK_LETTERS = 'A23456789TJQK';
export const SUIT_LETTERS = 'CDHS';
const SUITS: readonly Suit[] = ['clubs', 'diamonds', 'hearts', 'spades'];

/** 1 for an Ace to 13 for a King: also the pile that the card belongs to. */
export const rankOf = (code: string): number => RANK_LETTERS.indexOf(code[0]) + 1;
export const suitOf = (code: string): Suit => SUITS[SUIT_LETTERS.indexOf(code[1])];

/* Where speed counts, a card is the number rank × 4 + suit. It fits a byte and is never 0. */
export const codeOf = (card: number): string => RANK_LETTERS[(card >> 2) - 1] + SUIT_LETTERS[card & 3];

/** AC AD AH AS 2C … KS */
export const newDeck = (): Uint8Array => new Uint8Array(DECK_SIZE).map((_, index) => index + 4);

/** The codes of `newDeck`. */
export const allCards = (): string[] => [...newDeck()].map(codeOf);

/** The deck as numbers. Throws unless it holds each card's code once. */
export function readDeck(deck: readonly string[]): Uint8Array {
  if (!Array.isArray(deck) || deck.length !== DECK_SIZE) {
    throw new RangeError(`A deck is an array of 52 cards, not ${deck?.length ?? deck}.`);
  }
  const codes = allCards();
  return newDeck().map((_, index) => {
    const code = deck[index];
    if (!codes.includes(code)) throw new RangeError(`Card ${code} is unknown.`);
    if (deck.indexOf(code) < index) throw new RangeError(`Card ${code} is doubled.`);
    return codes.indexOf(code) + 4;
  });
}
