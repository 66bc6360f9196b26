import assert from 'node:assert/strict';
import { test } from 'node:test';
import { browser, DAY } from '../helpers/tabs.js';

const persist = true;

test('a rematch comes back after a reload, before its first card and at its podium', () => {
  for (const play of [(tab) => tab, (tab) => tab.flips(3), (tab) => tab.finish()]) {
    const tab = play(browser().open({ players: 2, rounds: 1, seed: 42, persist }).finish().newGame());
    const again = tab.reload();
    assert.deepEqual(
      [again.game.seed, again.game.seen, again.model.standings],
      [tab.game.seed, tab.game.seen, tab.model.standings],
    );
  }
});

test('Practice reaches a practice deal that was left days ago, also before today’s game', () => {
  for (const days of [1, 2, 30]) {
    const { open, clock } = browser();
    const tab = open({ daily: true, persist }).finish().newGame('13').flips(35).hide();
    clock.tick(days * DAY);
    const { game } = tab.reload().press('new');
    assert.deepEqual([game.seed, game.seen, game.day], ['13', 35, null]);
  }
});

test('of two attempts the one played last is taken up, and within one the further', () => {
  const plays = {
    restarted: (tab) => tab.flips(2).restart(),
    far: (tab) => tab.flips(40),
    near: (tab) => tab.flips(5),
  };
  for (const page of [{ seed: 13 }, { daily: true }])
    for (const [morning, evening, seen] of [
      ['restarted', 'far', 40],
      ['far', 'restarted', 0],
      ['far', 'near', 40],
      ['near', 'far', 40],
    ])
      for (const to of [0, 1]) {
        const tabs = [
          plays[morning](browser({}, '2030-01-15T08:00:00Z').open({ ...page, persist })),
          plays[evening](browser({}, '2030-01-15T20:00:00Z').open({ ...page, persist })),
        ];
        const tab = tabs[to].merge(tabs[1 - to].save());
        assert.deepEqual(
          [tab.game.seen, tab.reload().game.seen],
          [seen, seen],
          `${morning} ${evening} ${to}`,
        );
      }
});
