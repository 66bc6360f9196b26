import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { browser, DAY } from '../helpers/tabs.js';

const device = (page, date) => browser({}, date).open(page);
const stateOf = (tab) => [tab.game, tab.series.stats ?? tab.series.standings];

test('it keeps the game that has gone further, a finished one too', () => {
  for (const page of [{ daily: true }, { seed: 42 }, {}, { players: 2, seed: 1 }]) {
    const [behind, ahead] = [device(page).flips(3), device(page).call('finish')];
    const [old, done] = [behind.save(), ahead.save()];
    const result = stateOf(ahead);
    assert.deepEqual(stateOf(ahead.call('merge', old)), result);
    assert.deepEqual(stateOf(behind.call('merge', done)), result);
  }
});

test('it leaves a running game alone when it has nothing new, and keeps a later deal', () => {
  const tab = device({ timer: true }).call('finish');
  const finished = tab.save();
  tab.call('newGame').flips(2).heard.length = 0;
  tab.call('merge', finished).call('merge', tab.save());
  assert.deepEqual([tab.heard, tab.game.seen, tab.game.paused], [[], 2, false]);
});

test('a tab left on yesterday carries today’s game and every score along', () => {
  const old = device({ daily: true }).call('finish');
  const today = device({ daily: true }, '2030-01-16T08:00:00Z').flips(5);
  const next = device({ daily: true }, '2030-01-16T09:00:00Z');
  next.call('merge', old.call('merge', today.save()).save());
  assert.deepEqual([next.game.seen, Object.keys(next.series.stats.days)], [5, ['2030-01-15']]);
});

test('an erasure lasts, and a day played since on a device that missed it is kept', () => {
  const { open, clock } = browser();
  const [one, other] = [open({ daily: true }).call('finish'), open({ daily: true }).call('finish')];
  one.call('eraseStats').call('merge', other.save());
  assert.deepEqual([one.series.stats.played, one.series.stats.days], [0, {}]);
  clock.tick(2 * DAY);
  one.call('merge', other.call('toDay').call('finish').save());
  assert.deepEqual(Object.keys(one.series.stats.days), ['2030-01-17']);
  assert.deepEqual(other.call('merge', one.save()).series.stats, one.series.stats);
});

test('merging twice, or in either order, gives the same, and no score is lost', () => {
  const one = fc.constantFrom;
  const move = fc.oneof(
    fc.tuple(one('flips'), fc.integer({ min: 1, max: 30 })),
    fc.tuple(one('call'), one('finish', 'undo', 'restart')),
    fc.tuple(one('wait'), one(700, 9000, DAY)),
  );
  const moves = fc.array(move, { maxLength: 10 });
  const page = one({ daily: true }, { daily: true, timer: 8 }, { seed: 42, variant: 'watch' });
  function recordOf(page, plan) {
    const { open, clock } = browser();
    const tab = open(page);
    for (const [verb, given] of plan) {
      if (verb !== 'wait') tab[verb](given);
      else clock.tick(given);
      if (given === DAY && page.daily) tab.call('toDay');
    }
    return { record: tab.save(), days: Object.keys(tab.series.stats.days), played: tab.series.stats.played };
  }
  const check = (page, ...plans) => {
    const [a, b] = plans.map((plan) => recordOf(page, plan));
    const after = (...sources) => {
      const tab = device(page, '2030-01-16T12:00:00Z');
      for (const { record } of sources) assert.ok(tab.call('merge', record).returned);
      return stateOf(tab);
    };
    const [, stats] = after(a, b);
    assert.deepEqual(after(b, a), after(a, b));
    assert.deepEqual(after(a, b, a, b), after(a, b));
    assert.deepEqual(Object.keys(stats.days), [...new Set([...a.days, ...b.days])].sort());
    assert.equal(stats.played, Math.max(a.played, b.played));
  };
  fc.assert(fc.property(page, moves, moves, check), { seed: 23, numRuns: 200, includeErrorInReport: true });
});
