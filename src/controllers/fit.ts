import type { ReactiveController, ReactiveElement } from 'lit';
import { ResizeController } from './resize.js';

/** The values of `data-tight`, from roomy to tightest. Styles say what each step gives up. */
const STEPS = ['', '1', '1 2', '1 2 3'];

const spills = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }: Element): boolean =>
  scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;

/** Whether a box is not drawn, or has had to give up all that it can. */
export const hasNoRoom = (box: HTMLElement | null): boolean =>
  !box?.clientHeight || box.dataset.tight === STEPS.at(-1);

/**
 * No style can know how wide a word is in the reader's font. So each `data-fit` box, whose own size is fixed,
 * is tightened a step at a time until its words fit. `data-gauge` boxes change size with the element or the font.
 */
export class FitController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #resize: ResizeController;
  /** What each box held, and in how much room, when it was last fitted. */
  readonly #fitted = new WeakMap<Element, string>();

  constructor(host: ReactiveElement, done: () => void) {
    (this.#host = host).addController(this);
    this.#resize = new ResizeController(
      host,
      () => this.#all('[data-gauge]'),
      () => {
        this.#fit();
        done();
      },
    );
  }

  hostUpdated(): void {
    this.#resize.request();
  }

  #all(selector: string): HTMLElement[] {
    return [...this.#host.renderRoot.querySelectorAll<HTMLElement>(selector)];
  }

  #fit(): void {
    const room = this.#all('[data-gauge]').map(({ clientWidth, clientHeight }) => [
      clientWidth,
      clientHeight,
    ]);
    // Last first, since the main button has what the row after it leaves.
    for (const box of this.#all('[data-fit]').reverse()) {
      // Digits are all as wide as each other, so a count that goes up needs no new fit.
      const state = (): string =>
        `${room} ${box.clientWidth} ${box.clientHeight} ${box.textContent.replace(/\p{N}/gu, '0')}`;
      if (this.#fitted.get(box) === state()) continue;
      for (const step of STEPS) {
        if ((box.dataset.tight ?? '') !== step) box.dataset.tight = step;
        if (![box, ...box.querySelectorAll('button')].some(spills)) break;
      }
      this.#fitted.set(box, state());
    }
  }
}
