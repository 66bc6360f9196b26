// Three devices, each with its own zone and two tabs, do anything in any order. A plain ledger says what must be kept.
// For a long run, with tabs of the last release too: RUNS=500 SEED=2 RELEASE=c233ec9 npm test -- test/storage/model.node.js
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { browser, DAY } from '../helpers/tabs.js';
import { Ledger } from './ledger.js';
import { importBundled, oldTabsOf } from './old-tab.js';

const { RUNS = 20, SEED = 1, RELEASE } = process.env;
const ZONES = ['America/Los_Angeles', 'UTC', 'Asia/Tokyo'];
const one = fc.constantFrom;

const { recordForLink, recordToMerge } = await importBundled('src/storage/days-link.ts');
const openOldTab = RELEASE && (await oldTabsOf(RELEASE));

const KINDS = {
  games: [
    [{}, { seed: 13 }, { seed: 42, variant: 'watch' }, { seed: 1, timer: 900 }],
    ['restart', 'eraseStats'],
  ],
  days: [
    [{ daily: true }, { daily: true, timer: 900 }],
    ['restart', 'eraseStats', 'toDay', 'midnight', 'link'],
  ],
  matches: [
    [
      { players: 2, rounds: 1 },
      { players: 2, rounds: 2, seed: 1 },
    ],
    ['finishTurn'],
  ],
};

function plansFor(pages, own) {
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.tuple(one('flips'), fc.integer({ min: 1, max: 9 })) },
    { weight: 5, arbitrary: fc.tuple(one('finish', 'newGame', ...own), fc.nat(2)) },
    { weight: 3, arbitrary: fc.tuple(one('hide', 'show', 'reload')) },
    { weight: 3, arbitrary: fc.tuple(one('merge'), fc.nat(2)) },
    { weight: RELEASE ? 6 : 0, arbitrary: fc.tuple(one('old'), one(2, 9, 60)) },
    fc.tuple(one('visit'), one(...pages)),
    fc.tuple(one('race'), fc.integer({ min: 1, max: 60 })),
  );
  return [
    one(...pages),
    fc.array(fc.tuple(fc.nat(2), fc.nat(1), step), { minLength: 10, maxLength: 45, size: 'max' }),
  ];
}

const rulesOf = ({ store }) => `${store.values.timer}`;

/** Where a tab's game stands. */
function placeOf({ model, store, game, view }) {
  const { dealtBy, seed, attempt = 0, day, setAside } = model.current;
  const isDay = Boolean(day && !setAside);
  const turns = view.match ? view.match.results.length - (view.result ? 1 : 0) : 0;
  return {
    page: `${dealtBy} ${isDay && store.values.timer}`,
    attributes: { ...store.hostValues, ...(day && { day }) },
    seed,
    attempt,
    step: turns * 200 + game.seen * 2 + (view.result ? 1 : 0),
    closes: view.match ? view.match.over : Boolean(view.result),
    isOver: view.match?.over,
    day: isDay ? day : null,
  };
}

class Device {
  ledger = new Ledger();
  olds = 0;

  constructor(zone, page) {
    Object.assign(this, browser(), { zone });
    this.tabs = [0, 1].map(() => this.visit(page));
  }

  visit(page) {
    return this.open({ ...page, persist: true, ...(page.daily && { daily: this.zone }) });
  }

  get today() {
    return new Date(this.clock.now).toLocaleDateString('sv', { timeZone: this.zone });
  }

  /** A later visit that changes nothing here. */
  probe(attributes) {
    return browser(Object.fromEntries(this.items), this.clock.now).open(attributes);
  }

