import { allCards, SUIT_LETTERS } from './cards.js';
import { isLongerThan } from './seed.js';

const MAX_DECK_LENGTH = 10_000;
/** Filled, then outlined, each in the order of `SUIT_LETTERS`. */
const SUIT_SYMBOLS = '♣♦♥♠♧♢♡♤';

/** Makes full-width letters and digits plain. One at a time, since NFKC is quadratic over a run of marks. */
export const plainLetters = (text: string): string =>
  text.replace(/[^ -~]/gu, (letter) => letter.normalize('NFKC'));

/** The 52 codes of a deck typed in dealing order: `TH`, `10h` or `10♥`, between spaces or punctuation. */
export function parseDeck(text: string): string[] {
  if (typeof text !== 'string') throw new TypeError('A deck is text that lists 52 cards.');
  const deck = readCards(text);
  const faults = faultsOf(deck, allCards());
  if (faults) throw new RangeError(`A deck has each of the 52 cards once: ${faults}.`);
  return deck;
}

/** The code of each card in a text. A word that is no card stays, in quotes, for an error to name. */
export function readCards(text: string): string[] {
  if (isLongerThan(text, MAX_DECK_LENGTH)) throw new RangeError('A deck is at most 10,000 characters.');
  return (
    plainLetters(text)
      // Invisible marks come along when suits are typed as emoji or text is pasted.
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[♠-♧]/g, '$& ')
      // Any punctuation, bars and arrows too. A question mark stands for a card, and so is reported.
      .replace(/(?:(?!\?)[\s\p{P}\p{Sm}`])+/gu, ' ')
      .replace(/ ([CDHS♠-♧])(?= |$)/gi, '$1')
      .split(' ')
      .filter(Boolean)
      .map(readCard)
  );
}

function readCard(word: string): string {
  const [, rank, suit] = /^(10|[2-9ATJQK])([CDHS♠-♧])$/.exec(word.toUpperCase()) ?? [];
  if (!rank) return `"${word.slice(0, 12)}"`;
  return rank.replace('10', 'T') + (SUIT_LETTERS[SUIT_SYMBOLS.indexOf(suit) % 4] ?? suit);
}

/** Every kind of fault at once, since one slip of the finger usually makes two. Empty if there is none. */
export function faultsOf(cards: string[], needed: string[]): string {
  const codes = allCards();
  return Object.entries({
    unknown: cards.filter((code) => !codes.includes(code)),
    doubled: codes.filter((code) => cards.indexOf(code) !== cards.lastIndexOf(code)),
    missing: needed.filter((code) => !cards.includes(code)),
  })
    .filter(([, found]) => found.length)
    .map(([fault, found]) => `${fault} ${found.slice(0, 4).join(', ')}${found.length > 4 ? '…' : ''}`)
    .join('; ');
}
