import type { ReactiveController, ReactiveElement } from 'lit';

const BOARD_STOP = '[data-pile][tabindex="0"]';
/** Place mode is played on the board, and a reader should have told of that before a countdown begins. */
const STARTS_PLACING = '[data-mode=place] [data-main][data-action=flip]';
/** Any other button that is out of use is only at its limit. These have handed play over to the piles. */
const NO_PLACE_TO_STAY = `.unusable:is([data-main], [data-action=flip]), ${STARTS_PLACING}`;
/** With a card in hand, play goes on at the piles: a reader would keep the rank keys anywhere else. */
const BESIDE_PLACING = '[data-mode=place] :is([data-action=hint], [data-action=pause])';
const STAY: FocusOptions = { preventScroll: true };

export const focusBoard = (root: ParentNode): void =>
  root.querySelector<HTMLElement>(BOARD_STOP)?.focus(STAY);

/** A browser keeps to `focusVisible: false` for as long as the focus stays, whatever is typed. */
function showRing({ currentTarget }: Event): void {
  const control = currentTarget as HTMLElement;
  if (control.matches(':focus-visible')) return;
  control.blur();
  control.focus({ ...STAY, focusVisible: true });
}

/** Puts the focus where play goes on: in an open panel, else on the main button, else on the board. */
export function focusMain(root: ParentNode, options = STAY): void {
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  const control =
    find('[data-first]') ??
    find(`[data-main]:not(${NO_PLACE_TO_STAY}, ${BESIDE_PLACING})`) ??
    find(BOARD_STOP);
  control?.focus(options);
  if (options.focusVisible === false) control?.addEventListener('keydown', showRing, { once: true });
}

/** Moves the focus on from a button whose job has gone: to the piles, or with another button put in its place. */
export class SpentFocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  /** A player may still go to a spent button, and stay. */
  #chosen: Element | null = null;
  /** What the focused button did when the focus came to it. */
  #action?: string;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  hostUpdate(): void {
    this.#host.renderRoot.addEventListener('focusin', this);
    this.#chosen = this.#stranded;
  }

  handleEvent({ target }: Event): void {
    this.#action = (target as HTMLElement).dataset.action;
  }

  /** The views have drawn. */
  drawn(): void {
    const stranded = this.#stranded;
    if ((stranded && stranded !== this.#chosen) || this.#isReplaced) focusMain(this.#host.renderRoot);
  }

  get #focused(): HTMLElement | null {
    return this.#host.shadowRoot?.activeElement as HTMLElement | null;
  }

  get #stranded(): Element | null {
    return this.#focused?.matches(NO_PLACE_TO_STAY) ? this.#focused : null;
  }

  get #isReplaced(): boolean {
    const focused = this.#focused;
    return (
      Boolean(focused?.matches('[data-action]:not([data-main])')) && focused!.dataset.action !== this.#action
    );
  }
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
