// Several tabs on one store do anything in any order. The model follows only what their players could see.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { browser, DAY } from '../helpers/tabs.js';

const one = fc.constantFrom;
const NAMES = ['one', 'two'];
const page = fc
  .tuple(one({ seed: 13 }, { seed: 13 }, { seed: 42 }, { daily: true }, {}), one(false, true), one(...NAMES))
  .map(([source, timer, persist]) => ({ ...source, timer, persist }));
const step = fc.tuple(
  fc.nat(2),
  fc.oneof(
    { weight: 5, arbitrary: fc.tuple(one('flips'), fc.integer({ min: 1, max: 25 })) },
    {
      weight: 3,
      arbitrary: fc.tuple(one('call'), one('undo', 'pause', 'finish', 'restart', 'dealAnother', 'mend')),
    },
    { weight: 4, arbitrary: fc.tuple(one('hide', 'show', 'reload')) },
    fc.tuple(one('visit'), page),
    fc.tuple(one('rename'), one(...NAMES)),
    fc.tuple(one('idle'), one(500, 4000)),
    fc.tuple(one('midnight')),
  ),
);

function check(pages, plan) {
  const { open, clock, record, writes } = browser();
  const tabs = pages.map(open);
  const ended = Object.fromEntries(NAMES.map((name) => [name, new Set()]));
  const storedGames = () =>
    new Map(
      NAMES.flatMap((name) =>
        (record('game', name)?.latest ?? []).map((game) => [`${name} ${game.dealtBy}`, game]),
      ),
    );

  for (const [at, [verb, given]] of plan) {
    const before = storedGames();
    const tab = tabs[at];
    const plays = verb === 'flips' || verb === 'call';
    writes.length = tab.heard.length = 0;
    if (verb === 'flips') tab.flips(given);
    else if (verb === 'call') tab.call(given, null);
    else if (verb === 'visit') tabs[at] = (tab.hide(), open(given));
    else if (verb === 'rename') tab.set({ persist: given });
    else if (verb === 'idle') clock.tick(given);
    else if (verb === 'midnight') clock.setSystemTime(clock.now + DAY);
    else tabs[at] = tab[verb]();

    if (/idle|midnight|show/.test(verb)) assert.deepEqual(writes, [], `${verb} writes nothing`);
    const after = storedGames();
    const begins = given === 'restart' || given === 'dealAnother';
    for (const [slot, was] of before) {
      const now = after.get(slot);
      if (!now)
        assert.equal(record('game', slot.split(' ')[0]).latest.length, 8, 'only a full name drops a game');
      else if (was.outcome && was.day) assert.deepEqual(now, was, 'the day’s result stands');
      else if (!plays)
        assert.deepEqual({ ...now, elapsed: 0 }, { ...was, elapsed: 0 }, 'only play changes a game');
      else if (!begins && !was.outcome && now.serial === was.serial)
        assert.ok(now.seen >= was.seen, 'progress never goes back');
      else if (!begins) assert.ok(now.serial >= was.serial, 'an older game never returns');
      if (now && plays && !begins && !was.outcome && now.seed === was.seed && !now.restarted)
        assert.ok(now.seen >= was.seen);
    }

    for (const { type, seed } of tab.heard) if (type === 'end') ended[tab.series.settings.persist].add(seed);
    for (const name of NAMES)
      assert.equal(record('stats', name)?.played ?? 0, ended[name].size, 'each deal counts once');
  }

  // Whatever is stored, every tab comes to the same place by being brought to the front.
  for (const tab of tabs) {
    const { dealtBy, seed, setAside, day } = tab.show().series.game.attempt.progress;
    const stored = storedGames().get(`${tab.series.settings.persist} ${dealtBy}`);
    if (stored && !stored.outcome && stored.seed === seed && !(setAside && day))
      assert.ok(tab.game.seen >= stored.seen);
  }
}

test('no stored progress ever goes back, and every deal counts exactly once', () => {
  const plan = fc.array(step, { minLength: 15, maxLength: 50, size: 'max' });
  fc.assert(fc.property(fc.tuple(page, page, page), plan, check), {
    seed: 12,
    numRuns: 600,
    includeErrorInReport: true,
  });
});
