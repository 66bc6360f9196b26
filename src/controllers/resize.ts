import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from './window.js';

/** Calls back when some of an element's boxes are first laid out or change size: after layout, before paint. */
export class ResizeController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #targets: () => Iterable<Element>;
  readonly #resized: () => void;
  #observer?: ResizeObserver;

  constructor(host: ReactiveElement, targets: () => Iterable<Element>, resized: () => void) {
    (this.#host = host).addController(this);
    this.#targets = targets;
    this.#resized = resized;
  }

  /** Has it call back before the next paint, though no size has changed. */
  request(): void {
    const { ResizeObserver } = windowOf(this.#host);
    // A host's unit tests may run where there is none.
    if (!ResizeObserver || !this.#host.isConnected) return;
    this.#observer?.disconnect();
    this.#observer ??= new ResizeObserver(this.#resized);
    for (const target of this.#targets()) this.#observer.observe(target);
  }

  hostConnected(): void {
    if (this.#host.hasUpdated) this.request();
  }

  hostUpdated(): void {
    if (!this.#observer) this.request();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
