import type { ReactiveElement } from 'lit';
import { flipsBetween, type Scene } from '../../game/scene.js';
import type { ViewState } from '../../game/view-state.js';

/** Starts to turn a card of pile `from`, and resolves when it stands on edge. Nothing, if it is not to move. */
type Turn = (before: ViewState, from: number) => Promise<unknown> | undefined;

/**
 * Keeps a flip from the views until the card's face shows. They cannot give away what they have not been given,
 * so none of them knows that it waits. The game itself never does.
 */
export class Suspense {
  /** What the views may draw. */
  shown!: Scene;
  /** While a card is being turned: resolves once its face has been asked for, or a later change has shown it. */
  turning?: Promise<void>;
  readonly #host: ReactiveElement;
  readonly #turn: Turn;
  #latest?: Scene;

  constructor(host: ReactiveElement, turn: Turn) {
    this.#host = host;
    this.#turn = turn;
  }

  /** Takes the game's latest state. Another flip shows the one before it at once, so that taps never queue. */
  take(view: ViewState): void {
    const before = this.#latest;
    const scene = (this.#latest = { ...view, known: knownAfter(before, view) });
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
      ? scene
      : before!.held
        ? { ...before!, held: null, hint: false, notice: null }
        : before!;
  }
}

/** A restart forgets how far a deal has been seen, but the player does not. */
function knownAfter(before: Scene | undefined, { game, result }: ViewState): number {
  return Math.max(result ? Infinity : game.seen, before?.game.seed === game.seed ? before.known! : 0);
}
