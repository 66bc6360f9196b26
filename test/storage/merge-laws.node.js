// Three devices play, erase and merge in any way. Then their records are merged in every order and grouping.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { erased, merged, STATS, statsOf, withResult } from '../../dist/storage/stats.js';
import { browser, DAY } from '../helpers/tabs.js';

const one = fc.constantFrom;
const [START, LATER] = ['2030-01-15T12:00:00Z', '2030-01-16T18:00:00Z'];
const RUNS = 40;

const GAME = ['finish', 'finish', 'undo', 'restart', 'eraseStats'];
const KINDS = {
  'free play': [one({}, { seed: 13 }, { seed: 42, variant: 'watch', timer: 8 }), GAME],
  days: [one({ daily: true }, { daily: true, timer: 8 }), [...GAME, 'toDay']],
  matches: [
    one({ players: 2, rounds: 1 }, { players: 2, rounds: 2, seed: 1 }),
    ['finishTurn', 'nextTurn', 'finish'],
  ],
};

const plansWith = (calls) =>
  fc.array(
    fc.tuple(
      fc.nat(2),
      fc.oneof(
        fc.tuple(one('flips'), fc.integer({ min: 1, max: 6 })),
        { weight: 3, arbitrary: fc.tuple(one('call'), one(...calls)) },
        fc.tuple(one('deal'), one('x', 'y')),
        fc.tuple(one('wait'), one(700, 9000, DAY)),
        fc.tuple(one('merge'), fc.nat(2)),
      ),
    ),
    { minLength: 4, maxLength: 18, size: 'max' },
  );

function devicesAfter(page, plan) {
  const devices = [0, 1, 2].map(() => browser({}, START));
  const tabs = devices.map(({ open }) => open(page));
  for (const [at, [verb, given]] of plan) {
    const tab = tabs[at];
    if (verb === 'wait') devices[at].clock.tick(given);
    else if (verb === 'deal') tab.call('dealAnother', given);
    else if (verb === 'merge') assert.ok(tab.call('merge', tabs[given].save()).returned);
    else tab[verb](given);
    if (given === DAY && page.daily) tab.call('toDay');
  }
  return tabs;
}

const isBegun = ({ seen, outcome, results, game }) =>
  Boolean(seen || outcome || results?.length || game?.seen);
const gamesIn = ({ game, match, others, more }) => [game ?? match, ...others, ...more];
const slotOf = ({ dealtBy, day, setAside }) => `${dealtBy} ${Boolean(day && setAside)}`;
const begunIn = (record) =>
  Object.fromEntries(
    gamesIn(record)
      .filter(isBegun)
      .map((each) => [slotOf(each), each]),
  );

function check(page, plan) {
  const devices = devicesAfter(page, plan);
  const [a, b, c] = devices.map((tab) => tab.save());
  function merge(...records) {
    const tab = browser({}, LATER).open(page);
    for (const record of records) assert.ok(tab.call('merge', record).returned);
    const record = tab.save();
    // Each device has a random deal of its own until a begun one comes.
    const table = tab.game.seen ? tab.game : null;
    return { tab, record, state: { table, games: begunIn(record), stats: record.stats } };
  }
  const all = merge(a, b, c);
  for (const order of [
    [c, b, a],
    [b, c, a],
    [a, c, b],
  ])
    assert.deepEqual(merge(...order).state, all.state, 'it is commutative');
  assert.deepEqual(merge(merge(a, b).record, c).state, all.state, 'it is associative');
  assert.deepEqual(merge(a, merge(b, c).record).state, all.state, 'it is associative');

  all.tab.heard.length = 0;
  for (const record of [a, b, c, all.record]) all.tab.call('merge', record);
  assert.deepEqual([all.tab.save(), all.tab.heard], [all.record, []], 'it is idempotent');

  for (const record of [a, b, c])
    for (const slot of Object.keys(begunIn(record)))
      assert.ok(all.state.games[slot], 'no begun game gives way to an untouched one');

  // Undo is a view of a game, and stays with its device.
  const keptIn = (record) => [
    Object.values(begunIn(record))
      .map((each) => JSON.stringify({ ...each, cursor: 0 }))
      .sort(),
    record.stats,
  ];
  for (const tab of devices) {
    for (const record of [a, b, c]) tab.call('merge', record);
    assert.deepEqual(keptIn(tab.save()), keptIn(all.record), 'the devices themselves come to agree');
  }
}

for (const [kind, [pages, calls]] of Object.entries(KINDS)) {
  test(`merging ${kind} gives one result in any order, and keeps what was begun`, () => {
    const named = fc.tuple(pages, fc.boolean()).map(([page, persist]) => ({ ...page, persist }));
    const options = { seed: 23, numRuns: RUNS, includeErrorInReport: true };
    fc.assert(fc.property(named, plansWith(calls), check), options);
  });
}

test('merged statistics have exactly the days that no erasure had seen, in any order', () => {
  const step = fc.tuple(fc.nat(2), one('play', 'play', 'play', 'merge', 'merge', 'erase'), fc.nat(8));
  function check(plan) {
    const stats = [0, 1, 2].map(() => STATS.empty);
    // The model: each device's scores and erased scores. A day that is played after its erasure has a new score.
    const models = stats.map(() => ({ scores: new Set(), gone: new Set() }));
    const join = (...all) => ({
      scores: new Set(all.flatMap(({ scores }) => [...scores])),
      gone: new Set(all.flatMap(({ gone }) => [...gone])),
    });
    for (const [at, verb, n] of plan) {
      const { scores, gone } = models[at];
      const date = `2030-01-1${n}`;
      if (verb === 'merge') {
        stats[at] = merged(stats[at], stats[n % 3]);
        models[at] = join(models[at], models[n % 3]);
      } else if (verb === 'erase') {
        stats[at] = erased(stats[at], n * 1000 * DAY);
        for (const score of scores) gone.add(score);
      } else {
        const day = { date, onTime: n + at !== 5 };
        stats[at] = withResult(stats[at], { dealId: `deal000${n}`, outcome: 'lost', revealed: 40 + at, day });
        scores.add(`${date} ${[...gone].filter((score) => score.startsWith(date)).length}`);
      }
    }
    const [a, b, c] = stats;
    const all = merged(merged(a, b), c);
    assert.deepEqual(merged(b, a), merged(a, b), 'it is commutative');
    assert.deepEqual(merged(a, merged(b, c)), all, 'it is associative');
    for (const each of [a, b, c, all]) assert.equal(merged(all, each), all, 'it is idempotent');
    const { scores, gone } = join(...models);
    const kept = [...scores].filter((score) => !gone.has(score)).map((score) => score.slice(0, 10));
    assert.deepEqual(Object.keys(statsOf(all, '2030-01-19').days), kept.sort());
    if (!all.erasedAt) assert.equal(all.played, Math.max(a.played, b.played, c.played));
  }
  const plans = fc.array(step, { maxLength: 30, size: 'max' });
  fc.assert(fc.property(plans, check), { seed: 23, numRuns: RUNS * 20, includeErrorInReport: true });
});
