import type { Refusal } from '../settings/store.js';
import { readChoices } from '../storage/choices.js';
import { EventQueue } from './event-queue.js';
import type { Emit } from './events.js';
import type { Series } from './series.js';
import { viewOf, type ViewState } from './view-state.js';
import type { Surroundings, World } from './world.js';

/** Where a runner's news goes: to an element, or to a test. */
export interface Outlet<T> {
  /** Returns false if the event was cancelled. */
  send(type: string, detail: unknown, cancelable: boolean): boolean;
  warn(message: string): void;
  /** All that `offers` says, as one text. */
  describe(view: ViewState): string;
  /** Called after every change, before its events leave. */
  settled(series: T): void;
}

/** The sequence of every change: take up the settings, act, store, set the alarm, empty the queue. */
export class Runner<T extends Series = Series> {
  readonly series: T;
  readonly #outlet: Outlet<T>;
  readonly #queue: EventQueue;
  #view?: ViewState;
  /** What the last `clock-change` told of. Any event of the game's makes that stale. */
  #told: unknown[] = [];

  constructor(create: (surroundings: Surroundings) => T, world: World, outlet: Outlet<T>) {
    this.#outlet = outlet;
    this.#queue = new EventQueue(outlet.send, () => this.#tellOfChange());
    const emit: Emit = (type, detail) => {
      if (type !== 'clock-error') this.#told = [];
      this.emit(type, detail);
    };
    this.series = create({ world, emit, alarm: () => this.#ring() });
  }

  get emit(): Emit {
    return this.#queue.emit;
  }

  /** What to draw, after the latest change. */
  get view(): ViewState {
    this.sync();
    return (this.#view ??= viewOf(this.series));
  }

  /** Takes up the latest settings. It fires nothing, so that a getter may call it. */
  sync(): T {
    if (this.series.dealer.sync()) this.#view = undefined;
    return this.series;
  }

  run<Result>(change?: (series: T) => Result): Result {
    return this.#queue.run(() => {
      const { dealer, session } = this.series;
      for (const refused of dealer.store.takeRefusals()) this.refuse(refused);
      this.sync();
      session.announce();
      session.checkDeadline();
      const result = change?.(this.series);
      this.sync();
      session.announce();
      this.#settle();
      return result as Result;
    });
  }

  refuse({ attribute, value, message, kept }: Refusal): void {
    this.#outlet.warn(message);
    if (!kept) this.emit('clock-error', { code: 'invalid-value', attribute, value, message });
  }

  /** The game is before the player, so time runs. A `run` is to follow. */
  arrive(): void {
    const { dealer, session } = this.series;
    session.scheduler.present = true;
    if (!dealer.settings || !dealer.store.values.persist) return;
    this.sync().dealer.catchUp();
    this.#view = undefined;
  }

  /** The page may never come back, so the time played is stored now. Events may `hold` until the next change. */
  leave(hold: boolean): void {
    const { dealer, session } = this.series;
    if (!session.scheduler.present) return;
    session.scheduler.present = false;
    if (dealer.settings) this.#queue.run(() => dealer.keep(true), { hold });
  }

  /** The element may have been hidden. */
  checkShown(): void {
    if (this.series.session.isOutOfSight()) this.run(({ session }) => session.pause());
  }

  #ring(): void {
    this.checkShown();
    this.run(({ session }) => session.scheduler.ringDue());
  }

  #settle(): void {
    const { series } = this;
    const { session } = series;
    session.settle();
    series.settle?.();
    series.dealer.keep(!session.scheduler.present || !session.attempt.stopwatch.running);
    session.scheduler.setAlarm();
    this.#view = undefined;
    this.#outlet.settled(series);
  }

  #tellOfChange(): void {
    const { series } = this;
    // A listener's new attributes are a change of their own, which is yet to be run.
    const view = (this.#view ??= viewOf(series));
    const { settings, limit, stats, match } = view;
    const words = `${[this.#outlet.describe(view), settings.variant, limit, match?.typed]}`;
    const now = [words, stats, readChoices(series.dealer.records)];
    if (now.some((each, at) => each !== this.#told[at])) this.emit('clock-change', series.session.snapshot);
    this.#told = now;
  }
}
