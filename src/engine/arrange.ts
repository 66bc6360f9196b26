import { allCards, DECK_SIZE, KINGS, rankOf } from './cards.js';
import { faultsOf, readCards } from './parse-deck.js';

/** A deck, in dealing order, whose first flips are `cards`. The rest follow from the Aces up to the Kings. */
export function arrange(cards: string | readonly string[]): string[] {
  const first = readFirstCards(cards);
  const order = [...first, ...allCards().filter((code) => !first.includes(code))];
  const deck = Array<string>(DECK_SIZE).fill('');
  let pile = KINGS;
  order.forEach((card, turned) => {
    let place = pile - 1 + 3 * KINGS;
    while (deck[place]) place -= KINGS;
    if (place >= 0) pile = rankOf(card);
    else if (turned < first.length)
      throw new RangeError(`${card} comes after the fourth King, who ends the game.`);
    // The game is over, so the card is never turned, and lies wherever there is room.
    else place = deck.indexOf('');
    deck[place] = card;
  });
  return deck;
}

function readFirstCards(cards: string | readonly string[]): string[] {
  const listed = typeof cards === 'string' || (Array.isArray(cards) && cards.length <= DECK_SIZE);
  const first = listed ? readCards(`${cards}`) : [];
  if (!first.length) throw new RangeError('cards is 1 to 52 cards, as an array of codes or as text.');
  const faults = faultsOf(first, []);
  if (faults) throw new RangeError(`cards names each card once: ${faults}.`);
  return first;
}
