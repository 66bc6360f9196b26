// Every length here is in hundredths of the board's side, so nothing is ever measured.
import { KINGS } from '../../engine/cards.js';
import { hasDial, type Settings } from '../../settings/schema.js';

export type Point = readonly [x: number, y: number];

/** Where place mode keeps the turned card, numbered like one more pile. */
export const HELD = 14;
/** A card's height to its width. */
export const CARD_SHAPE = 1.4;

export interface Geometry {
  cardWidth: number;
  /** The centre of a pile, or of the held card. */
  spot(pile: number): Point;
  /** The centre of an hour's numeral. */
  numeral(hour: number): Point;
}

export const onDial = (hour: number, radius: number): Point => [
  50 + radius * Math.sin((hour * Math.PI) / 6),
  50 - radius * Math.cos((hour * Math.PI) / 6),
];

const dial = (kingsShift: number): Geometry => ({
  cardWidth: 12.5,
  spot: (pile) => (pile < KINGS ? onDial(pile, 37.6) : [pile === KINGS ? 50 - kingsShift : 57.4, 50]),
  numeral: (hour) => onDial(hour, 21.5),
});

const inRows = (hour: number, rise: number): Point => [
  11.5 + ((hour - 1) % 4) * 18.6,
  21.5 + Math.floor((hour - 1) / 4) * 31.5 - rise,
];

const ROWS: Geometry = {
  cardWidth: 16.6,
  spot: (pile) => (pile < KINGS ? inRows(pile, 0) : [89, pile === KINGS ? 53 : 84.5]),
  numeral: (hour) => inRows(hour, 15.4),
};
const DIAL = dial(0);
const DIAL_WITH_HELD = dial(7.4);

export const geometryOf = (settings: Settings): Geometry =>
  !hasDial(settings) ? ROWS : settings.mode === 'place' ? DIAL_WITH_HELD : DIAL;

/** CSS that puts an element's centre at a point of the board. */
export const placeAt = ([x, y]: Point): string => `left:${x}%;top:${y}%`;

/** The element of a pile, or of the held card's place. */
export const pileIn = (root: ParentNode, pile: number): HTMLElement | null =>
  root.querySelector(pile === HELD ? '[data-held]' : `[data-pile="${pile}"]`);

/** The pile that an element on the board belongs to. */
export const pileOf = (element: Element | null): number | undefined =>
  Number(element?.closest('[data-pile]')?.getAttribute('data-pile')) || undefined;
