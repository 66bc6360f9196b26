import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, play } from '../../dist/engine/index.js';
import { expectRefusals } from '../helpers/refusals.js';
import { browser, DAY } from '../helpers/tabs.js';

const DAILY = { daily: true, persist: true };
const HOUR = 3_600_000;
const scoreOn = (day) => play(deal(day)).revealed;
const runOf = ({ stats }) => [stats.dayStreak, stats.bestDayStreak];

test('day deals what daily dealt then, resumes it, and is outranked by seed', () => {
  expectRefusals();
  const { open, clock } = browser();
  open({ ...DAILY, winnable: true })
    .flips(7)
    .hide();
  clock.tick(5 * DAY);
  const tab = open({ ...DAILY, winnable: true, day: '2030/1/15' });
  assert.deepEqual([tab.game.seen, tab.store.values.day], [7, '2030-01-15']);
  assert.equal(tab.set({ seed: 13 }).game.seed, '13');
  for (const day of ['2030-02-30', '15/01/2030', 'yesterday'])
    assert.match(open({ day }).heard[0].message, /YYYY-MM-DD/);
});

test('a run lasts through today, and ends once a whole day is missed', () => {
  const { open, clock } = browser();
  for (let days = 0; days < 3; days++) {
    open(DAILY).finish().hide();
    clock.tick(DAY);
  }
  const tab = open(DAILY);
  assert.deepEqual(runOf(tab), [3, 3]);
  clock.tick(DAY);
  assert.deepEqual(runOf(tab), [0, 3]);
  assert.deepEqual(runOf(tab.reload().finish()), [1, 3]);
});

test('a day caught up on has its score, but mends no run', () => {
  const { open, clock } = browser();
  open(DAILY).finish();
  clock.tick(2 * DAY);
  open(DAILY).finish();
  const tab = open({ ...DAILY, day: '2030-01-16' }).finish();
  const dates = ['2030-01-15', '2030-01-16', '2030-01-17'];
  assert.deepEqual(
    Object.entries(tab.stats.days),
    dates.map((day) => [day, scoreOn(day)]),
  );
  assert.deepEqual(runOf(tab), [1, 1]);
});

test('a run is counted in the zone’s own days, across changes of the clocks and a leap day', () => {
  const runs = [
    ['Europe/Berlin', '2030-03-29T22:30:00Z', [0, 24, 23.4, 24]],
    ['Europe/Berlin', '2030-10-25T22:01:00Z', [0, 24, 48.9, 0.2]],
    ['Pacific/Kiritimati', '2032-02-27T10:00:00Z', [0, 24, 24, 24]],
    ['Pacific/Pago_Pago', '2031-12-30T10:59:00Z', [0, 0.1, 24, 47]],
  ];
  for (const [daily, start, waits] of runs) {
    const { open, clock } = browser({}, start);
    const streaks = waits.map((hours) => {
      clock.tick(hours * HOUR);
      return runOf(
        open({ ...DAILY, daily })
          .finish()
          .hide(),
      )[0];
    });
    assert.deepEqual(streaks, [1, 2, 3, 4], `${daily} ${start}`);
  }
});

test('a device whose date is set back loses nothing, and counts nothing twice', () => {
  const { open, clock } = browser();
  for (let days = 0; days < 12; days++) {
    open(DAILY).finish().hide();
    clock.tick(DAY);
  }
  const [now, before] = [clock.now, open(DAILY).stats];
  clock.setSystemTime(now - 11 * DAY);
  const tab = open(DAILY);
  assert.deepEqual([tab.game.seen, tab.game.next], [scoreOn('2030-01-16'), null]);
  assert.deepEqual(tab.restart().finish().stats, before);
  clock.setSystemTime(now);
  assert.deepEqual(runOf(open(DAILY).finish()), [13, 13]);
});

test('a day played early joins the run when its day comes', () => {
  const { open, clock } = browser();
  open(DAILY).finish();
  assert.deepEqual(runOf(open({ ...DAILY, day: '2030-01-16' }).finish()), [1, 1]);
  clock.tick(DAY);
  assert.deepEqual(runOf(open(DAILY)), [2, 2]);
  clock.tick(DAY);
  assert.deepEqual(runOf(open(DAILY).finish()), [3, 3]);
});

test('a day that is opened early, or begun early, and finished on its day is that day’s game', () => {
  for (const flips of [0, 3]) {
    const { open, clock } = browser();
    const tab = open({ ...DAILY, day: '2030-01-16' }).flips(flips);
    clock.tick(DAY);
    assert.deepEqual([runOf(tab.finish()), open(DAILY).game.next], [[1, 1], null]);
  }
});

