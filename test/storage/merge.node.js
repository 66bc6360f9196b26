import assert from 'node:assert/strict';
import { test } from 'node:test';
import { browser, DAY } from '../helpers/tabs.js';

const device = (page, date) => browser({}, date).open(page);
const daysOf = (tab) => Object.keys(tab.stats.days);
const stateOf = (tab) => [tab.game, tab.stats ?? tab.model.standings];

test('it keeps the game that has gone further, a finished one too', () => {
  for (const page of [{ daily: true }, { seed: 42 }, { players: 2, seed: 1 }]) {
    const [behind, ahead] = [device(page).flips(3), device(page).finish()];
    const [old, done] = [behind.save(), ahead.save()];
    const result = stateOf(ahead);
    assert.deepEqual(stateOf(ahead.merge(old)), result);
    assert.deepEqual(stateOf(behind.merge(done)), result);
  }
});

test('counts add, a best stays, and it is the same from either side', () => {
  const { open, clock } = browser();
  const a = open({ seed: 13, mode: 'place' }).flips(1);
  clock.tick(9000);
  a.flips(51);
  const b = device({ seed: 1 }).finish();
  for (const seed of ['2', '3', '42']) b.newGame(seed).finish();
  const [ofA, ofB] = [a.save(), b.save()];
  const { played, won, bestTime, bestStreak } = a.merge(ofB).stats;
  assert.deepEqual([played, won, bestTime, bestStreak], [5, 1, 9000, 1]);
  assert.deepEqual(b.merge(ofA).stats, a.stats);
});

test('two devices that each finish a game between syncs count them all', () => {
  const [a, b] = [device({}), device({})];
  for (let round = 0; round < 10; round++) {
    for (const tab of [a, b]) tab.newGame().finish();
    a.merge(b.merge(a.save()).save());
  }
  assert.deepEqual([a.stats.played, b.stats.played], [20, 20]);
});

test('another device’s losses break no best streak, and its time-out takes no win', () => {
  const [one, other] = [browser(), browser()];
  const [a, b] = [one.open({ winnable: true }), other.open({ winnable: true, timer: 5 })];
  for (const seed of ['1', '2', '3']) {
    b.newGame(seed).flips(1);
    for (const { clock } of [one, other]) clock.tick(9000);
    a.newGame(seed).finish();
    for (const { clock } of [one, other]) clock.tick(9000);
  }
  const { played, won, bestStreak } = a.merge(b.newGame('4').flips(1).newGame().save()).stats;
  assert.deepEqual([played, won, bestStreak], [4, 3, 3]);
});

test('a game under way stays on the table, and after a reload, whatever was finished elsewhere', () => {
  for (const date of ['2029-12-15T12:00:00Z', '2030-02-15T12:00:00Z']) {
    const there = device({}, date).finish().newGame().finish().newGame().finish();
    const here = device({ persist: true }).newGame('13').flips(40).merge(there.save());
    for (const { game } of [here, here.reload()]) assert.deepEqual([game.seed, game.seen], ['13', 40]);
  }
});

test('a game that is being played keeps its table also after it has caught up with another device', () => {
  const here = device({}).newGame('13').flips(3);
  const further = device({}).merge(here.save()).flips(5).save();
  const { game } = here.merge(further).merge(device({}, '2031-01-01').flips(9).save());
  assert.deepEqual([game.seed, game.seen], ['13', 8]);
});

test('an erasure takes no game that it did not see, not even one of the same deal', () => {
  const erasure = device({ seed: 1 }).finish().eraseStats().save();
  const tab = device({ seed: 1 }, '2030-01-14T12:00:00Z').finish();
  for (let games = 1; games < 10; games++) tab.newGame().finish();
  assert.equal(tab.merge(erasure).stats.played, 10);
});

test('a game that was given up or finished does not come back with an older record', () => {
  for (const page of [{}, { seed: 42 }, { players: 2, seed: 1 }])
    for (const leave of [(tab) => tab.newGame(), (tab) => tab.finish().newGame()]) {
      const tab = device({ ...page, persist: true }).flips(5);
      const old = tab.save();
      assert.equal(leave(tab).merge(old).reload().game.seen, 0);
    }
});

test('it leaves a running game alone when it has nothing new, and keeps a later deal', () => {
  const tab = device({ timer: true }).finish();
  const finished = tab.save();
  tab.newGame().flips(2).heard.length = 0;
  tab.merge(finished).merge(tab.save());
  assert.deepEqual([tab.heard, tab.game.seen, tab.game.paused], [[], 2, false]);
});

test('a tab left on yesterday carries today’s game and every score along', () => {
  const old = device({ daily: true }).finish();
  const today = device({ daily: true }, '2030-01-16T08:00:00Z').flips(5);
  const next = device({ daily: true }, '2030-01-16T09:00:00Z');
  next.merge(old.merge(today.save()).save());
  assert.deepEqual([next.game.seen, Object.keys(next.stats.days)], [5, ['2030-01-15']]);
});

test('an erasure lasts, and a day played since on a device that missed it is kept', () => {
  const { open, clock } = browser();
  const [one, other] = [open({ daily: true }).finish(), open({ daily: true }).finish()];
  one.eraseStats().merge(other.save());
  assert.deepEqual([one.stats.played, one.stats.days], [0, {}]);
  clock.tick(2 * DAY);
  one.merge(other.toDay().finish().save());
  assert.deepEqual(Object.keys(one.stats.days), ['2030-01-17']);
  assert.deepEqual(other.merge(one.save()).stats, one.stats);
});

