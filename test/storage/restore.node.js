import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { deal } from '../../dist/engine/index.js';
import { browser, DAY } from '../helpers/tabs.js';

const PAGES = {
  game: { seed: 42, variant: 'watch', persist: true },
  match: { seed: 1, players: 2, variant: 'watch', persist: true },
};
const errorsOf = (tab) => tab.heard.filter(({ type }) => type === 'error');
const cardsIn = ({ piles }) =>
  piles.reduce((cards, { faceDown, faceUp }) => cards + faceDown + faceUp.length, 0);

function played(kind) {
  const world = browser();
  const tab = world.open(PAGES[kind]);
  if (kind === 'game') tab.finish().restart();
  else tab.finishTurn().nextTurn();
  return { ...world, tab: tab.flips(kind === 'game' ? 45 : 9) };
}

const pathsIn = (data) =>
  data && typeof data === 'object'
    ? Object.entries(data)
        .slice(0, 25)
        .flatMap(([key, value]) => [[key], ...pathsIn(value).map((path) => [key, ...path])])
    : [];
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.integer({ min: -1, max: 60 }),
  fc.constantFrom('won', 'timeout', 'x'.repeat(100_000), deal(1).join(' '), undefined, 2 ** 53),
);
const damaged = (data) =>
  fc.tuple(fc.constantFrom(...pathsIn(data)), junk).map(([path, value]) => {
    const copy = structuredClone(data);
    path.slice(0, -1).reduce((holder, key) => holder[key], copy)[path.at(-1)] = value;
    return copy;
  });

for (const kind of Object.keys(PAGES)) {
  test(`a damaged ${kind} record is restored as a whole game, or refused and nothing changes`, () => {
    const seen = new Set();
    const check = (record) => {
      const { tab, items } = played(kind);
      const state = () => [tab.game, tab.save(), [...items]];
      const before = state();
      seen.add(tab.restore(record).returned);
      assert.deepEqual(
        errorsOf(tab).map(({ code }) => code),
        tab.returned ? [] : ['record'],
      );
      if (!tab.returned) assert.deepEqual(state(), before);
      assert.equal(cardsIn(tab.finish().game), 52);
      assert.deepEqual(errorsOf(tab.reload()), []);
      assert.equal(tab.restore(tab.save()).returned, true);
    };
    const good = played(kind).tab.save();
    fc.assert(fc.property(fc.oneof({ weight: 9, arbitrary: damaged(good) }, fc.anything()), check), {
      seed: 14,
      numRuns: 150,
    });
    assert.equal(seen.size, 2);
  });

  test(`a damaged stored ${kind} is opened as a whole game, or kept and told of`, () => {
    const stored = [...played(kind).items];
    for (const [key, text] of stored) {
      const check = (record) => {
        const { open, items } = browser({ ...Object.fromEntries(stored), [key]: JSON.stringify(record) });
        const tab = open(PAGES[kind]);
        if (kind === 'game') assert.ok(browser().open(PAGES[kind]).merge(tab.save()).returned);
        tab.finish();
        assert.equal(cardsIn(tab.game), 52);
        if (errorsOf(tab).length)
          assert.deepEqual(
            [items.get(key), tab.view.storageFault],
            [JSON.stringify(record), record.version > 4 ? 'newer' : 'damaged'],
          );
      };
      fc.assert(fc.property(damaged(JSON.parse(text)), check), { seed: 8, numRuns: 100 });
    }
  });
}

test('a refusal names its cause', () => {
  const { tab } = played('game');
  const good = tab.save();
  const endless = {};
  endless.self = endless;
  const causes = [
    ['{"version":2,"ga', /JSON/],
    [{ ...good, version: 5 }, /newer version/],
    [undefined, /no known version/],
    [endless, /circular/],
    ['x'.repeat(1e6), /too large/],
    [{ ...good, padding: Array(1e7) }, /too large/],
    [{ ...good, game: { ...good.game, cursor: -1 } }, /"cursor"/],
    [{ ...good, game: { ...good.game, outcome: 'won' } }, /cannot have been played/],
    [{ ...good, game: { ...good.game, seed: '13', swap: null } }, /not the deal/],
    [{ ...good, game: { ...good.game, limit: 90_000, elapsed: 90_001 } }, /cannot have been played/],
    [{ ...good, game: { ...good.game, limit: 60_000, mistakes: 31 } }, /cannot have been played/],
    [{ ...good, game: { ...good.game, attempt: 2 ** 53 - 1 } }, /"attempt"/],
    [{ ...good, stats: { ...good.stats, results: 'abcdefgha1.0.1' } }, /result is impossible/],
    [{ ...good, stats: { ...good.stats, days: [53] } }, /"days"/],
    [{ ...good, games: [{}] }, /"dealtBy"/],
  ];
  for (const method of ['restore', 'merge'])
    for (const [record, cause] of causes) assert.match(tab[method](record).heard.at(-1).message, cause);
  assert.equal(tab.restore(JSON.stringify(good, null, 4)).returned, true);
});

test('a record’s game resumes only under the attributes that dealt it, but its statistics always do', () => {
  const { open, clock } = browser();
  const record = open({ daily: true }).finish().restart().save();
  const restored = (page) => {
    const tab = open(page).restore(record);
    return [tab.returned, tab.game.seen > 0, tab.stats.played];
  };
  assert.deepEqual(
    [restored({ daily: true }), restored({ seed: 1 })],
    [
      [true, true, 1],
      [true, false, 1],
    ],
  );
  clock.tick(DAY);
  assert.deepEqual(restored({ daily: true }), [true, false, 1]);
});

test('a restored game is stored, and the largest match fits its 64 kB', () => {
  const { open } = browser();
  const page = { players: 8, rounds: 99, seed: '𝄞'.repeat(1000) };
  const source = open(page).finish();
  const record = source.save();
  assert.ok(Buffer.byteLength(JSON.stringify(record)) < 64_000);
  assert.deepEqual(
    open({ ...page, persist: true })
      .restore(record)
      .reload().model.standings,
    source.model.standings,
  );
});

test('storage and restore() both refuse a match with a result that its deal cannot give', () => {
  const { tab, record } = played('match');
  const [saved, stored] = [tab.save(), record('match')];
  for (const [results, accepted] of [
    [saved.match.results, true],
    ['t3', true],
    ['l4', false],
    ['w51', false],
  ]) {
    assert.equal(tab.restore({ ...saved, match: { ...saved.match, results } }).returned, accepted);
    const text = JSON.stringify({ ...stored, games: [{ ...stored.games[0], results }] });
    const opened = browser({ 'clock-solitaire:match:default': text }).open(PAGES.match);
    assert.equal(opened.view.storageFault, accepted ? null : 'damaged');
    assert.ok(tab.restore(opened.save()).returned);
  }
});

test('restore() goes back, also for a later visit', () => {
  const tab = browser().open({ seed: 13, persist: true }).flips(5);
  const earlier = tab.save();
  assert.equal(tab.flips(20).restore(earlier).reload().game.seen, 5);
  assert.equal(tab.finish().restore(earlier).reload().stats.played, 0);
});
