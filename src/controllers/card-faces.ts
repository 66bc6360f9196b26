import type { ReactiveController, ReactiveElement } from 'lit';
import { allCards, rankOf, suitOf } from '../engine/cards.js';
import type { Runner } from '../game/runner.js';

const RANK_NAMES: Record<number, string> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

/** The address of each card's picture, once it has loaded. */
export type Faces = Readonly<Record<string, string>>;

const addressOf = (pattern: string, card: string): string =>
  pattern
    .replaceAll('{card}', card)
    .replaceAll('{rank}', RANK_NAMES[rankOf(card)] ?? `${rankOf(card)}`)
    .replaceAll('{suit}', suitOf(card));

/** Loads the host's own faces ahead, in an order that tells nothing of the deal. */
export class CardFacesController implements ReactiveController {
  faces: Faces = {};
  readonly #host: ReactiveElement;
  readonly #runner: Runner;
  #pattern: string | null = null;
  /** Kept, so that the browser keeps the pictures at hand. */
  #pictures: HTMLImageElement[] = [];

  constructor(host: ReactiveElement, runner: Runner) {
    (this.#host = host).addController(this);
    this.#runner = runner;
  }

  hostUpdate(): void {
    const pattern = this.#runner.view.settings.cardFaces;
    if (pattern === this.#pattern) return;
    this.#pattern = pattern;
    this.faces = {};
    for (const picture of this.#pictures) picture.onload = picture.onerror = null;
    this.#pictures = pattern ? this.#load(pattern) : [];
  }

  #load(pattern: string): HTMLImageElement[] {
    let reported = false;
    return allCards().map((card) => {
      const picture = this.#host.ownerDocument.createElement('img');
      picture.src = addressOf(pattern, card);
      const address = picture.src;
      picture.onload = (): void => {
        this.faces = { ...this.faces, [card]: address };
        this.#host.requestUpdate();
      };
      picture.onerror = (): void => {
        if (reported) return;
        reported = true;
        const message = `card-faces: ${address} could not be loaded, so the game's own face is shown.`;
        this.#runner.emit('clock-error', { code: 'image', attribute: 'card-faces', value: pattern, message });
        this.#runner.runSoon();
      };
      return picture;
    });
  }
}