test('bare daily, and day alone, go by the player’s own day, also when their zone changes', (t) => {
  t.after(() => (process.env.TZ = 'UTC'));
  process.env.TZ = 'America/Los_Angeles';
  const { open, clock } = browser({}, '2030-01-15T15:00:00-08:00');
  for (const hours of [26, 16]) {
    open(DAILY).finish().hide();
    clock.tick(hours * HOUR);
  }
  const tab = open({ day: '2030-01-17', persist: true });
  assert.deepEqual([tab.game.status, runOf(tab.finish())], ['ready', [3, 3]]);
  const traveller = open(DAILY);
  process.env.TZ = 'Asia/Tokyo';
  assert.deepEqual([traveller.toDay().game.seed, runOf(traveller.finish())], ['2030-01-18', [4, 4]]);
  assert.equal(open({ daily: 'UTC' }).game.seed, '2030-01-17');
});

test('a day’s result belongs to its rules, and the run to all of them', () => {
  const { open, clock } = browser();
  const pages = [false, true].flatMap((winnable) =>
    ['clock', 'watch'].flatMap((variant) =>
      [false, 5].map((timer) => ({ ...DAILY, winnable, variant, timer })),
    ),
  );
  const play = (tab) => (tab.store.values.timer ? (tab.flips(1), clock.tick(5000), tab) : tab.finish());
  for (const page of pages) assert.equal(open(page).flips(2).hide().game.seen, 2);
  for (const page of pages) {
    const tab = open(page);
    assert.deepEqual([tab.game.seen, tab.stats.days], [2, {}]);
    const { revealed } = play(tab).heard.at(-1);
    assert.deepEqual([tab.reload().game.next, tab.stats.days], [null, { '2030-01-15': revealed }]);
  }
  for (const [days, page] of pages.entries()) {
    clock.tick(DAY);
    assert.equal(play(open(page)).hide().stats.dayStreak, days + 2);
  }
});

test('a countdown that is given to a day’s table, or taken from it, turns to that game and back', () => {
  for (const persist of [true, false]) {
    const tab = browser().open({ daily: true, persist }).flips(3);
    assert.equal(tab.set({ timer: 60 }).flips(1).game.seen, 1);
    assert.deepEqual([tab.set({ timer: true }).game.seen, tab.set({ timer: 30 }).game.seen], [3, 1]);
  }
});

test('today’s date, or its seed, is always the day’s own game', () => {
  const pasts = [
    (tab) => tab,
    (tab) => tab.flips(3),
    (tab) => tab.flips(3).newGame().flips(1),
    (tab) => tab.finish(),
  ];
  for (const winnable of [false, true])
    for (const past of pasts)
      for (const bySeed of [false, true]) {
        const tab = browser().open({ ...DAILY, winnable });
        const asked = bySeed ? tab.game.seed : '2030-01-15';
        const { seen } = past(tab).newGame(asked).finish().game;
        assert.deepEqual([tab.stats.days, tab.view.daily.practice], [{ '2030-01-15': seen }, false]);
      }
});

test('a game left at midnight is offered the next day, and finishing it keeps the run', () => {
  const { open, clock } = browser();
  open(DAILY).flips(5).hide();
  clock.tick(DAY);
  const tab = open(DAILY);
  assert.deepEqual([tab.game.seed, tab.view.offers.row[0].action], ['2030-01-16', 'yesterday']);
  assert.equal(tab.press('yesterday').game.seen, 5);
  tab.finish();
  clock.tick(4000);
  assert.deepEqual(runOf(tab.press().finish()), [2, 2]);
});

test('practice resumes, leaves the day’s game and its time alone, and has a way back', () => {
  for (const persist of [true, false]) {
    const { open, clock } = browser();
    let tab = open({ daily: true, persist }).flips(3);
    clock.tick(20_000);
    const { seed } = tab.newGame().flips(4).game;
    if (persist) tab = tab.reload();
    assert.deepEqual([tab.game.seed, tab.game.seen], [seed, 4]);
    tab.press('today');
    if (persist) tab = tab.reload();
    assert.deepEqual([tab.game.seed, tab.game.seen, tab.game.elapsed], ['2030-01-15', 3, 20_000]);
    tab.finish();
    clock.tick(4000);
    assert.equal(tab.press('new').game.seed, seed);
    assert.deepEqual(tab.finish().stats.days, { '2030-01-15': scoreOn('2030-01-15') });
    assert.equal(tab.newGame('2030-01-15').game.next, null);
  }
});
