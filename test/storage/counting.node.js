// It does not matter when a merge happens: the same endings give the same statistics.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { dayNumber } from '../../dist/engine/calendar.js';
import { fingerprint } from '../../dist/storage/fields.js';
import { browser, DAY } from '../helpers/tabs.js';

const persist = true;
const RACE = { mode: 'place', timer: 60, winnable: true, persist };
const V3 = JSON.parse(readFileSync(new URL('saved-v3.json', import.meta.url))).game;

/** What 1.0.0 saved after these deals. */
function oldRecord(seeds, won) {
  const lengths = Object.assign(Array(53).fill(0), { 40: seeds.length - won, 52: won });
  const counts = {
    played: seeds.length,
    won,
    streak: 0,
    bestStreak: Math.min(1, won),
    bestTime: null,
    lengths,
  };
  const stats = { ...V3.stats, ...counts, counted: seeds.map(fingerprint), days: [], bestDayStreak: 0 };
  return { version: 3, game: V3.game, stats };
}
const seedsOf = (letter, count) => Array.from({ length: count }, (_, n) => letter + n);

const ENDINGS = {
  win: (tab, wait, seconds) => (tab.flips(1), wait(seconds * 1000), tab.flips(52)),
  timeOut: (tab, wait) => (tab.flips(3), wait(61_000)),
  giveUp: (tab) => tab.flips(3).newGame(),
  secondTry: (tab, wait) => (tab.flips(3), wait(61_000), tab.restart().flips(53)),
};

/** Devices whose clocks agree. */
function devicesFor(count) {
  const devices = Array.from({ length: count }, () => browser());
  const wait = (time) => devices.forEach(({ clock }) => clock.tick(time));
  const merge = (to, from) => devices[to].open({ persist }).merge(devices[from].open({ persist }).save());
  function end(at, seed, how, seconds = 9) {
    ENDINGS[how](devices[at].open({ ...RACE, seed }), wait, seconds);
    wait(5000);
  }
  return { devices, merge, end };
}

test('the same endings give the same statistics, on one device or three, whenever they are merged', () => {
  const olds = [
    oldRecord(seedsOf('a', 9), 2),
    oldRecord(seedsOf('a', 14), 3),
    oldRecord(['a0', ...seedsOf('b', 8)], 5),
  ];
  const ending = [
    fc.nat(2),
    fc.constantFrom(1, 2, 3, 4, 5),
    fc.constantFrom('win', ...Object.keys(ENDINGS)),
    fc.nat(40),
  ];
  const steps = fc.array(
    fc.tuple(fc.tuple(...ending), fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 2 })),
    { maxLength: 9 },
  );

  function statsAfter(plan, hasPast, { merges, alone }) {
    const { devices, merge, end } = devicesFor(3);
    if (hasPast) olds.forEach((old, at) => devices[alone ? 0 : at].open({ persist }).merge(old));
    for (const [[at, ...how], pairs] of plan) {
      end(alone ? 0 : at, ...how);
      if (merges) for (const pair of pairs) merge(...pair);
    }
    merge(0, 1);
    return merge(0, 2).stats;
  }
  const check = (plan, hasPast) => {
    const alone = statsAfter(plan, hasPast, { alone: true });
    assert.deepEqual(statsAfter(plan, hasPast, { merges: true }), alone);
    assert.deepEqual(statsAfter(plan, hasPast, {}), alone);
    const wins = new Set(
      plan.filter(([[, , how]]) => ['win', 'secondTry'].includes(how)).map(([[, seed]]) => seed),
    );
    if (!hasPast) assert.equal(alone.won, wins.size);
  };
  fc.assert(fc.property(steps, fc.boolean(), check), { seed: 4, numRuns: 25 });
});

test('a race that is won counts, whatever ended it before; and its time, if that was a first try', () => {
  for (const [endings, bestTime] of [
    [['secondTry'], null],
    [['timeOut', 'win'], 9000],
    [['giveUp', 'win'], 9000],
    [['win', 'timeOut'], 9000],
  ]) {
    const { merge, end } = devicesFor(1);
    for (const how of endings) end(0, 1, how);
    const { stats } = merge(0, 0);
    assert.deepEqual([stats.played, stats.won, stats.bestTime], [1, 1, bestTime], `${endings}`);
  }
});

test('a race that one tab gives up and another wins is won', () => {
  const { open, clock } = browser();
  const winner = open({ ...RACE, seed: 1 }).flips(3);
  open({ ...RACE, seed: 1 }).newGame();
  clock.tick(9000);
  const { played, won, bestTime } = winner.flips(52).stats;
  assert.deepEqual([played, won, bestTime], [1, 1, 9000]);
});

test('wins on two devices by turns are wins in a row', () => {
  const { merge, end } = devicesFor(2);
  for (const seed of [1, 2, 3, 4]) end(seed % 2, seed, 'win');
  const { streak, bestStreak } = merge(0, 1).stats;
  assert.deepEqual([streak, bestStreak], [4, 4]);
});

test('old histories that share only their first day keep all their wins', () => {
  const records = ['a', 'b'].map((letter) => oldRecord(['first', ...seedsOf(letter, 19)], 5));
  for (const [one, other] of [records, records.toReversed()]) {
    const { played, won, lengths } = browser().open({}).merge(one).merge(other).merge(one).stats;
    assert.deepEqual([played, won, lengths[52]], [39, 10, 10]);
  }
});

test('restore() leaves a day that was finished since with its score, and the run whole', () => {
  const { open, clock } = browser();
  open({ daily: true, persist }).finish();
  clock.tick(DAY);
  const tab = open({ daily: true, persist });
  const record = tab.save();
  const { days } = tab.finish().stats;
  for (const { stats, view } of [tab.restore(record), tab.reload()])
    assert.deepEqual([stats.days, stats.dayStreak, Boolean(view.result)], [days, 2, true]);
});

test('a run from when the day turned at midnight UTC goes on, east of it too', (t) => {
  t.after(() => (process.env.TZ = 'UTC'));
  process.env.TZ = 'Pacific/Auckland';
  // At 09:00 there, it is still the day before in UTC. Version 3 packs a day with its score and its timing.
  const first = dayNumber('2029-12-26') - dayNumber('0000-01-01');
  const days = Array.from({ length: 20 }, (_, n) => (n ? 1 : first) * 128 + 64 + 40);
  const stored = { ...V3.stats, days, bestDayStreak: 20, version: 3 };
  // The last of them, 14 January, was played on the morning of the 15th.
  const { open, clock } = browser(
    { 'clock-solitaire:stats:default': JSON.stringify(stored) },
    '2030-01-16T09:00+13:00',
  );
  const tab = open({ daily: true, persist });
  assert.deepEqual([tab.stats.dayStreak, tab.finish().stats.dayStreak], [20, 21]);
  clock.tick(DAY);
  assert.equal(tab.reload().finish().stats.dayStreak, 22);
  clock.tick(2 * DAY);
  assert.equal(tab.reload().stats.dayStreak, 0);
});

test('no record is accepted that play could take past what storage can hold', () => {
  const good = browser().open({ seed: 13 }).flips(3).save();
  for (const at of [2e14, 2 ** 45, 2 ** 45 - 1, 2 ** 52]) {
    const tab = browser().open({ seed: 13, persist });
    const { returned } = tab.merge({ ...good, games: [{ ...good.games[0], at }] });
    const again = tab.newGame().flips(2).reload();
    assert.deepEqual([returned, again.view.storageFault, again.game.seen], [at < 2 ** 45, null, 2]);
  }
});
