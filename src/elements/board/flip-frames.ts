// A flip's three beats, as keyframes: a back rises and turns on edge, the face is shown, and it flies.
import { KINGS } from '../../engine/cards.js';
import { inHand, isCalm, isTense, paceOf } from '../../game/selectors.js';
import type { ViewState } from '../../game/view-state.js';
import type { Flight } from './flights.js';
import { geometryOf, HELD } from './geometry.js';

/** Milliseconds from a card's face showing to its landing. */
export const flightTime = (view: ViewState): number =>
  Math.min(700, Math.max(140, 560 / (paceOf(view) || view.settings.speed)));
/** The shares of that time after which the face is flat to the eye, and after which it leaves. */
const FLAT = 0.16;
export const LEAVES = 0.42;
/** How much larger a card is in the air. */
const LIFTED = 1.35;

/** A flip's length in milliseconds, and the shares of that at which its beats begin. */
export interface Beats {
  time: number;
  onEdge: number;
  flat: number;
  leaves: number;
}

/** The transform that shows something of pile `home` at pile `at`. */
export function pose({ settings }: ViewState, at: number, home: number, scale = 1, degrees = 0): string {
  const { spot } = geometryOf(settings);
  // A lifted card leans towards the middle, so that it stays on the board.
  const [x, y] = spot(at).map((to, axis) => to - spot(home)[axis] + (50 - to) * (scale - 1) * 0.3);
  return `translate(${x}cqmin,${y}cqmin) perspective(70cqmin) scale(${scale}) rotateY(${degrees}deg)`;
}

/** How long a back takes to turn, against the flight. The last King is worth a wait, unless the player's time runs. */
function turningOf(view: ViewState): number {
  if (view.limit !== null) return 0.2;
  return isTense(view) && !paceOf(view) ? 0.9 : 0.36;
}

/** In fast play a card only flies, since its turning would flash. */
export function beatsOf({ before, after }: Flight): Beats {
  const flight = flightTime(before);
  if (!isCalm(before) || !isCalm(after)) return { time: flight, onEdge: 0, flat: 0, leaves: 0 };
  const turning = flight * turningOf(before);
  const time = turning + flight;
  const [onEdge, flat, leaves] = [0, FLAT, LEAVES].map((share) => (turning + share * flight) / time);
  return { time, onEdge, flat, leaves };
}

/** The poses of a card above the pile that it is turned from. */
const aboveSource =
  ({ before, after }: Flight) =>
  (scale: number, degrees = 0): string =>
    pose(before, after.game.flips.at(-1)!.from, KINGS, scale, degrees);

/** The first beat, which is the same for every card. */
export function backFrames(flight: Flight, { onEdge }: Beats): PropertyIndexedKeyframes {
  const above = aboveSource(flight);
  const edgeOn = above(LIFTED, 88);
  return {
    transform: [`${above(1)} translateY(12%)`, above(1.2), above(1.3, 24), edgeOn, edgeOn, edgeOn],
    opacity: [0, 1, 1, 1, 0, 0],
    offset: [0, onEdge * 0.25, onEdge * 0.72, onEdge, onEdge, 1],
    easing: ['ease-out', 'linear', 'ease-in'],
  };
}

/** The other two. The card comes down in the player's hand, or on its hour. */
export function faceFrames(flight: Flight, { onEdge, flat, leaves }: Beats): PropertyIndexedKeyframes {
  const { before, after } = flight;
  const above = aboveSource(flight);
  const raised = above(onEdge ? LIFTED : 1);
  const down = inHand(after)
    ? `${pose(before, HELD, KINGS, 1.04)} rotate(4deg)`
    : pose(before, after.game.flips.at(-1)!.to, KINGS);
  return {
    transform: [raised, raised, above(LIFTED, -60), raised, raised, down],
    opacity: [0, 0, 1, 1, 1, 1],
    offset: [0, onEdge, onEdge, flat, leaves, 1],
  };
}
