import type { ReactiveController, ReactiveElement } from 'lit';
import type { Emit } from '../game/events.js';
import { Runner } from '../game/runner.js';
import type { Series } from '../game/series.js';
import type { ViewState } from '../game/view-state.js';
import type { Surroundings, World } from '../game/world.js';
import { offersOf } from '../words/offer-words.js';
import { readSetting, type Refusal } from '../settings/store.js';
import { CHOOSABLE } from '../storage/choices.js';
import type { LanguageController } from './language.js';
import { isRendered, windowOf } from './window.js';

type SettingsOf<T extends Series> = T['dealer']['settings'];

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
    isShown: () => isRendered(host),
  };
}

/** Joins an element to its runner: settings and calls go in; events and a view state come out. */
export class RunnerController<T extends Series = Series> implements ReactiveController {
  /** What to draw. There is none on a server. */
  view?: ViewState;
  /** Called after every change, before its events leave. */
  settled?(series: T): void;
  readonly #host: ReactiveElement;
  readonly #runner: Runner<T>;
  #scheduled = false;
  /** The settings that the host's `changedProperties` know of. */
  #told: SettingsOf<T>;

  constructor(
    host: ReactiveElement,
    language: LanguageController,
    create: (surroundings: Surroundings) => T,
  ) {
    (this.#host = host).addController(this);
    this.#runner = new Runner(create, worldOf(host), {
      send: (type, detail, cancelable) =>
        host.dispatchEvent(new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true })),
      warn: (message) => console.warn(`<${host.localName}> ${message}`),
      describe: (view) => JSON.stringify(offersOf(view, language.words)),
      settled: (series) => {
        this.settled?.(series);
        this.#tellOfChoices();
        host.requestUpdate();
      },
    });
    this.#told = this.values;
  }

  /** The settings in force. Reading them deals nothing. */
  get values(): SettingsOf<T> {
    return this.#store.values;
  }

  /** The state after the latest settings, drawn or not. */
  get latest(): ViewState {
    this.sync();
    return this.#runner.view;
  }

  get emit(): Emit {
    return this.#runner.emit;
  }

  get #store(): T['dealer']['store'] {
    return this.#runner.series.dealer.store;
  }

  set(name: keyof SettingsOf<T> & string, value: unknown): void {
    this.#store.set(name as never, value);
    this.runSoon();
  }

  /** Takes up the latest settings. It fires nothing, so that a getter may call it. */
  sync(): T {
    const series = this.#runner.sync();
    this.#tellOfChoices();
    return series;
  }

  /** Every change goes through here, so it acts on the latest settings and its events leave in order. */
  run<Result>(change?: (series: T) => Result): Result {
    return this.#runner.run(change);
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
    const { value, refused } = readSetting(this.#store.schema, 'seed', unlessEvent(seed));
    this.run((series) => (refused ? this.refuse(refused) : series.dealAnother(value)));
  }

  refuse(refusal: Refusal): void {
    this.#runner.refuse(refusal);
  }

  /** Time runs only while the game is before the player. */
  setPresent(present: boolean): void {
    if (!present) return this.#runner.leave(!this.#host.isConnected);
    this.#runner.arrive();
    this.runSoon();
  }

  checkShown(): void {
    this.#runner.checkShown();
  }

  hostUpdate(): void {
    this.view = this.latest;
  }

  /** The player's choices, and stored ones, change properties too. */
  #tellOfChoices(): void {
    for (const name of CHOOSABLE) this.#host.requestUpdate(name, this.#told[name]);
    this.#told = this.values;
  }
}

/** A method that is used as a listener gets an event, which is no argument. */
export const unlessEvent = (given: unknown): unknown =>
  (given as Partial<Event> | undefined)?.preventDefault ? null : given;
