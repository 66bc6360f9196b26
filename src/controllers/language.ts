import type { ReactiveController, ReactiveElement } from 'lit';
import { registry } from '../words/registry.js';
import { Translator, type Commentary } from '../words/translator.js';

/** The element, and the host of each shadow root that it lies in. */
function hostsOf(element: Element): Element[] {
  const { host } = element.getRootNode() as ShadowRoot;
  return host?.nodeType ? [element, ...hostsOf(host)] : [element];
}

/** Follows `lang` on an element or above it, and the languages that register later. */
export class LanguageController implements ReactiveController {
  /** Called when the words may have changed. */
  changed?(): void;
  readonly #host: ReactiveElement;
  readonly #match?: Commentary;
  #words?: Translator;
  #asked?: string;
  #observer?: MutationObserver;

  constructor(host: ReactiveElement, match?: Commentary) {
    (this.#host = host).addController(this);
    this.#match = match;
  }

  get words(): Translator {
    return (this.#words ??= new Translator((this.#asked = this.#wanted), this.#match));
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#wanted === this.#asked || this.#changed());
    for (const element of hostsOf(this.#host)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    registry.watchers.add(this.#changed);
    this.#changed();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    registry.watchers.delete(this.#changed);
  }

  get #wanted(): string {
    const nearest = hostsOf(this.#host).flatMap((element) => element.closest('[lang]') ?? [])[0];
    return nearest?.getAttribute('lang') ?? '';
  }

  readonly #changed = (): void => {
    this.#words = undefined;
    this.#host.requestUpdate();
    this.changed?.();
  };
}
