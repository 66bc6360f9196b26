// What follows from a view state, for the buttons, the words, the pictures and the sounds alike.
import { DECK_SIZE } from '../engine/cards.js';
import type { Flip } from '../engine/play.js';
import { VARIANTS } from '../engine/variants.js';
import type { Loop, Situation, ViewState } from './view-state.js';

/** Above this many cards a second, whatever lights up or turns over at each flip would flash. */
const CALM_SPEED = 3;

export const isMidGame = ({ game, result }: Situation): boolean => game.seen > 0 && !result;

/** The cards are a day's, and not a practice deal beside them. */
export const isDaysOwn = ({ daily }: Situation): boolean => daily?.practice === false;

/** A table with nothing under way offers the next day's deal, once that day has come. */
export const offersToday = ({ daily, game, result }: Situation): boolean =>
  Boolean(daily?.over) && (!game.seen || result !== null);

/** How far the cursor has moved: NaN between two attempts. */
export const flipsBetween = (before: ViewState, { attemptId, game }: ViewState): number =>
  attemptId === before.attemptId ? game.flips.length - before.game.flips.length : NaN;

/** Autoplay's cards a second, or 0 for play by hand. */
export const paceOf = ({ game, pace }: ViewState): number => (game.autoplaying ? pace : 0);
export const isCalm = (view: ViewState): boolean => paceOf(view) <= CALM_SPEED;

/** The next King ends the game. */
export const isTense = ({ kings, over }: ViewState): boolean => kings >= 3 && !over;

/** Clock's odds hold: the deck was shuffled fairly, and there is no second chance. */
export const isByChance = ({ settings, deck }: ViewState): boolean =>
  !settings.winnable && !deck && !VARIANTS[settings.variant].secondChance;

/** A game is won if its last card is a King, so the chance is the Kings left in the cards left. A certainty is none. */
export function chanceOf(view: ViewState): { kings: number; cards: number } | undefined {
  const { limit, kings, revealed, foreseen } = view;
  const chance = { kings: 4 - kings, cards: DECK_SIZE - revealed };
  const holds = isByChance(view) && limit === null && revealed && !foreseen;
  return holds && chance.kings < chance.cards ? chance : undefined;
}

/** The one loop that Why? explains: the shortest in which one pile waits for another, if there is one. */
export const loopShown = ({ loops }: ViewState): Loop | undefined =>
  loops?.filter(({ length }) => length > 1).pop() ?? loops?.[0];

/** The card that the player has to take somewhere: place mode's, or the King at Watch's choice. */
export const inHand = ({ held, game }: ViewState): Flip | null =>
  game.status === 'choosing' ? game.flips.at(-1)! : held;
