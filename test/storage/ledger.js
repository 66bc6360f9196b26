// What one player has been seen to do, as far as one device can know of it. It has no rule of the game's.
export class Ledger {
  /** The seeds, dates and typed names that this player has had a hand in. */
  traces = new Set();
  endings = new Set();
  erased = new Set();
  /** Each game begun on this device, by its seed, with the page that dealt it. */
  begun = new Map();

  /** Takes in all that `other` knows. */
  learn(other) {
    for (const name of ['traces', 'endings', 'erased']) for (const fact of other[name]) this[name].add(fact);
  }

  erase() {
    for (const ending of this.endings) this.erased.add(ending);
  }

  get live() {
    return [...this.endings].filter((ending) => !this.erased.has(ending));
  }
}
