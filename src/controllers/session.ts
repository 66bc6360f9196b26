import type { ReactiveController, ReactiveElement } from 'lit';
import { EventQueue } from '../game/event-queue.js';
import type { Emit } from '../game/events.js';
import type { Series } from '../game/series.js';
import type { ViewState } from '../game/view-state.js';
import type { Surroundings, World } from '../game/world.js';
import { readSetting, type Refusal } from '../settings/store.js';
import { CHOOSABLE } from '../storage/choices.js';
import { windowOf } from './window.js';

function worldOf(host: Element): World {
  return {
    now: () => performance.now(),
    today: () => new Date(),
    after(milliseconds, wake) {
      // The timers of the script's own window are slowed when it is hidden behind a pop-out.
      const owner = windowOf(host);
      const timer = owner.setTimeout(wake, milliseconds);
      return () => owner.clearTimeout(timer);
    },
    storage: () => localStorage,
  };
}

/** Joins an element to its games: settings and calls go in; events and a view state come out. */
export class SessionController<T extends Series = Series> implements ReactiveController {
  /** What to draw. There is none on a server. */
  view?: ViewState;
  /** Called after every change, before its events leave. */
  settled?(series: T): void;
  readonly #host: ReactiveElement;
  readonly #series: T;
  readonly #queue: EventQueue;
  #scheduled = false;
  /** The settings that the host's `changedProperties` know of. */
  #told: T['settings'];

  constructor(host: ReactiveElement, create: (surroundings: Surroundings) => T) {
    (this.#host = host).addController(this);
    this.#queue = new EventQueue(
      (type, detail, cancelable) =>
        host.dispatchEvent(new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true })),
      () => this.#tellOfChange(),
    );
    this.#series = create({
      world: worldOf(host),
      emit: this.#queue.emit,
      alarm: () => this.run((series) => series.wake()),
    });
    this.#told = this.values;
  }

  /** The settings in force. Reading them deals nothing. */
  get values(): T['settings'] {
    return this.#series.store.values;
  }

  get emit(): Emit {
    return this.#queue.emit;
  }

  set(name: keyof T['settings'] & string, value: unknown): void {
    this.#series.store.set(name as never, value);
    this.runSoon();
  }

  /** Takes up the latest settings. It fires nothing, so that a getter may call it. */
  sync(): T {
    this.#series.sync();
    // The player's choices, and stored ones, change properties too.
    for (const name of CHOOSABLE) this.#host.requestUpdate(name, this.#told[name]);
    this.#told = this.values;
    return this.#series;
  }

  /** Every change goes through here, so it acts on the latest settings and its events leave in order. */
  run<Result>(change?: (series: T) => Result): Result {
    return this.#queue.run(() => {
      for (const refused of this.#series.store.takeRefusals()) this.refuse(refused);
      const series = this.sync();
      series.announce();
      series.checkDeadline();
      const result = change?.(series);
      this.sync().announce();
      series.settle();
      this.settled?.(series);
      this.#host.requestUpdate();
      return result as Result;
    });
  }

  /** Changes made together are taken up together, in a microtask. */
  runSoon(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    void Promise.resolve().then(() => {
      this.#scheduled = false;
      if (this.#host.isConnected) this.run();
    });
  }

  /** A bad seed is reported, and the game on the table is kept. */
  dealAnother(seed: unknown): void {
    // A method that is used as a listener gets an event, which is no seed.
    const given = (seed as Partial<Event> | undefined)?.preventDefault ? null : seed;
    const { value, refused } = readSetting(this.#series.store.schema, 'seed', given);
    this.run((series) => (refused ? this.refuse(refused) : series.dealAnother(value)));
  }

  refuse({ attribute, value, message, kept }: Refusal): void {
    console.warn(`<${this.#host.localName}> ${message}`);
    if (!kept) this.emit('clock-error', { code: 'invalid-value', attribute, value, message });
  }

  /** Time runs only while the game is before the player. */
  setPresent(present: boolean): void {
    const series = this.#series;
    const left = series.scheduler.present && !present;
    series.scheduler.present = present;
    // The page may never come back, so the time played is stored now.
    if (left && series.settings) this.#queue.run(() => series.settle(), { hold: !this.#host.isConnected });
    else if (present && series.settings && this.values.persist) this.sync().catchUp();
    if (present) this.runSoon();
  }

  hostUpdate(): void {
    this.view = this.sync().view;
  }

  #tellOfChange(): void {
    const series = this.#series;
    if (series.changed) this.emit('clock-change', series.game.snapshot);
    series.changed = false;
  }
}
