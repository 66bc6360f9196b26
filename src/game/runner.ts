import { isSame } from '../engine/is-same.js';
import type { Refusal } from '../settings/store.js';
import { readChoices } from '../storage/choices.js';
import { freeze, type Emit } from './events.js';
import type { Model } from './model.js';
import { viewOf } from './view-of.js';
import type { ViewState } from './view-state.js';
import type { Services, World } from './world.js';

/** The sequence of every change: take up the settings, act, store, set the alarm, and send the events. */
export class Runner<T extends Model = Model> implements Services {
  readonly model: T;
  readonly world: World;
  /** Events wait until the outermost change ends, so that listeners that call back in cannot reorder them. */
  readonly #events: (() => void)[] = [];
  #running = false;
  #due = false;
  /** The first events wait until the page's scripts can listen, or one of them has made a call. */
  #isHeard = false;
  /** The game has come back before the player, and other tabs may have played meanwhile. */
  #arrived = false;
  /** A person has used the table, and so would miss what happens out of sight. */
  #touched = false;
  #view?: ViewState;
  /** What the last `clock-change` stood for. Any other event of the game's makes that stale. */
  #lastChange?: object;

  constructor(world: World, create: (services: Services) => T) {
    this.world = world;
    this.model = create(this);
  }

  /** What to draw. */
  get view(): ViewState {
    this.sync();
    if (this.#running) this.#refreshView();
    return this.#view!;
  }

  readonly emit: Emit = (type, detail, unlessCancelled) => {
    if (type !== 'clock-error' && type !== 'clock-share') this.#lastChange = undefined;
    freeze(detail);
    this.#events.push(() => this.world.send(type, detail, Boolean(unlessCancelled)) && unlessCancelled?.());
  };

  /** Every change goes through here. */
  run<Result>(change?: (model: T) => Result): Result {
    this.#isHeard = true;
    return this.#run(change);
  }

  #run<Result>(change?: (model: T) => Result): Result {
    const { dealer, session } = this.model;
    const outermost = !this.#running;
    this.#running = true;
    try {
      for (const refused of dealer.store.takeRefusals()) this.refuse(refused);
      this.sync();
      session.announce();
      session.checkDeadline();
      const result = change?.(this.model);
      dealer.sync();
      session.announce();
      session.settle();
      if (this.model.kind === 'solo') this.model.awaitMidnight();
      dealer.keep(!session.scheduler.present || !session.attempt.stopwatch.running);
      session.scheduler.setAlarm();
      this.#refreshView();
      if (outermost && this.#isHeard) this.#send();
      return result as Result;
    } finally {
      this.#running = !outermost;
    }
  }

  /** Settings that change together are taken up together, in a microtask. */
  runSoon(): void {
    if (this.#due) return;
    this.#due = true;
    void Promise.resolve().then(() => {
      this.#due = false;
      if (!this.world.isConnected()) return;
      const parsing = this.#isHeard ? undefined : this.world.parsing();
      if (!parsing) return this.run();
      this.#run();
      void parsing.then(() => this.runSoon());
    });
  }

  /** The first step of `run`, which takes up the settings. It fires nothing, so a getter may take it early. */
  sync(): T {
    const { dealer, session } = this.model;
    const arrived = this.#arrived;
    this.#arrived = false;
    const changed = dealer.sync();
    if (arrived && session.attended) dealer.wake();
    if ((changed || arrived) && !this.#running) this.#refreshView();
    return this.model;
  }

  refuse({ attribute, value, message, kept }: Refusal): void {
    this.world.warn(message);
    if (!kept) this.emit('clock-error', { code: 'invalid-value', attribute, value, message });
  }

  /** The game is before the player, so time runs. */
  arrive(): void {
    const { dealer, session } = this.model;
    session.scheduler.present = true;
    this.#arrived = Boolean(dealer.settings && dealer.store.values.persist);
    this.runSoon();
  }

  /** The page may never come back, so the time played is stored now. Off the page, events wait for the next run. */
  leave(): void {
    const { dealer, session } = this.model;
    if (!session.scheduler.present) return;
    session.scheduler.present = false;
    if (dealer.settings) dealer.keep(true);
    this.runSoon();
  }

  /** A person has used the table, if it could be seen. */
  touch(): void {
    this.#touched ||= this.world.isShown();
  }

  /** Pauses a person's game that can no longer be seen. After that, a script may drive it. */
  checkShown(): void {
    if (!this.#touched || this.world.isShown()) return;
    this.#touched = false;
    this.run(({ session }) => session.pause());
  }

  /** A timer is due. */
  ring(): void {
    this.checkShown();
    this.run(({ session }) => session.scheduler.ringDue());
  }

  /** A change that changes nothing keeps the view state, and so draws nothing. */
  #refreshView(): void {
    const view = viewOf(this.model);
    if (!isSame(view, this.#view)) this.world.changed((this.#view = view));
  }

  /** `clock-change` comes last. The loop also reaches the events that listeners add as it goes. */
  #send(): void {
    do {
      while (this.#events.length) this.#events.shift()!();
      const watched = this.#watched;
      if (!isSame(watched, this.#lastChange)) this.emit('clock-change', this.model.session.snapshot);
      this.#lastChange = watched;
    } while (this.#events.length);
  }

  /** All that a host is told of by `clock-change` alone, since no other event comes with it. */
  get #watched(): object {
    // Not the latest settings: a listener's new attributes are a change of their own, which is yet to be run.
    const view = this.#view!;
    return {
      offers: this.world.describe(view),
      variant: view.settings.variant,
      persist: view.settings.persist,
      limit: view.limit,
      dayEnds: view.daily?.ends,
      names: view.match?.typed,
      stats: view.stats,
      choices: readChoices(this.model.dealer.records),
    };
  }
}
