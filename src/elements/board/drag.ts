import { pileIn, pileOf } from './geometry.js';

/** A card that covers this much of the right pile has been dropped on it. */
const ENOUGH = 0.25;

/** The share of `pile` that `card` covers. Both are measured alike, so any scale cancels out. */
function cover(card: DOMRect, pile: DOMRect): number {
  const width = Math.min(card.right, pile.right) - Math.max(card.left, pile.left);
  const height = Math.min(card.bottom, pile.bottom) - Math.max(card.top, pile.top);
  return (Math.max(0, width) * Math.max(0, height)) / (pile.width * pile.height);
}

interface Table {
  /** The pile that the held card belongs on. */
  right(): number | null;
  /** The card has been let go, this far from its place: over a pile, or none. */
  drop(pile: number | undefined, offset: string): void;
}

/** Carries the held card under a mouse, finger or pen. It listens on that card's place on the board. */
export class Drag {
  readonly #table: Table;
  #grip?: [pointer: number, x: number, y: number];

  constructor(table: Table) {
    this.#table = table;
  }

  handleEvent(event: PointerEvent): void {
    // Offsets and hit tests are the browser's own, so they hold under any scale or zoom.
    const { type, pointerId, offsetX, offsetY } = event;
    const place = event.currentTarget as HTMLElement;
    if (type === 'pointerdown' && !event.button) {
      this.#grip = [pointerId, offsetX, offsetY];
      // A pointer made up by a script cannot be captured.
      if (event.isTrusted) place.setPointerCapture(pointerId);
    }
    if (this.#grip?.[0] !== pointerId) return;
    event.stopPropagation();
    if (type === 'pointerdown') return;
    const card = place.firstElementChild as HTMLElement;
    const offset = `${offsetX - this.#grip[1]}px ${offsetY - this.#grip[2]}px`;
    card.style.translate = offset;
    if (type === 'pointermove') return;

    const pile = type === 'pointerup' ? this.#pileUnder(card, event) : undefined;
    card.style.translate = '';
    this.#grip = undefined;
    this.#table.drop(pile, offset);
  }

  /** The card's own place counts for the right pile; a mistake needs the finger on a wrong one. */
  #pileUnder(card: Element, { clientX, clientY }: PointerEvent): number | undefined {
    const root = card.getRootNode() as ShadowRoot;
    const right = this.#table.right();
    const covered =
      right && cover(card.getBoundingClientRect(), pileIn(root, right)!.getBoundingClientRect());
    return covered && covered >= ENOUGH ? right : pileOf(root.elementFromPoint(clientX, clientY));
  }
}

/** Keeps a gesture that begins on a control from a carousel round the game. */
export const keepGesture = {
  passive: true,
  handleEvent: (event: Event): void => event.stopPropagation(),
};
