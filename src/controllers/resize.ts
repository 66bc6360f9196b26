import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from './window.js';

/** Calls back, in time for the next paint, when some of an element's boxes are first laid out or change size. */
export class ResizeController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #targets: () => Iterable<Element>;
  readonly #resized: () => void;
  #observer?: ResizeObserver;
  #requested = false;

  constructor(host: ReactiveElement, targets: () => Iterable<Element>, resized: () => void) {
    (this.#host = host).addController(this);
    this.#targets = targets;
    this.#resized = resized;
  }

  /** Has it call back though no size has changed. Observing anew could raise an error on the host's window. */
  request(): void {
    if (!this.#observer || this.#requested) return;
    this.#requested = true;
    windowOf(this.#host).requestAnimationFrame(() => {
      this.#requested = false;
      this.#resized();
    });
  }

  hostConnected(): void {
    if (this.#host.hasUpdated) this.hostUpdated();
  }

  hostUpdated(): void {
    const { ResizeObserver } = windowOf(this.#host);
    // A host's unit tests may run where there is none.
    if (this.#observer || !ResizeObserver || !this.#host.isConnected) return;
    this.#observer = new ResizeObserver(this.#resized);
    for (const target of this.#targets()) this.#observer.observe(target);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#requested = false;
  }
}
