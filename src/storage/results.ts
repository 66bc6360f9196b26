// The games that have ended: docs/storage-format.md gives the format.
import { DECK_SIZE } from '../engine/cards.js';
import { cardsIn, letterOf, NO_SCORE, unionOf, type Fact, type FactType } from './facts.js';
import { demand, LARGEST, wordsIn } from './fields.js';

export interface Result extends Fact {
  deal: string;
  /** In seconds since 1970; but always later than all else that its device knew of. */
  at: number;
  /** `NO_SCORE` for a time-out. */
  cards: number;
  /** The wins in a row that ended with this game. The format has it, but it is only what its device knew, and is not counted. */
  streak: number;
  /** Milliseconds, if they may stand as a best time. Otherwise Infinity. */
  time: number;
}

export const RESULTS: FactType<Result> = {
  // An erasure takes the result that it saw, and not another of the same deal.
  nameOf: ({ deal, at }) => deal + at,
  combine: (one, other) => ({
    ...one,
    cards: Math.max(one.cards, other.cards),
    streak: Math.max(one.streak, other.streak),
    time: Math.min(one.time, other.time),
  }),
  compare: (one, other) => one.at - other.at || (one.deal < other.deal ? -1 : 1),
  blank: (result) => ({ ...result, cards: NO_SCORE, streak: 0, time: Infinity }),
};

export const packResults = (results: Result[]): string =>
  results
    .map(({ deal, at, cards, mark, streak, time }, index) => {
      const figures = [at - (results[index - 1]?.at ?? 0)];
      // Most results are losses that nobody has erased, and need no more.
      if (mark || streak) figures.push(mark, streak);
      if (time < Infinity) figures.push(time);
      return deal + letterOf(cards) + figures.map((figure) => figure.toString(36)).join('.');
    })
    .join(' ');

export function unpackResults(text: string): Result[] {
  let at = 0;
  const results = wordsIn(text).map((word) => {
    const [gap, mark = 0, streak = 0, time = Infinity] = word
      .slice(9)
      .split('.')
      .map((figure) => parseInt(figure, 36));
    const cards = cardsIn(word[8]);
    at += gap;
    const isPossible = at < LARGEST && (cards === DECK_SIZE ? streak > 0 : !streak && time === Infinity);
    demand(
      /^\w{8}[a-zA-Z_-][\da-z]{1,9}(\.[\da-z]{1,9}){0,3}$/.test(word) && isPossible,
      'A result is impossible.',
    );
    return { deal: word.slice(0, 8), at, cards, streak, time, mark };
  });
  return unionOf(RESULTS, [], results);
}
