import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { browser } from '../helpers/tabs.js';

const sample = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url)));
const asStored = (records) =>
  Object.fromEntries(Object.entries(records).map(([key, record]) => [key, JSON.stringify(record)]));
const WATCH = { seed: 42, variant: 'watch', timer: 60, persist: true };
const MATCH = { players: 2, rounds: 2, persist: true };
const GAME_KEY = 'clock-solitaire:game:default';
const MATCH_KEY = 'clock-solitaire:match:default';

function expectSampleProgress(game) {
  assert.deepEqual(
    [game.seen, game.mistakes, game.elapsed, game.remaining, game.paused, game.flips[43].from],
    [45, 1, 12_000, 46_000, true, 9],
  );
}

function expectSampleGame({ game, stats }, days = {}, bestDayStreak = 0) {
  expectSampleProgress(game);
  const { lengths, ...figures } = stats;
  assert.deepEqual(
    [figures, lengths[43], lengths[52]],
    [
      { played: 3, won: 2, streak: 1, bestStreak: 1, bestTime: 65_000, days, dayStreak: 0, bestDayStreak },
      1,
      2,
    ],
  );
}

function expectSampleMatch({ game, model }, seen, lead = { wins: 1, revealed: 52 }) {
  assert.deepEqual(
    [model.turn.round, game.seed, game.seen, model.standings[0]],
    [2, 'cup/r2p1', seen, { player: 2, name: 'Player 2', ...lead, place: 1 }],
  );
}

for (const [version, seen] of [
  [1, 0],
  [2, 5],
]) {
  test(`what version ${version} stored opens whole, and reading it writes nothing`, () => {
    const { open, writes } = browser(asStored(sample(`stored-v${version}`)));
    expectSampleGame(open(WATCH));
    expectSampleMatch(open(MATCH), seen);
    assert.deepEqual(writes, []);
  });
}

test('version 2’s choices open', () => {
  const { settings } = browser(asStored(sample('stored-v2'))).open(WATCH).model.dealer;
  assert.deepEqual([settings.speed, settings.sound], [2, true]);
});

test('records that save() gave in version 2 are restored', () => {
  const { open } = browser();
  const { game, match } = sample('saved-v2');
  expectSampleGame(open({ ...WATCH, persist: null }).restore(game));
  expectSampleMatch(open({ ...MATCH, persist: null }).restore(match), 5, { wins: 0, revealed: 48 });
});

test('version 1’s game stays when another is played, under a version that the old script leaves alone', () => {
  const { open, record } = browser(asStored(sample('stored-v1')));
  open({ seed: 1, persist: true }).flips(1);
  expectSampleGame(open(WATCH));
  assert.equal(record('game').version, 4);
});

test('what version 1 counted is not counted again', () => {
  const records = sample('stored-v1');
  const finished = {
    dealtBy: '{"seed":"13","winnable":false,"watch":false}',
    seed: '13',
    watch: false,
    swap: null,
    cursor: 52,
    seen: 52,
    outcome: 'won',
    id: 'g6h7-j8k9',
  };
  const { open } = browser(asStored({ ...records, [GAME_KEY]: { ...records[GAME_KEY], ...finished } }));
  for (const page of [{ daily: true }, { seed: 13 }, { seed: 13 }])
    assert.equal(open({ ...page, persist: true }).finish().stats.played, 3);
});

test('a match that version 1 finished shows its result and its last game', () => {
  for (const variant of ['clock', 'watch']) {
    const played = browser()
      .open({ ...MATCH, seed: 'cup', variant })
      .finish();
    const dealtBy = JSON.stringify({ seed: 'cup', players: 2, rounds: 2, watch: variant === 'watch' });
    const { results } = played.view.match;
    const tab = browser(asStored({ [MATCH_KEY]: { dealtBy, seed: 'cup', results, version: 1 } })).open({
      ...MATCH,
      seed: 'cup',
      variant,
    });
    assert.deepEqual([tab.view.match, tab.game.flips], [played.view.match, played.game.flips]);
  }
});

