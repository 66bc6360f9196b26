import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ACTIONS } from '../../dist/game/actions.js';
import { browser, DAY } from '../helpers/tabs.js';

const persist = true;

test('an old tab neither closes nor plays over a newer game, and takes it up in front', () => {
  const { open } = browser();
  const old = open({ seed: 13, persist }).flips(3);
  open({ seed: 13, persist }).flips(27).hide();
  old.flips(2).hide();
  assert.equal(open({ seed: 13, persist }).game.seen, 30);
  assert.deepEqual([old.show().game.seen, old.heard.at(-1).resumed], [30, true]);
});

test('an old tab’s move is kept beside a restart, another deal or an ending', () => {
  for (const method of ['restart', 'newGame', 'finish']) {
    const { open } = browser();
    const old = open({ seed: 13, persist }).flips(3);
    open({ seed: 13, persist })[method]('x');
    old.flips(5);
    const { seed, seen } = open({ seed: 13, persist }).game;
    assert.deepEqual([seed, seen], ['13', 8], method);
  }
});

test('the tab that is up to date may go back: by undo, or by another pick at Watch', () => {
  const tab = browser().open({ seed: 42, variant: 'watch', persist }).flips(46).seek(43).place(9).undo();
  assert.deepEqual(tab.reload().game.flips.length + '/' + tab.game.seen, '43/44');
});

test('windows left in view write nothing, though their timers run', () => {
  const { open, clock, writes } = browser();
  const tabs = [
    open({ seed: 13, timer: true, persist }).flips(3),
    open({ seed: 13, timer: true, persist }).flips(27),
  ];
  writes.length = 0;
  clock.tick(60_000);
  for (const tab of tabs) tab.mend();
  assert.deepEqual(writes, []);
});

test('a countdown left running in one window does not end the game in another', () => {
  const { open, clock } = browser();
  open({ seed: 13, timer: 60, persist }).flips(3);
  const playing = open({ seed: 13, timer: 60, persist }).flips(20).pause();
  clock.tick(90_000);
  assert.deepEqual([playing.flips(40).stats.won, playing.stats.played], [1, 1]);
});

test('of two tabs that wrote at once, the one that lost writes again', () => {
  const { open, items } = browser();
  const [a, b] = ['a', 'b'].map((seed) => open({ seed, persist }));
  const before = new Map(items);
  a.flips(1);
  items.clear();
  for (const entry of before) items.set(...entry);
  b.flips(1);
  a.mend();
  assert.deepEqual([a.reload().game.seen, b.reload().game.seen], [1, 1]);
});

test('a name holds a game for each set of dealing attributes', () => {
  const { open } = browser();
  open({ seed: 9, persist }).flips(3);
  for (const other of [{ seed: null }, { winnable: true }, { variant: 'watch' }, { persist: 'other' }])
    assert.equal(open({ seed: 9, persist, ...other }).game.seen, 0);
  assert.equal(open({ seed: 9, persist, variant: 'sundial' }).game.seen, 3);
});

test('the day’s result survives anything but a new day', () => {
  const { open, clock } = browser();
  const second = open({ daily: true, persist });
  const tab = open({ daily: true, persist }).flips(2);
  const unfinished = tab.save();
  const result = tab.finish().game;
  tab.restore(unfinished).restart().flips(2).newGame().flips(2);
  second.flips(1).restart();
  for (let seed = 1; seed <= 12; seed++) open({ seed, persist }).flips(1);
  assert.deepEqual(tab.reload().toDay().game, result);
  clock.tick(DAY);
  assert.deepEqual([tab.reload().game.seed, tab.reload().game.status], ['2030-01-16', 'ready']);
});