test('a game or a match under way is not replaced by a later deal that nobody has touched', () => {
  const match = device({ players: 2, rounds: 3, persist: true });
  for (let turns = 0; turns < 4; turns++) match.finishTurn().nextTurn();
  for (const here of [device({ persist: true }).newGame('13').flips(20), match]) {
    const there = device(here.store.hostValues).finish().newGame().newGame();
    const before = stateOf(here)[0];
    assert.deepEqual(here.merge(there.save()).game, before);
    assert.equal(there.merge(here.save()).game.seed, before.seed);
  }
});

test('of one deal the attempt played last stays, and then the further card, in any order', () => {
  for (const page of [{ seed: 13 }, { day: '2030-01-15' }]) {
    const plays = [
      (tab) => tab.restart().flips(20),
      (tab) => tab.flips(1).restart().flips(5),
      (tab) => tab.flips(9).restart().flips(2),
    ];
    const [a, b, c] = plays.map((play, hour) => play(device(page, `2030-01-15T1${hour}:00:00Z`)).save());
    // prettier-ignore
    for (const order of [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]])
      assert.equal(order.reduce((tab, record) => tab.merge(record), device(page)).game.seen, 5);
  }
});

test('a finished game that is merged again after a reload leaves the new deal on the table', () => {
  const tab = device({ persist: true }).finish();
  assert.equal(tab.reload().merge(tab.save()).game.status, 'ready');
});

test('an erasure takes the days that its device had seen and no others, whatever its clock says', () => {
  for (const erasedOn of ['2030-01-15T12:00:00Z', '2031-01-15T12:00:00Z', '2020-01-15T12:00:00Z']) {
    const { open, clock } = browser({}, '2030-01-13T15:00:00Z');
    const other = open({ daily: true }).finish();
    const erasing = device({ daily: true }, erasedOn).merge(other.save()).eraseStats();
    for (let days = 0; days < 2; days++) {
      clock.tick(DAY);
      other.toDay().finish();
    }
    const [stale, erasure] = [other.save(), erasing.save()];
    for (const tab of [erasing.merge(stale), other.merge(erasure).merge(stale)])
      assert.deepEqual([daysOf(tab), tab.stats.bestDayStreak], [['2030-01-14', '2030-01-15'], 2]);
  }
});

test('an erased day that is played again stays', () => {
  const tab = device({ daily: true }).finish().eraseStats();
  const erasure = tab.save();
  tab.restart().finish().merge(erasure);
  assert.deepEqual(daysOf(device({ daily: true }).merge(erasure).merge(tab.save())), ['2030-01-15']);
});

test('a day whose score comes without its game shows its result, on the table and when it is opened', () => {
  const ways = [
    [{}, (tab) => tab.finish()],
    [{ variant: 'watch' }, (tab) => tab.finish()],
    [{ winnable: true }, (tab) => tab.finish()],
    [{ timer: 5 }, (tab, clock) => (tab.flips(3), clock.tick(6000))],
  ];
  for (const [rules, end] of ways) {
    const page = { day: '2030-01-10', ...rules };
    const { open, clock } = browser();
    const source = open(page);
    end(source, clock);
    const { stats } = source.save();
    const record = { ...device({ seed: 1 }).save(), stats: { ...stats, results: '' } };
    const named = browser();
    named.open({ persist: true }).merge(record);
    const tables = [
      device(page).merge(record),
      device({ ...page, persist: true })
        .flips(2)
        .merge(record),
      device({ ...page, persist: true })
        .flips(2)
        .merge(record)
        .reload(),
      device({ daily: true, ...rules })
        .merge(record)
        .set(page),
      named.open(page).set({ persist: true }),
    ];
    for (const { game } of tables)
      assert.deepEqual([game.status, game.seen], [source.game.status, source.game.seen]);
  }
});

test('a day’s score leaves its other games to be played', () => {
  for (const timer of [false, 60])
    for (const rules of [{ variant: 'watch' }, { winnable: true }])
      assert.equal(device({ daily: true, timer }).finish().set(rules).game.status, 'ready');
});

test('pages that share one record carry each other’s games and matches along', () => {
  for (const kind of [{}, { players: 2 }]) {
    const pages = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ({ ...kind, seed }));
    let record = device(pages[0]).save();
    for (const page of pages) record = device(page).merge(record).flips(3).save();
    for (const page of pages) assert.equal(device(page).merge(record).game.seen, 3);
    const later = device(pages[0]).merge(record).set(pages[1]);
    assert.equal(later.merge(record).game.seen, 3);
  }
});

test('finished days that are merged in take no place from a game under way', () => {
  const { open } = browser();
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  const [tab] = seeds.map((seed) => open({ seed, persist: true }).flips(3));
  const days = device({});
  for (const day of seeds) days.set({ day: `2030-01-0${day}` }).finish();
  assert.equal(daysOf(tab.merge(days.save())).length, 8);
  for (const seed of seeds) assert.equal(open({ seed, persist: true }).game.seen, 3);
});
