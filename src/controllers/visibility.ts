import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from './window.js';

/** Follows whether an element can be seen to move: on screen, in a visible tab, for a player who wants motion. */
export class VisibilityController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #lost: () => void;
  #onScreen = false;
  #observer?: IntersectionObserver;
  #page?: Document;
  #reducedMotion?: MediaQueryList;

  constructor(host: ReactiveElement, lost: () => void) {
    (this.#host = host).addController(this);
    this.#lost = lost;
  }

  get mayMove(): boolean {
    const host = this.#host;
    if (!this.#onScreen || !host.isConnected || host.ownerDocument.hidden) return false;
    return !(this.#reducedMotion ??= windowOf(host).matchMedia('(prefers-reduced-motion: reduce)')).matches;
  }

  hostConnected(): void {
    const { IntersectionObserver } = windowOf(this.#host);
    // A host's unit tests may run where there is none.
    if (!IntersectionObserver) return;
    this.#observer = new IntersectionObserver((entries) => {
      this.#onScreen = entries.pop()!.isIntersecting;
      if (!this.#onScreen) this.#lost();
    });
    this.#observer.observe(this.#host);
    (this.#page = this.#host.ownerDocument).addEventListener('visibilitychange', this.#lost);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#page?.removeEventListener('visibilitychange', this.#lost);
    this.#reducedMotion = undefined;
    this.#lost();
  }
}
