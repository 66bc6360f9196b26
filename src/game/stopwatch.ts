export class Stopwatch {
  readonly #now: () => number;
  #banked: number;
  #startedAt: number | null = null;

  constructor(now: () => number, banked = 0) {
    this.#now = now;
    this.#banked = banked;
  }

  get running(): boolean {
    return this.#startedAt !== null;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#banked = this.read();
    this.#startedAt = running ? this.#now() : null;
  }

  read(): number {
    return this.#banked + (this.#startedAt === null ? 0 : this.#now() - this.#startedAt);
  }

  stopAt(milliseconds: number): void {
    this.#startedAt = null;
    this.#banked = milliseconds;
  }
}