test('the next day comes at midnight in the zone, also when the clocks change', () => {
  const days = [
    ['Europe/Berlin', '2030-10-26T22:00:00Z', '2030-10-27T23:00:00Z'],
    ['Europe/Berlin', '2030-03-31T21:59:59Z', '2030-03-31T22:00:00Z'],
    ['Asia/Kathmandu', '2030-01-15T12:07:00Z', '2030-01-15T18:15:00Z'],
  ];
  for (const [daily, now, midnight] of days)
    assert.equal(browser({}, now).open({ daily }).view.daily.ends, Date.parse(midnight));
});

test('another name brings its own game, and the old name keeps its', () => {
  const tab = browser().open({ seed: 13, persist: 'one' }).flips(20);
  const seenUnder = (name) => tab.set({ persist: name }).game.seen;
  assert.equal(seenUnder('two'), 0);
  tab.flips(2);
  assert.deepEqual(['one', 'two'].map(seenUnder), [20, 2]);
});

test('a first name stores the game at once, unless it holds one that has gone further', () => {
  for (const [flips, goesOn] of [
    [0, 5],
    [3, 5],
    [9, 9],
  ]) {
    const { open } = browser();
    open({ persist }).flips(4).newGame('13').flips(5);
    const late = open({}).newGame('42').flips(flips).set({ persist });
    assert.deepEqual([late.game.seen, open({ persist }).game.seen], [goesOn, goesOn]);
  }
});

test('a game that plays itself is neither stored nor counted, until somebody plays in it', () => {
  const { open, clock, writes } = browser();
  open({ winnable: true, persist }).finish().newGame().flips(5).hide();
  writes.length = 0;
  const show = open({ winnable: true, autoplay: true, loop: true, speed: 60, persist });
  clock.tick(30_000);
  assert.ok(show.heard.filter(({ type }) => type === 'end').length > 3);
  assert.deepEqual([writes, show.stats.streak], [[], 1]);
  show.newGame('13').flips(1);
  clock.tick(2000);
  assert.equal(show.stats.streak, 2);
});

test('a deal counts once, restarted or not', () => {
  const { open } = browser();
  let tab = open({ seed: 13, persist });
  for (let visits = 0; visits < 5; visits++) tab = tab.finish().reload();
  assert.equal(tab.stats.streak, 1);
  const daily = open({ daily: true, persist }).flips(1).restart().finish();
  assert.equal(daily.stats.played, 2);
  assert.equal(daily.restart().finish().stats.played, 2);
});

test('leaving a running countdown for good counts as a time-out, and leaving any other game as nothing', () => {
  const ways = [
    (tab) => tab.newGame(),
    (tab) => tab.pause().restart(),
    (tab) =>
      browser()
        .open({ ...tab.store.hostValues, persist: null })
        .flips(tab.game.seen)
        .set({ seed: 1 }),
  ];
  for (const leave of ways) {
    const played = (timer, flips) =>
      leave(browser().open({ seed: 13, timer, persist }).flips(flips)).stats.played;
    assert.deepEqual([played(60, 30), played(60, 0), played(true, 30)], [1, 0, 0]);
  }
});

test('a best time needs a first attempt, unassisted, in place mode', () => {
  const bestTime = (begin, mode = 'place') => {
    const { open, clock } = browser();
    const tab = begin(open({ seed: 13, mode })).flips(1);
    clock.tick(500);
    return tab.flips(52).stats.bestTime;
  };
  assert.equal(
    bestTime((tab) => tab),
    500,
  );
  assert.equal(
    bestTime((tab) => tab, 'flip'),
    null,
  );
  assert.equal(
    bestTime((tab) => tab.flips(9).set({ mode: 'place' }), 'flip'),
    null,
  );
  assert.equal(
    bestTime((tab) => tab.flips(1).restart()),
    null,
  );
  assert.equal(
    bestTime((tab) => tab.set({ speed: 10 }).play()),
    null,
  );
});

