import { freeze, type Emit } from './events.js';

/** Holds events until the outermost call ends, so that listeners that call back in cannot reorder them. */
export class EventQueue {
  readonly #waiting: (() => void)[] = [];
  readonly #send: (type: string, detail: unknown, cancelable: boolean) => boolean;
  readonly #drained: () => void;
  #busy = false;

  /** `send` returns false if the event was cancelled. `drained` may add a last event to a batch. */
  constructor(send: (type: string, detail: unknown, cancelable: boolean) => boolean, drained: () => void) {
    this.#send = send;
    this.#drained = drained;
  }

  readonly emit: Emit = (type, detail, unlessCancelled) => {
    freeze(detail);
    this.#waiting.push(() => this.#send(type, detail, Boolean(unlessCancelled)) && unlessCancelled?.());
  };

  /** Runs `change`; then, unless told to hold them, sends all the events that are waiting. */
  run<T>(change: () => T, { hold = false } = {}): T {
    if (this.#busy) return change();
    this.#busy = true;
    try {
      const result = change();
      // The loop also reaches the events that listeners add as it goes.
      while (!hold) {
        if (!this.#waiting.length) this.#drained();
        const next = this.#waiting.shift();
        if (!next) break;
        next();
      }
      return result;
    } finally {
      this.#busy = false;
    }
  }
}