test('what version 3 stored or saved opens whole, with its days, its practice deal and its names', () => {
  const { open, writes } = browser(asStored(sample('stored-v3')));
  const saved = sample('saved-v3');
  const daily = { daily: true, persist: true };
  expectSampleProgress(open(WATCH).game);
  for (const tab of [open(daily), browser().open(daily).restore(saved.game)]) {
    const { played, days, dayStreak } = tab.stats;
    assert.deepEqual(
      [tab.game.seed, tab.game.seen, played, days, dayStreak],
      [saved.game.game.seed, 3, 4, { '2030-01-14': 46, '2030-01-15': 51 }, 2],
    );
  }
  for (const tab of [open(MATCH), browser().open(MATCH).restore(saved.match)])
    expectSampleMatch(tab, 6, { wins: 0, revealed: 48, name: 'Zoë' });
  assert.deepEqual(writes, []);
});

const DAILY = { daily: true, persist: true };
const STATS_KEY = 'clock-solitaire:stats:default';
const V3 = sample('saved-v3').game;
/** Today's finished game, and the statistics beside it, as version 2 had them. */
const DAY_V2 = {
  game: { ...V3.others[0], late: undefined },
  stats: sample('saved-v2').game.stats,
  version: 2,
};

test('a day’s result that version 2 stored or saved becomes that day’s score', () => {
  const stored = {
    [GAME_KEY]: { latest: [DAY_V2.game], version: 2 },
    [STATS_KEY]: { ...DAY_V2.stats, version: 2 },
  };
  for (const tab of [browser(asStored(stored)).open(DAILY), browser().open(DAILY).restore(DAY_V2)]) {
    const { played, days, dayStreak } = tab.stats;
    assert.deepEqual([tab.game.status, played, days, dayStreak], ['lost', 3, { '2030-01-15': 51 }, 1]);
  }
});

test('a day that a version 2 tab finishes beside this one keeps its score and its run', () => {
  const { open, items } = browser();
  const tab = open(DAILY);
  // That release stores the statistics first, and this tab hears of each record by itself.
  for (const [key, record] of [
    [STATS_KEY, DAY_V2.stats],
    [GAME_KEY, { latest: [DAY_V2.game] }],
  ]) {
    items.set(key, JSON.stringify({ ...record, version: 2 }));
    tab.mend();
  }
  const { days, dayStreak } = tab.newGame().flips(2).reload().stats;
  assert.deepEqual([days, dayStreak], [{ '2030-01-15': 51 }, 1]);
});

test('each old sample is the same after its first move, and in what save() then gives', () => {
  for (const version of [1, 2, 3])
    for (const page of [WATCH, MATCH]) {
      const { open } = browser(asStored(sample(`stored-v${version}`)));
      const stateOf = ({ game, stats, model }) => [game, stats ?? model.standings];
      const before = stateOf(open(page));
      open({ ...page, seed: 'other' }).flips(1);
      assert.deepEqual(stateOf(open(page)), before);
      assert.deepEqual(stateOf(browser().open(page).merge(open(page).save())), before);
    }
});

test('an old score stands under all rules', () => {
  for (const rules of [{ winnable: true }, { variant: 'watch' }, { timer: 60 }]) {
    const { days, dayStreak } = browser(asStored(sample('stored-v3'))).open({ ...DAILY, ...rules }).stats;
    assert.deepEqual([days, dayStreak], [{ '2030-01-14': 46, '2030-01-15': 51 }, 2]);
  }
});

/** What version 3 saved after these deals, of which every tenth was won. */
function savedAfter(deals, more = {}) {
  const won = deals.filter((deal) => deal.endsWith('0')).length;
  const lengths = Object.assign(Array(53).fill(0), { 40: deals.length - won, 52: won });
  const counts = { played: deals.length, won, bestStreak: Math.min(1, won), bestTime: null, lengths };
  return { ...V3, stats: { ...V3.stats, ...counts, counted: deals.slice(-400), ...more } };
}
const dealsOf = (letter, count) =>
  Array.from({ length: count }, (_, n) => letter + `${n + 1}`.padStart(7, '0'));
const mergeAll = (records) => records.reduce((tab, record) => tab.merge(record), browser().open(DAILY));

