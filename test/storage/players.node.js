// Whose progress a table holds, and what is left of it after an erasure.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { browser, DAY } from '../helpers/tabs.js';

const isClean = ({ game, stats }) => !game.seen && !stats.played && !stats.dayStreak;

test('the guest after a log-out starts clean, and so does the next reader', () => {
  const tab = browser().open({ daily: true, persist: 'ann' }).finish();
  assert.ok(isClean(tab.set({ persist: null })));
  assert.ok(isClean(tab.set({ persist: 'bob' })));
  assert.equal(tab.finish().stats.dayStreak, 1);
  assert.equal(tab.set({ persist: 'ann' }).game.status, 'lost');
});

test('all that a guest has played moves into the next name, once', () => {
  const tab = browser()
    .open({ daily: true })
    .finish()
    .newGame('13')
    .finish()
    .newGame('x')
    .flips(4)
    .press('sound');
  const seen = ({ game, stats, store }) => [game.seed, game.seen, stats, store.values.sound];
  const before = seen(tab);
  assert.deepEqual([before[2].played, before[2].won], [2, 1]);
  assert.deepEqual(seen(tab.set({ persist: 'ann' })), before);
  assert.deepEqual(seen(tab.reload()), before);
  assert.ok(isClean(tab.set({ persist: null })) && isClean(tab.set({ persist: 'bob' })));
  assert.equal(tab.store.values.sound, false);
});

test('a match and its names move with the guest, and stay behind at a log-out', () => {
  const tab = browser().open({ players: 2 }).rename(1, 'Cy').flips(3);
  const under = (persist) => [tab.set({ persist }).game.seen, tab.model.turn.name];
  assert.deepEqual(['ann', null, 'bob', 'ann'].map(under), [
    [3, 'Cy'],
    [0, 'Player 1'],
    [0, 'Player 1'],
    [3, 'Cy'],
  ]);
});

test('after Reset, today is there to play, and counts', () => {
  for (const then of [(tab) => tab, (tab) => tab.reload()]) {
    const tab = then(browser().open({ daily: true, persist: true }).finish().eraseStats());
    assert.equal(tab.game.status, 'ready');
    const { played, days, dayStreak } = tab.finish().reload().stats;
    assert.deepEqual([played, days, dayStreak], [1, { '2030-01-15': 51 }, 1]);
  }
});

test('what is left after Reset is the same whatever the scores were', () => {
  const leftAfter = (flips) => {
    const { open, clock, items } = browser();
    const tab = open({ daily: true, timer: 60, persist: true }).flips(flips);
    clock.tick(DAY / 24);
    // The times of its moves tell nothing of a score.
    const untimed = (record) => JSON.stringify(record).replace(/\.\w{8}\b/g, '');
    return untimed([tab.eraseStats().save(), [...items]]);
  };
  assert.equal(leftAfter(3), leftAfter(30));
});

test('no tab writes back what was forgotten, whenever it learns of that', () => {
  const pages = [
    { daily: true, timer: true },
    { seed: 13, timer: true },
    { players: 2, seed: 1 },
  ];
  const nexts = [
    (tab) => tab.hide(),
    (tab) => tab.mend(),
    (tab) => tab.hide().show(),
    (tab) => tab.hearOfRemoval(null),
    (tab) => tab.pause(),
    (tab) => tab.set({ persist: 'bob' }).set({ persist: 'ann' }),
  ];
  for (const page of pages)
    for (const next of nexts) {
      const { open, items, clock } = browser();
      const bob = open({ ...page, persist: 'bob' }).flips(2);
      const others = [...items];
      const asleep = open({ ...page, persist: 'ann' })
        .press('sound')
        .flips(5);
      clock.tick(500);
      open({ ...page, persist: 'ann' }).forget();
      next(asleep).show();
      assert.deepEqual(
        [[...items], asleep.game.seen, asleep.store.values.sound],
        [others, 0, false],
        `${next}`,
      );
      assert.deepEqual([asleep.flips(1).reload().game.seen, bob.show().game.seen], [1, 2]);
    }
});

test('a newer release’s record is never erased', () => {
  for (const kind of ['stats', 'game', 'choices']) {
    const key = `clock-solitaire:${kind}:default`;
    const { open, items } = browser({ [key]: '{"version":5}' });
    const tab = open({ persist: true }).finish().eraseStats();
    tab.input.eraseDamaged();
    assert.deepEqual([tab.view.storageFault, items.get(key)], ['newer', '{"version":5}']);
  }
});