  /** A tab of the last release plays on at a page of its own. Once a record is newer, it must leave that alone. */
  playInOldTab(flips, players) {
    const { ledger, items } = this;
    const attributes = {
      seed: `old ${(this.olds += !this.old)} ${this.zone}`,
      persist: true,
      ...(players && { players, rounds: 9 }),
    };
    const { tab, act } = (this.old ??= openOldTab(items, attributes));
    const newer = [...items].filter(([, text]) => text.includes('"version":4'));
    const written = act(() => tab.flips(flips));
    for (const [key, text] of newer) assert.equal(items.get(key), text, 'a newer record is left alone');
    const place = placeOf({ model: tab.series, store: tab.store, game: tab.game, view: tab.view });
    if (written.includes('game') || written.includes('match')) ledger.move(place);
    if (written.includes('stats')) ledger.end(place.seed, tab.game.seen);
    if (place.closes) this.old = undefined;
  }

  /** Does something at a tab, and writes down what was played. */
  act(tab, action, { givesUp = false } = {}) {
    const { ledger } = this;
    const before = placeOf(tab);
    const wasScored = before.day && before.day in ledger.daysUnder(rulesOf(tab));
    const isRace = tab.view.limit !== null && !tab.view.match && before.step > 0 && !before.closes;
    const late = before.step || before.attempt ? tab.model.current.late : before.day < this.today;
    tab.heard.length = 0;
    action(tab);
    const now = placeOf(tab);
    const left = now.seed !== before.seed || now.attempt !== before.attempt;
    if (givesUp && isRace && left && (!before.day || now.seed === before.seed)) ledger.end(before.seed, -1);
    if (givesUp && left && !before.day) {
      const own = (tab.known ?? []).filter((move) =>
        ['page', 'seed', 'attempt', 'step'].every((name) => move[name] === before[name]),
      );
      const order = tab.last ?? Math.max(0, ...own.map((move) => move.order));
      ledger.move({ ...before, closes: true, order });
    }
    const events = tab.heard.map(({ type }) => type);
    if (events.includes('deal') && !tab.view.match) tab.last = undefined;
    // A deal that is asked for becomes the last played, even one that was on the table already.
    const isAskedFor = givesUp && events.includes('deal');
    if (events.includes('flip') || events.includes('turn') || isAskedFor) tab.last = ledger.move(now).order;
    if (events.includes('flip')) tab.playedAt = now.seed;
    const end = tab.heard.find(({ type }) => type === 'end');
    if (!end || tab.view.match) return;
    ledger.end(`${end.seed}${end.variant === 'watch' ? ' watch' : ''}`, end.revealed);
    if (now.day && !(end.restarted && wasScored))
      ledger.score({ date: now.day, rules: rulesOf(tab), cards: end.revealed, onTime: !late });
  }
}

/** Nothing from outside changes the deal of a game under way that has been played in this visit. */
function fromOutside(tab, action) {
  const before = placeOf(tab);
  tab.heard.length = 0;
  action();
  if (tab.playedAt === before.seed && before.step && !before.closes)
    assert.equal(placeOf(tab).seed, before.seed, 'the deal stays');
  if (tab.heard.some(({ type }) => type === 'deal')) tab.last = undefined;
  if (placeOf(tab).seed !== before.seed) tab.playedAt = undefined;
}

