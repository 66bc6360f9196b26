import type { ReactiveElement } from 'lit';
import { ResizeController } from './resize.js';

/** The values of `data-tight`, from roomy to tightest. Styles say what each step gives up. */
const STEPS = ['', '1', '1 2', '1 2 3', '1 2 3 4'];

const spills = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }: Element): boolean =>
  scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;

/** Whether a box is not drawn, or has had to give up all that it can. */
export const hasNoRoom = (box: HTMLElement | null): boolean =>
  !box?.clientHeight || box.dataset.tight === STEPS.at(-1);

/** The lines that the result has had to leave out go beside the board. */
function showSpareLines(result: HTMLElement, root: ParentNode): void {
  const isLeftOut = (line: Element): boolean => getComputedStyle(line).display === 'none';
  const lines = [...result.querySelectorAll('.own i:not(:empty)')].filter(isLeftOut);
  root.querySelector('[data-spare]')?.replaceChildren(lines.map(({ textContent }) => textContent).join('\n'));
}

/**
 * No style can know how wide a word is in the reader's font. So each `data-fit` box, whose own size is fixed,
 * is tightened a step at a time until its words fit. `data-gauge` boxes change size with the element or the font.
 */
export class FitController {
  readonly #host: ReactiveElement;
  readonly #resize: ResizeController;
  #fitted?: string;

  constructor(host: ReactiveElement, done: () => void) {
    this.#host = host;
    this.#resize = new ResizeController(
      host,
      () => this.#all('[data-gauge]'),
      () => {
        this.#fit();
        done();
      },
    );
  }

  /** Fits again if the words have changed. Digits are all one width, so a count that goes up is no change. */
  check(): void {
    const words = `${this.#all('[data-fit]').map(({ textContent }) => textContent)}`.replace(/\p{N}/gu, '0');
    if (words !== (this.#fitted ?? words)) this.#resize.request();
    this.#fitted = words;
  }

  #all(selector: string): HTMLElement[] {
    return [...this.#host.renderRoot.querySelectorAll<HTMLElement>(selector)];
  }

  #fit(): void {
    // The main button has what the counts and the row leave, so it comes last.
    for (const box of [...this.#all('[data-fit]:not([data-main])'), ...this.#all('[data-main]')]) {
      for (const step of STEPS) {
        if ((box.dataset.tight ?? '') !== step) box.dataset.tight = step;
        if (![box, ...box.querySelectorAll('button')].some(spills)) break;
      }
      if (box.matches('.result:not(.slotted)')) showSpareLines(box, this.#host.renderRoot);
    }
  }
}