test('a match resumes in mid-turn with its cards, time, mistakes and pick', () => {
  const { open, clock } = browser();
  let tab = open({ players: 2, seed: 1, variant: 'watch', timer: 60, persist });
  while (tab.game.status !== 'choosing') tab.flips(1);
  tab.place(13).place(tab.model.session.attempt.choices.at(-1));
  clock.tick(56_000);
  const before = tab.game;
  tab = tab.reload();
  assert.deepEqual([tab.game, before.remaining], [{ ...before, paused: true }, 2000]);
});

test('a match is kept between turns under a late name, and at its end', () => {
  const tab = browser().open({ players: 2, rounds: 1 }).finishTurn().set({ persist });
  const again = tab.reload();
  assert.deepEqual([again.game, again.model.standings], [tab.game, tab.model.standings]);
  assert.deepEqual(again.finish().reload().view.match, again.view.match);
});

test('a match that plays itself leaves the players’ own alone', () => {
  const { open, clock } = browser();
  const page = { players: 2, rounds: 2, persist };
  open(page).flips(2).hide();
  for (const speed of [60, 'instant']) {
    const shows = [open({ ...page, autoplay: true, speed }), open(page).set({ autoplay: true, speed })];
    clock.tick(30_000);
    assert.deepEqual([...shows.map(({ view }) => view.match.over), open(page).game.seen], [true, true, 2]);
  }
});

test('a countdown that can come back is not counted when it is left', () => {
  const tab = browser().open({ seed: 13, timer: 60, persist }).flips(5);
  const { played, won } = tab.set({ seed: 1 }).set({ seed: 13 }).flips(47).stats;
  assert.deepEqual([played, won], [1, 1]);
});

test('a move is stored however many deals another tab has finished, and that tab leaves it', () => {
  for (const comesToFront of [true, false]) {
    const { open } = browser();
    const [busy, other] = [open({ persist }), open({ persist })];
    busy.finish().newGame().finish();
    const { seed } = (comesToFront ? other.show() : other).flips(10).game;
    busy.mend();
    assert.deepEqual([other.reload().game.seed, other.reload().game.seen], [seed, 10]);
  }
});

test('another tab changes the deal on a table only where nobody is playing', () => {
  const { open } = browser();
  const [mine, idle] = [open({ persist }).flips(10), open({ persist })];
  const { seed } = mine.flips(1).game;
  const theirs = open({ persist }).newGame().flips(2);
  assert.deepEqual([idle.show().game.seed, mine.show().game.seed], [theirs.game.seed, seed]);
});

test('a game that was under way all along takes the place of no result, and of no new deal', () => {
  for (const leave of [(tab) => tab.finish(), (tab) => tab.newGame()]) {
    const { open } = browser();
    const [one, other] = [open({ persist }), open({ persist })];
    one.flips(3).hide();
    const tab = leave(other.flips(3).reload());
    const { game } = tab;
    assert.deepEqual(tab.hide().show().merge(tab.save()).game, game);
    assert.equal(tab.reload().game.seed, one.game.seed);
  }
});

test('results are mended for a moment, and never after they have been erased', () => {
  const { open, clock, items } = browser();
  const tab = open({ persist }).finish();
  const writeOver = items.set.bind(items, ...[...items].find(([key]) => key.includes('stats')));
  clock.tick(3000);
  tab.newGame().finish();
  writeOver();
  assert.equal(tab.mend().stats.played, 2);
  open({ persist }).eraseStats();
  assert.equal(tab.mend().stats.played, 0);
  clock.tick(3000);
  writeOver();
  assert.equal(tab.mend().stats.played, 1);
});

test('the player’s sound and speed belong to the name that they were chosen under', () => {
  const tab = browser().open({ persist: 'one' }).press('sound').press('faster');
  const under = (name) => `${tab.set({ persist: name }).store.values.sound} ${tab.store.values.speed}`;
  assert.deepEqual(['two', 'one', null].map(under), ['false 1', 'true 2', 'false 1']);
});

