import type { ReactiveElement } from 'lit';
import { flipsBetween } from '../../game/facts.js';
import type { ViewState } from '../../game/view-state.js';

/** Starts to turn a card of pile `from`, and resolves when it stands on edge. Nothing, if it is not to move. */
type Turn = (before: ViewState, from: number) => Promise<unknown> | undefined;

/**
 * Keeps a flip from the views until the card's face shows. They cannot give away what they have not been given,
 * so none of them knows that it waits. The game itself never does.
 */
export class Suspense {
  /** What the views may draw. */
  shown!: ViewState;
  /** While a card is being turned: resolves once its face has been asked for, or a later change has shown it. */
  turning?: Promise<void>;
  readonly #host: ReactiveElement;
  readonly #turn: Turn;
  #latest?: ViewState;

  constructor(host: ReactiveElement, turn: Turn) {
    this.#host = host;
    this.#turn = turn;
  }

  /** Takes the game's latest state. Another flip shows the one before it at once, so that taps never queue. */
  take(view: ViewState): void {
    const before = this.#latest;
    this.#latest = view;
    const flips = before?.panel === view.panel ? flipsBetween(before, view) : NaN;
    // A tick of the timer, say, waits with the card.
    if (flips === 0 && this.turning) return;
    const turning = (this.turning = (
      flips === 1 ? this.#turn(before!, view.game.flips.at(-1)!.from) : undefined
    )?.then(() => {
      if (this.turning !== turning) return;
      this.turning = undefined;
      this.#host.requestUpdate();
    }));
    // A card that was held has been put on its pile, whatever comes next.
    this.shown = !turning
      ? view
      : before!.held
        ? { ...before!, held: null, hint: false, notice: null }
        : before!;
  }
}