test('old records add up, but copies of one count once, however each has grown since', () => {
  for (const size of [20, 1000]) {
    const base = dealsOf('a', size);
    const cases = [
      [[base, base], size],
      [[base, dealsOf('b', 30)], size + 30],
      [[base, dealsOf('b', size)], size * 2],
      [[base, dealsOf('a', size + 30), dealsOf('a', size + 50)], size + 50],
      [
        [
          [...base, ...dealsOf('b', 5)],
          [...base, ...dealsOf('c', 5)],
        ],
        size + 10,
        // Old counts do not say which deals were won, so any of the five that one alone has may be.
        5,
      ],
    ];
    for (const [sides, played, unsure = 0] of cases)
      for (const order of [sides, sides.toReversed(), [...sides, ...sides]]) {
        const { stats } = mergeAll(order.map((deals) => savedAfter(deals)));
        const won = new Set(sides.flat().filter((deal) => deal.endsWith('0'))).size;
        assert.equal(stats.played, played);
        assert.ok(stats.won >= won && stats.won <= won + unsure, `${stats.won} won, of ${won}`);
      }
    const [one, other] = ['x', 'y'].map((seed) =>
      mergeAll([savedAfter(base)])
        .newGame(seed)
        .finish(),
    );
    assert.equal(one.merge(other.save()).stats.played, size + 2);
  }
});

test('an erasure takes an old record’s games as far as it saw them, and an old erasure its own', () => {
  const [earlier, later] = [20, 30].map((size) => savedAfter(dealsOf('a', size)));
  const erasure = mergeAll([earlier]).eraseStats().save();
  assert.deepEqual(
    [earlier, later].map((record) => mergeAll([record, erasure]).stats.played),
    [0, 10],
  );
  const counted = [...dealsOf('a', 20), 'qiiogns5', 'hsl5nyar'];
  const erasedAt = Date.parse('2030-01-15T13:00:00Z');
  // Its first release named no erased days.
  for (const erased of [[94906369, 129], undefined]) {
    const old = JSON.stringify(savedAfter([], { counted, erasedAt, erased, days: [], bestDayStreak: 0 }));
    const { played, days } = mergeAll([earlier, old]).stats;
    assert.deepEqual([played, days], [0, {}]);
  }
});

test('a run that began before the days that version 3 remembered goes on', () => {
  const tab = mergeAll([savedAfter(dealsOf('a', 9), { carried: 500, bestDayStreak: 502 })]).reload();
  assert.deepEqual([tab.stats.dayStreak, Object.keys(tab.stats.days).length], [502, 2]);
});

test('old figures that do not add up are refused if they are given, and lowered if they are stored', () => {
  for (const fault of [{ bestStreak: 9 }, { streak: 9 }, { won: 9 }, { played: 0 }]) {
    const stats = { ...V3.stats, ...fault };
    const tab = browser(asStored({ [STATS_KEY]: { ...stats, version: 3 } })).open(DAILY);
    assert.deepEqual([tab.view.storageFault, tab.restore(tab.save()).returned], [null, true]);
    assert.match(tab.restore({ ...V3, stats }).heard.at(-1).message, /do not add up/);
  }
});

test('what version 4 stored or saved opens whole', () => {
  const { open, writes } = browser(asStored(sample('stored-v4')));
  const saved = sample('saved-v4');
  const opened = (page, record) => [open(page), browser().open(page).merge(record)];
  for (const { game } of opened(WATCH, saved.game)) expectSampleProgress(game);
  for (const tab of opened(MATCH, saved.match))
    expectSampleMatch(tab, 7, { wins: 0, revealed: 48, name: 'Zoë' });
  for (const { game, stats } of opened(DAILY, saved.game)) {
    const { played, won, bestTime, days, dayStreak } = stats;
    assert.deepEqual(
      [game.seed, game.seen, played, won, bestTime, days, dayStreak],
      ['p', 2, 6, 3, 9000, { '2030-01-13': 43, '2030-01-14': 46, '2030-01-15': 51 }, 2],
    );
  }
  assert.deepEqual(writes, []);
});
