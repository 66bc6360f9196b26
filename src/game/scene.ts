// What follows from a view state, for the words, the pictures and the sounds alike.
import { DECK_SIZE } from '../engine/cards.js';
import type { Flip } from '../engine/play.js';
import type { Loop, ViewState } from './view-state.js';

/** Above this many cards a second, whatever lights up or turns over at each flip would flash. */
const CALM_SPEED = 3;

/** A view state as it is drawn, with the number of its deal's flips that the player has seen in any attempt. */
export type Scene = ViewState & { known?: number };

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
  !settings.winnable && !deck && settings.variant !== 'watch';

/** A game is won if its last card is a King, so the chance is the Kings left in the cards left. */
export function chanceOf(scene: Scene): { kings: number; cards: number } | undefined {
  const { game, limit, kings, revealed, known = 0 } = scene;
  if (!isByChance(scene) || limit !== null || !revealed || known > game.flips.length) return undefined;
  return { kings: 4 - kings, cards: DECK_SIZE - revealed };
}

/** The one loop that Why? explains: the shortest in which one pile waits for another, if there is one. */
export const loopShown = ({ loops }: ViewState): Loop | undefined =>
  loops?.filter(({ length }) => length > 1).pop() ?? loops?.[0];

/** The card that the player has to take somewhere: place mode's, or the King at Watch's choice. */
export const inHand = ({ held, game }: ViewState): Flip | null =>
  game.status === 'choosing' ? game.flips.at(-1)! : held;
