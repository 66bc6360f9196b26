import type { ReactiveController, ReactiveElement } from 'lit';

const BOARD_STOP = '[data-pile][tabindex="0"]';
const STAY: FocusOptions = { preventScroll: true };

export const focusBoard = (root: ParentNode): void =>
  root.querySelector<HTMLElement>(BOARD_STOP)?.focus(STAY);

/** Puts the focus where play goes on: in an open panel, else on the main button, else on the board. */
export function focusMain(root: ParentNode, options = STAY): void {
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  (find('[data-first]') ?? find('[data-main]') ?? find(BOARD_STOP))?.focus(options);
}

/** Gives the focus back to whatever opened a panel, which may be a host's own button. */
export class PanelFocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isOpen: () => boolean;
  #wasOpen = false;
  #opener?: Element | null;
  #returns = false;

  constructor(host: ReactiveElement, isOpen: () => boolean) {
    (this.#host = host).addController(this);
    this.#isOpen = isOpen;
  }

  hostUpdate(): void {
    const open = this.#isOpen();
    const inside = this.#host.shadowRoot?.activeElement;
    if (open && !this.#wasOpen) this.#opener = inside ?? (this.#host.getRootNode() as Document).activeElement;
    this.#returns = !open && this.#wasOpen && Boolean(inside);
    this.#wasOpen = open;
  }

  hostUpdated(): void {
    if (!this.#returns) return;
    const host = this.#host;
    const opener = this.#opener as HTMLElement | null;
    opener?.focus(STAY);
    // The opener may have gone; and Safari gives a clicked button no focus.
    if (host.ownerDocument.activeElement === host.ownerDocument.body) focusMain(host.renderRoot);
    this.#opener = undefined;
  }
}
