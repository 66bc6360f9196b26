// The order in which a deal's 52 cards come up.
import { play } from 'clock-solitaire/engine';

const RANKS = 'A23456789TJQK';
export const rankOf = (card: string): number => RANKS.indexOf(card[0]) + 1;

/**
 * The cards that the game turns, and then the rest as they would come if play went on from the lowest hour that has
 * any. That rule looks at no hidden card, so the whole order is still a fair shuffle.
 */
export function orderOf(deck: string[]): { turned: string[]; unturned: string[] } {
  const turned = play(deck).flips.map(({ card }) => card);
  const piles = [...RANKS].map((_, pile) =>
    deck.filter((card, at) => at % 13 === pile && !turned.includes(card)),
  );
  const unturned: string[] = [];
  for (const first of piles) {
    for (let card = first.pop(); card; card = piles[rankOf(card) - 1].pop()) unturned.push(card);
  }
  return { turned, unturned };
}
