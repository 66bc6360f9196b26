import { isTap } from '../gestures.js';
import { pileOf } from './geometry.js';

interface Table {
  /** The pile of the card in hand, if a tap there would place it. */
  right(): number | null;
  tap(pile: number | undefined, isTrusted: boolean): void;
}

/** Hears taps on the board. A press that begins on the right pile is a tap there, however far it slides. */
export class PilePress {
  readonly #table: Table;
  #grip?: { pile: number; pointerId: number; isFinger: boolean };

  constructor(table: Table) {
    this.#table = table;
  }

  /** A finger on the right pile begins no scrolling, and makes no click. Anywhere else it is the page's. */
  readonly touch = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (this.#grip?.isFinger && event.cancelable) event.preventDefault();
    },
  };

  handleEvent(event: PointerEvent): void {
    const { type, pointerId, isTrusted } = event;
    const target = event.target as Element;
    if (type === 'pointerdown') return this.#onDown(event, target);
    const grip = this.#grip;
    const endsGrip = grip?.isFinger ? type === 'pointerup' && pointerId === grip.pointerId : type === 'click';
    // What is done with the card in hand is the drag's to tell.
    const isCarry = target.matches('[data-held]');
    if (grip && endsGrip && isTrusted) {
      this.#grip = undefined;
      this.#table.tap(grip.pile, isTrusted);
    } else if (isTap(event) && !isCarry) this.#table.tap(pileOf(target), isTrusted);
  }

  #onDown({ pointerId, pointerType, isPrimary, isTrusted, button }: PointerEvent, target: Element): void {
    if (!isPrimary && this.#grip?.isFinger) return;
    const pile = pileOf(target);
    // A pile that waits is left to `PressGuard`.
    const grips =
      isTrusted && pointerType && !button && pile === this.#table.right() && !target.closest('[data-new]');
    this.#grip = grips ? { pile: pile!, pointerId, isFinger: pointerType === 'touch' } : undefined;
    if (grips) target.closest('[data-pile]')!.setPointerCapture(pointerId);
  }
}