test('a game or a match under way outlasts finished ones', () => {
  for (const kind of [{}, { players: 2, rounds: 1 }]) {
    const { open } = browser();
    open({ ...kind, seed: 13, persist }).flips(3);
    for (let seed = 1; seed <= 9; seed++) open({ ...kind, seed, persist }).finish();
    assert.equal(open({ ...kind, seed: 13, persist }).game.seen, 3);
  }
});

test('an erasure takes what it saw, whether it is written just before or just after another tab’s result', () => {
  for (const erasureIsLost of [false, true]) {
    const { open, items } = browser();
    const [erasing, playing] = [
      open({ day: '2030-01-14', persist }).finish(),
      open({ daily: true, persist }),
    ];
    const before = new Map(items);
    if (erasureIsLost) {
      erasing.eraseStats();
      for (const entry of before) items.set(...entry);
    }
    playing.finish();
    if (!erasureIsLost) erasing.eraseStats();
    for (const tab of [playing, erasing, playing]) tab.mend();
    const unseen = erasureIsLost ? [{ '2030-01-15': 51 }, 1] : [{}, 0];
    assert.deepEqual([playing.stats.days, playing.stats.played], unseen);
  }
});

test('whichever record full storage refuses, the day’s result and its score come back together', () => {
  for (const [refused, finished] of [
    ['stats', false],
    ['game', true],
  ]) {
    const { open, items } = browser();
    const tab = open({ daily: true, persist }).flips(3);
    items.set = (key, text) => {
      if (key.includes(refused)) throw new Error('It is full.');
      return Map.prototype.set.call(items, key, text);
    };
    const stateOf = ({ game, model }) => [game.next === null, '2030-01-15' in model.stats.days];
    assert.deepEqual([stateOf(tab.finish()), tab.view.storageFault], [[true, true], 'refused']);
    assert.deepEqual(stateOf(open({ daily: true, persist })), [finished, finished]);
    delete items.set;
    tab.newGame();
    assert.deepEqual([stateOf(open({ daily: true, persist })), tab.view.storageFault], [[true, true], null]);
  }
});

test('typed names stay when one more friend joins, on this visit or the next', () => {
  const namesAt = ({ model }) => `${model.standings.map(({ name }) => name)}`;
  const changes = [(tab) => tab.set({ players: 3 }), (_, open) => open({ players: 3, persist })];
  const pasts = [() => {}, (tab) => tab.rename(1, 'Cy'), (tab) => tab.newGame()];
  for (const change of changes)
    for (const past of pasts) {
      const { open } = browser();
      past(open({ players: 3, persist }));
      const tab = open({ players: 2, persist }).rename(1, 'Ann').rename(2, 'Bo');
      assert.equal(namesAt(change(tab, open)), 'Ann,Bo,Player 3');
      assert.equal(namesAt(tab.set({ persist: 'other', players: 2 })), 'Player 1,Player 2');
    }
});

test('a name that is typed in another tab is taken up, and stays, at any point of a match', () => {
  for (const reach of [
    (tab) => tab,
    (tab) => tab.flips(3),
    (tab) => tab.finishTurn(),
    (tab) => tab.finish(),
  ]) {
    const { open } = browser();
    const page = { players: 2, seed: 1, persist };
    const old = reach(open(page)).hide();
    open(page).rename(1, 'Ann').hide();
    assert.equal(old.show().model.standings[0].name, 'Ann');
    assert.equal(old.reload().model.standings[0].name, 'Ann');
  }
});

test('of two matches that were begun apart, the one left is offered in place of a rematch', () => {
  const page = { players: 2, persist };
  const other = browser().open(page).flips(3);
  const tab = browser().open(page).flips(1).merge(other.save()).finish().reload();
  const label = (at) => ACTIONS.new.label(at.view);
  assert.equal(label(tab), 'resume');
  assert.deepEqual([tab.press('new').game.seed, tab.game.seen], [other.game.seed, 3]);
  assert.equal(tab.reload().game.seed, other.game.seed);
  assert.equal(label(tab.finish()), 'rematch');
});
