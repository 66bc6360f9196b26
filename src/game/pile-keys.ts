import type { World } from './world.js';

/** How long a lone 1 waits for a second digit, where pile 1 could be meant. */
const SECOND_DIGIT_WAIT = 1500;

/** Turns rank keys into picks. A 1 may be the Ace, or the start of 10, 11, 12 or 13. */
export class PileKeys {
  readonly #world: World;
  readonly #pick: (pile: number) => void;
  #last?: 'rank' | 'waiting one' | 'wrong one';
  #cancel?: () => void;

  constructor(world: World, pick: (pile: number) => void) {
    this.#world = world;
    this.#pick = pick;
  }

  /** `digit` is the key's own, if it has one: 0 for the Ten. `wanted` are the piles that are right. */
  type(pile: number, digit: number | undefined, wanted: number[]): void {
    const last = this.#last;
    this.reset();
    this.#last = 'rank';
    if (digit !== undefined && digit <= 3) {
      if (last === 'waiting one') return this.#pick(10 + digit);
      // One wrong number is one mistake, however many digits it has.
      if (last === 'wrong one' && !wanted.includes(pile)) return;
    }
    if (digit !== 1) return this.#pick(pile);
    if (wanted.some((right) => right >= 10)) {
      this.#last = 'waiting one';
      if (wanted.includes(1)) this.#cancel = this.#world.after(SECOND_DIGIT_WAIT, () => this.#pickOne());
      return;
    }
    if (!wanted.includes(1)) this.#last = 'wrong one';
    this.#pick(1);
  }

  /** Returns whether Enter only ended what was being typed. */
  enter(): boolean {
    const last = this.#last;
    if (last === 'waiting one') this.#pickOne();
    this.reset();
    return last !== undefined;
  }

  reset(): void {
    this.#cancel?.();
    this.#last = this.#cancel = undefined;
  }

  #pickOne(): void {
    this.#last = 'rank';
    this.#pick(1);
  }
}
