// Devices with two tabs each, and all that players can do at them.
import assert from 'node:assert/strict';
import { recordForLink, recordToMerge } from '../helpers/days-link.js';
import { browser, DAY } from '../helpers/tabs.js';
import { Ledger } from './ledger.js';

export const nameOf = (tab) => tab.store.values.persist;
export const seedOf = ({ view, game }) => view.match?.seed ?? game.seed;
export const isOver = ({ view }) => (view.match ? view.match.over : Boolean(view.result));
export const isBegun = ({ view, game }) => (view.match ? view.match.begun : game.seen > 0);

export class Device {
  #ledgers = new Map();
  #guests = new WeakMap();
  /** The seeds of games that anybody has finished or given up. */
  closed = new Set();

  constructor(zone, page) {
    Object.assign(this, browser(), { zone });
    this.tabs = [0, 1].map(() => this.visit(page, 'ann'));
  }

  visit(page, persist) {
    return this.open({ ...page, persist, ...(page.daily && { daily: this.zone }) });
  }

  get today() {
    return new Date(this.clock.now).toLocaleDateString('sv', { timeZone: this.zone });
  }

  /** A later visit, on a copy of this device. */
  probe(attributes) {
    return browser(Object.fromEntries(this.items), this.clock.now).open(attributes);
  }

  /** A guest is one tab's own. */
  ledgerAt(tab) {
    const [ledgers, key] = nameOf(tab) ? [this.#ledgers, nameOf(tab)] : [this.#guests, tab];
    if (!ledgers.has(key)) ledgers.set(key, new Ledger());
    return ledgers.get(key);
  }

  dropLedgerAt(tab) {
    this.#ledgers.delete(nameOf(tab));
    this.#guests.delete(tab);
  }

  logIn(tab, persist) {
    const guest = !nameOf(tab) && this.ledgerAt(tab);
    tab.set({ persist });
    if (!guest || !persist) return;
    const ledger = this.ledgerAt(tab);
    for (const trace of guest.traces) ledger.traces.add(trace);
    for (const ending of guest.live) ledger.endings.add(ending);
    this.#guests.delete(tab);
  }
}

let typed = 0;

/** What a step does, at a tab that is in front. `given` is a small number, or a page or a name. */
const STEPS = {
  flips: ({ tab, given }) => tab.flips(given),
  finish: ({ tab }) => tab.finish(),
  finishTurn: ({ tab }) => tab.finishTurn(),
  undo: ({ tab }) => tab.undo(),
  newGame: ({ tab }) => tab.newGame(),
  restart: ({ tab }) => tab.restart(),
  toDay: ({ tab }) => tab.toDay(),
  practice: ({ tab }) => tab.game.day && tab.toPractice(),
  yesterday: ({ tab }) => tab.press('yesterday'),
  timeOut: ({ device }) => device.clock.tick(1000_000),
  midnight({ devices }) {
    for (const { clock } of devices) clock.setSystemTime(clock.now + DAY * 0.7);
  },
  rename({ device, tab }) {
    device.ledgerAt(tab).traces.add(`Name ${++typed}`);
    tab.rename(1, `Name ${typed}`);
  },
  erase({ device, tab }) {
    tab.eraseStats();
    device.ledgerAt(tab).erase();
  },
  reload: ({ device, tab, which }) => (device.tabs[which] = tab.reload()),
  visit: ({ device, tab, which, given }) => (device.tabs[which] = device.visit(given, nameOf(tab.hide()))),
  name: ({ device, tab, given }) => device.logIn(tab, given),

  /** The other tab hears of it, or sleeps until it is next in front. */
  forget({ device, tab, other, given }) {
    const name = nameOf(tab);
    tab.forget();
    device.dropLedgerAt(tab);
    if (!name || nameOf(other) !== name) return;
    if (given) other.hearOfRemoval(null);
    else other.hide();
  },

  /** By way of the player's account. */
  merge({ device, tab, devices, given }) {
    if (!nameOf(tab)) return;
    const source = devices[given].probe({ ...tab.store.hostValues });
    assert.ok(tab.merge(source.save()).returned);
    device.ledgerAt(tab).learn(devices[given].ledgerAt(source));
  },

  link({ device, tab, devices, given }) {
    if (!nameOf(tab)) return;
    const source = devices[given].probe({ ...tab.store.hostValues });
    assert.ok(tab.merge(recordToMerge(recordForLink(source.save()), tab.save())).returned);
    for (const trace of devices[given].ledgerAt(source).traces) device.ledgerAt(tab).traces.add(trace);
    for (const [date, cards] of Object.entries(source.stats.days)) assert.ok(tab.stats.days[date] >= cards);
  },

  /** Both tabs write at once: this one's write is lost, and each then hears of the other's. */
  race({ device, tab, other, given }) {
    const before = new Map(device.items);
    tab.flips(given);
    for (const item of before) device.items.set(...item);
    device.clock.tick(100);
    other.mend();
    tab.mend();
  },
};

/** Takes a step, and writes down what was seen. Returns the tab that is then in front. */
export function take(devices, [at, which, [verb, given]]) {
  const device = devices[at];
  const other = device.tabs[1 - which].hide();
  const tab = device.tabs[which].show();
  const before = { seed: seedOf(tab), day: tab.game.day };
  tab.heard.length = 0;
  STEPS[verb]({ devices, device, tab, other, which, given });

  const closes = (seed) => devices.forEach(({ closed }) => closed.add(seed));
  if (verb === 'restart' || (verb === 'newGame' && !before.day)) closes(before.seed);
  const ledger = device.ledgerAt(tab);
  const end = tab.heard.find(({ type }) => type === 'end');
  if (end && !tab.view.match)
    ledger.endings.add({ seed: end.seed, variant: end.variant, won: end.outcome === 'won' });
  if (isOver(tab)) closes(seedOf(tab));
  if (tab.heard.some(({ type }) => type === 'flip')) {
    const { day } = tab.game;
    ledger.traces.add(seedOf(tab));
    ledger.begun.set(seedOf(tab), { ...tab.store.hostValues, ...(day && { day }) });
  }
  for (const { clock } of devices) clock.tick(4100);
  return device.tabs[which].hide().show();
}
