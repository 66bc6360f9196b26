import type { ReactiveController, ReactiveElement } from 'lit';
import type { ViewState } from '../game/view-state.js';
import type { World } from '../game/world.js';
import { pileOf } from './board/geometry.js';
import { isByHand, isPressKey, isTap } from './gestures.js';

/** Milliseconds for which a new meaning is on show before it begins: as long as a double tap can take. */
const MOMENT = 500;
/** Pixels by which the second tap of two may miss the first. */
const WOBBLE = 16;
/** A screen reader may send a click and no key. That counts as a key of this name. */
const READERS_CLICK = 'click';

/** All that can be pressed. Each means what its `data-means` says, or else what its words say. */
const CONTROLS = ':is(button, input, [data-pile], [data-means]):not([inert], [inert] *)';
const meaningOf = (control: HTMLElement): string | null =>
  control.dataset.means ?? (control.localName === 'button' ? control.textContent : null);

interface Touch {
  at: number;
  x: number;
  y: number;
  pile?: number;
}
interface Keystroke {
  at: number;
  key: string;
  /** Where the focus was last seen. */
  focus: EventTarget | null;
  /** The one before it was of the same key. */
  again: boolean;
}

/** A control's moment. It holds back one `key`; or, with none, every press. */
interface Wait {
  key?: string;
  cancel(): void;
}

/**
 * People act on what they see. So a control waits for a moment when its meaning changes, or when it comes to lie
 * under the finger or the key that has just pressed something else. It says so, and its presses are only answered.
 */
export class PressGuard implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #world: World;
  readonly #answer: () => void;
  readonly #waits = new Map<HTMLElement, Wait>();
  #meanings = new Map<HTMLElement, string | null>();
  #view?: ViewState;
  #last?: Touch | Keystroke;

  constructor(host: ReactiveElement, world: World, answer: () => void) {
    (this.#host = host).addController(this);
    this.#world = world;
    this.#answer = answer;
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot;
    for (const type of ['pointerdown', 'pointerup', 'click', 'keydown'])
      root.addEventListener(type, this, true);
    // A view may have drawn by itself.
    root.addEventListener('click', this.#check);
  }

  hostDisconnected(): void {
    for (const control of this.#waits.keys()) this.#release(control);
  }

  /** The views have drawn, with the game at `view`. */
  drawn(view: ViewState): void {
    const before = this.#view ?? view;
    this.#view = view;
    // Another panel makes every control a new one. Another card in hand, or another pick, does so for the piles.
    const allAreNew = view.panel !== before.panel;
    const pilesAreNew =
      view.held !== before.held || view.paused !== before.paused || view.picks !== before.picks;
    for (const control of this.#meanings.keys()) {
      if (allAreNew || (pilesAreNew && control.dataset.pile)) this.#forget(control);
    }
    this.#check();
  }

  /** Whether the key that is going down is the one that has just changed this control. */
  isDoubled(control: Element | null): boolean {
    const stroke = this.#stroke;
    return Boolean(stroke?.again && stroke.key === this.#waits.get(control as HTMLElement)?.key);
  }

  /** Whether the press that is being made comes too soon for an element, or for a control that it lies in. */
  isTooSoonFor(element: Element): boolean {
    return [...this.#waits].some(
      ([control, { key }]) => control.contains(element) && (!key || this.isDoubled(control)),
    );
  }

  handleEvent(event: Event): void {
    if (event.type === 'keydown') this.#onKey((event as KeyboardEvent).key, event.target);
    // A script's click is never held back.
    else if (event.isTrusted) this.#onPointer(event as PointerEvent);
  }

  get #stroke(): Keystroke | undefined {
    return this.#last && 'key' in this.#last ? this.#last : undefined;
  }

  #onKey(key: string, focus: EventTarget | null, again = key === this.#stroke?.key): void {
    this.#last = { at: this.#world.now(), key, focus, again };
  }

  #onPointer(event: PointerEvent): void {
    const { type, clientX: x, clientY: y } = event;
    const target = event.target as Element;
    if (type !== 'click') this.#last = { at: this.#world.now(), x, y, pile: pileOf(target) };
    else if (!isByHand(event) && !isPressKey(this.#stroke?.key)) this.#onKey(READERS_CLICK, target, true);
    if (type === 'pointerdown') return this.#onDown(target);
    // The card in hand is carried, and has to be let go.
    if (!this.isTooSoonFor(target) || !isTap(event) || target.matches('[data-held]')) return;
    event.stopPropagation();
    this.#answer();
  }

  /** While a name is being typed, a finger on the board means that it is done. */
  #onDown(target: Element): void {
    const board = target.closest<HTMLElement>('[part~=board]');
    if (board && this.#host.renderRoot.querySelector('[type=text]:focus')) this.#hold(board);
  }

  readonly #check = (): void => {
    const before = this.#meanings;
    const controls = [...this.#host.renderRoot.querySelectorAll<HTMLElement>(CONTROLS)];
    this.#meanings = new Map(controls.map((control) => [control, meaningOf(control)]));
    const isNew = (control: HTMLElement): boolean =>
      before.has(control) ? before.get(control) !== meaningOf(control) : this.#isAtHand(control);
    if (this.#host.isConnected) for (const control of controls.filter(isNew)) this.#hold(control);
    this.#followFocus();
    // A view that has drawn a waiting control again knows nothing of its wait.
    for (const [control, { key }] of this.#waits) if (!key) control.setAttribute('aria-disabled', 'true');
  };

  /** Enter and Space mean whatever has the focus, so they wait when their own press has moved it. */
  #followFocus(): void {
    const stroke = this.#stroke;
    const focus = (this.#host.renderRoot as ShadowRoot).activeElement as HTMLElement | null;
    if (!stroke || !focus || focus === stroke.focus) return;
    stroke.focus = focus;
    const presses = isPressKey(stroke.key) || stroke.key === READERS_CLICK;
    if (presses && this.#isAtHand(focus)) this.#hold(focus);
  }

  /** Whether the second half of a double press would find this control. */
  #isAtHand(control: HTMLElement): boolean {
    const last = this.#last;
    if (!last || this.#world.now() - last.at >= MOMENT) return false;
    if ('key' in last) return control.matches(':focus-within');
    // A finger that has gone from one pile to that of the card in hand meant to.
    const pile = pileOf(control);
    if (this.#view?.held && last.pile && pile !== last.pile && pile === this.#view.game.next) return false;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return Math.max(left - last.x, last.x - right, top - last.y, last.y - bottom) < WOBBLE;
  }

  /** For someone at the keys only their last key waits, so that a screen reader never calls a control unavailable. */
  #hold(control: HTMLElement): void {
    const key = this.#stroke?.key;
    this.#release(control);
    if (key && !control.matches(':focus-within')) return;
    this.#waits.set(control, { key, cancel: this.#world.after(MOMENT, () => this.#release(control)) });
    control.toggleAttribute('data-new', true);
  }

  #forget(control: HTMLElement): void {
    this.#meanings.delete(control);
    this.#release(control);
  }

  #release(control: HTMLElement): void {
    this.#waits.get(control)?.cancel();
    if (!this.#waits.delete(control)) return;
    control.removeAttribute('data-new');
    if (!control.matches('.disabled')) control.removeAttribute('aria-disabled');
  }
}