function take(devices, [at, which, [verb, given]]) {
  const device = devices[at];
  const tab = device.tabs[which];
  const from = devices[given];
  if (verb === 'flips') device.act(tab, () => tab.flips(given));
  else if (verb === 'finish' || verb === 'finishTurn') device.act(tab, () => tab[verb]());
  else if (verb === 'newGame' || verb === 'restart') device.act(tab, () => tab[verb](), { givesUp: true });
  else if (verb === 'toDay') tab.toDay().last = undefined;
  else if (verb === 'eraseStats') {
    tab.eraseStats();
    device.ledger.erase();
  } else if (verb === 'midnight') for (const { clock } of devices) clock.setSystemTime(clock.now + DAY * 0.7);
  else if (verb === 'old') device.playInOldTab(given, tab.store.values.players);
  else if (verb === 'hide') tab.hide();
  else if (verb === 'show') fromOutside(tab, () => tab.show());
  else if (verb === 'reload') device.tabs[which] = tab.reload();
  else if (verb === 'visit') device.tabs[which] = (tab.hide(), device.visit(given));
  else if (verb === 'merge') {
    fromOutside(tab, () => assert.ok(tab.merge(from.tabs[0].save()).returned));
    device.ledger.learn(from.ledger);
  } else if (verb === 'link') {
    fromOutside(tab, () =>
      assert.ok(tab.merge(recordToMerge(recordForLink(from.tabs[0].save()), tab.save())).returned),
    );
    for (const score of from.ledger.liveScores) {
      device.ledger.score(score);
      device.ledger.end(score.date, score.cards);
    }
    for (const move of from.ledger.moves) if (move.day && !move.closes) device.ledger.moves.add(move);
  } else {
    // Both tabs write at once: the first write is lost, and each then hears of the other's.
    const before = new Map(device.items);
    device.act(tab, () => tab.flips(given));
    device.items.clear();
    for (const item of before) device.items.set(...item);
    for (const { clock } of devices) clock.tick(100);
    device.tabs[1 - which].mend();
    tab.mend();
  }
  // A stale tab can give up only what it has seen.
  if (['show', 'reload', 'visit', 'merge', 'link'].includes(verb))
    device.tabs[which].known = [...device.ledger.moves];
  for (const { clock } of devices) clock.tick(1100);
}

function expectKept(device) {
  const { ledger, tabs } = device;
  for (const tab of tabs.filter(({ stats }) => stats)) {
    const { played, won, lengths, days, dayStreak } = tab.stats;
    assert.deepEqual({ played, won, lengths }, ledger.counts, 'the counts');
    assert.deepEqual(days, ledger.daysUnder(rulesOf(tab)), 'the days');
    if (tab.store.values.daily) assert.equal(dayStreak, ledger.runOn(device.today), 'the run');
  }
}

function expectGames(device) {
  const { moves } = device.ledger;
  // A finished match stays, though a stale tab has played some of it again.
  const isOver = ({ page, seed, attributes }) =>
    attributes.players && [...moves].some((move) => move.page === page && move.seed === seed && move.isOver);
  const underWay = device.ledger.underWay.filter((move) => !isOver(move));
  for (const move of underWay) {
    const probe = device.probe(move.attributes);
    if (move.day && move.day in probe.stats.days) continue;
    const opened = placeOf(probe);
    const isHidden = device.ledger.underWay.some((other) => other.page === move.page && isOver(other));
    if (!move.attributes.day && !isHidden)
      assert.equal(
        opened.seed,
        underWay.find(({ page }) => page === move.page).seed,
        'the last played opens',
      );
    const found = opened.seed === move.seed ? opened : placeOf(probe.newGame(move.seed));
    if (found.closes) continue;
    assert.deepEqual([found.attempt, found.step], [move.attempt, move.step], 'a game under way resumes');
  }
}

function check(page, plan) {
  const devices = ZONES.map((zone) => new Device(zone, page));
  for (const step of plan) {
    take(devices, step);
    expectKept(devices[step[0]]);
  }
  devices.forEach(expectGames);

  const [a, b, c] = devices.map(({ tabs }) => tabs[0].save());
  const merge = (...records) =>
    records.reduce((tab, record) => tab.merge(record), browser().open(page)).save();
  const factsIn = ({ games, closed, stats }) => ({ games, closed, stats });
  const all = merge(a, b, c);
  for (const route of [
    merge(c, b, a, b),
    merge(a, merge(b, c)),
    merge(merge(c, a), merge(a, b)),
    merge(all, a, all),
  ])
    assert.deepEqual(factsIn(route), factsIn(all), 'any order, repetition or route gives the same');
  for (const from of [1, 2]) take(devices, [0, 0, ['merge', from]]);
  expectKept(devices[0]);
  expectGames(devices[0]);
}

for (const [kind, [pages, own]] of Object.entries(KINDS))
  test(`nothing that was played of ${kind} is lost, in any order of tabs, devices and merges`, () => {
    const options = { seed: Number(SEED), numRuns: Number(RUNS), includeErrorInReport: true };
    fc.assert(fc.property(...plansFor(pages, own), check), options);
  });
