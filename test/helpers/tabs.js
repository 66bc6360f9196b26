// Games and matches with no DOM: each is a tab, on a store and a clock that they share.
import FakeTimers from '@sinonjs/fake-timers';
import { Input } from '../../dist/game/input.js';
import { Match } from '../../dist/game/match.js';
import { Runner } from '../../dist/game/runner.js';
import { Solo } from '../../dist/game/solo.js';
import { MATCH_SCHEMA } from '../../dist/settings/match-schema.js';
import { GAME_SCHEMA } from '../../dist/settings/schema.js';
import { SettingStore } from '../../dist/settings/store.js';
import { noteRefusal } from './refusals.js';

// Bare `daily` goes by the machine's zone.
process.env.TZ = 'UTC';

export const DAY = 86_400_000;

/** It has an element's methods, and a few more. Each gives the tab, and leaves its result in `returned`. */
class Tab {
  heard = [];
  timers = new Set();
  writes = 0;
  shown = true;
  #browser;
  #runner;

  constructor(browser, attributes) {
    const isMatch = 'players' in attributes;
    this.#browser = browser;
    this.store = new SettingStore(isMatch ? MATCH_SCHEMA : GAME_SCHEMA);
    this.#runner = new Runner(this.#world(), (services) =>
      isMatch ? new Match(this.store, services, (n) => `Player ${n}`) : new Solo(this.store, services),
    );
    this.model = this.#runner.model;
    /** What a person does. */
    this.input = new Input(this.#runner, this);
    this.#runner.arrive();
    this.set(attributes);
  }

  #world() {
    const { clock, items, writes } = this.#browser;
    const { timers } = this;
    return {
      now: () => clock.performance.now(),
      today: () => new Date(clock.now),
      after(delay, wake) {
        const timer = clock.setTimeout(() => (timers.delete(timer), wake()), Math.max(1, delay));
        timers.add(timer);
        return () => (timers.delete(timer), clock.clearTimeout(timer));
      },
      // A test runs each change itself, and none in a microtask.
      isConnected: () => false,
      parsing() {},
      isShown: () => this.shown,
      send: (type, detail) => type === 'clock-change' || this.heard.push({ type: type.slice(6), ...detail }),
      warn: noteRefusal,
      describe: ({ toolbar }) => JSON.stringify(toolbar),
      changed() {},
      storage: () => ({
        getItem: (key) => items.get(key) ?? null,
        setItem: (key, text) => (writes.push(key), this.writes++, items.set(key, text)),
        removeItem: (key) => items.delete(key),
      }),
    };
  }

  #run(change) {
    this.returned = this.#runner.run(change);
    return this;
  }

  get game() {
    return this.model.session.snapshot;
  }

  get stats() {
    return this.model.stats;
  }

  get view() {
    return this.#runner.view;
  }

  flip = () => this.#run((model) => (model.kind === 'match' ? model : model.session).flip());
  place = (pile) => this.#run(({ session }) => session.place(pile));
  play = () => this.#run((model) => model.play());
  pause = () => this.#run(({ session }) => session.pause());
  resume = () => this.#run(({ session }) => session.resume());
  finish = () => this.#run((model) => model.finish());
  undo = () => this.#run((solo) => solo.undo());
  seek = (index) => this.#run(({ session }) => session.seek(index));
  restart = () => this.#run((solo) => solo.restart());
  newGame = (seed = null) => this.#run((model) => model.dealAnother(seed));
  share = () => this;
  showPanel = (panel) => this.#run(({ session }) => session.show(panel));
  press = (action) => this.#run(() => this.input.press(action));
  save = () => this.#runner.sync().backups.save();
  restore = (record) => this.#run(({ backups }) => backups.restore(record));
  merge = (record) => this.#run(({ backups }) => backups.merge(record));
  forget = () => this.#run(({ dealer }) => dealer.records.forget());

  toDay = () => this.#run((solo) => solo.toDay());
  toPractice = () => this.#run((solo) => solo.toPractice());
  eraseStats = () => this.#run((solo) => solo.eraseStats());

  finishTurn = () => this.#run(({ session }) => session.finish());
  nextTurn = () => this.#run((match) => match.nextTurn());
  playTurn = () => this.#run((match) => match.playTurn());
  rename = (player, name) => this.#run((match) => match.rename(player, name));

  /** It hears that another tab has written. */
  mend = () => this.#run(({ dealer }) => dealer.records.mend());
  hearOfRemoval = (key) => this.#run(({ dealer }) => dealer.records.hearOfRemoval(key));
  hide = () => (this.#runner.leave(), this);
  show = () => (this.#runner.arrive(), this.#run());
  reload = () => new Tab(this.#browser, this.hide().store.hostValues);

  set(values) {
    for (const [name, value] of Object.entries(values)) this.store.set(name, value);
    return this.#run();
  }

  flips(count) {
    while (count--) this.flip();
    return this;
  }
}

export function browser(stored = {}, date = '2030-01-15T12:00:00Z') {
  const shared = {
    clock: FakeTimers.createClock(new Date(date), 1e6),
    items: new Map(Object.entries(stored)),
    writes: [],
  };
  return {
    ...shared,
    open: (attributes) => new Tab(shared, attributes),
    record: (kind, name = 'default') =>
      JSON.parse(shared.items.get(`clock-solitaire:${kind}:${name}`) ?? 'null'),
  };
}
