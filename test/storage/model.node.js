// Three devices, each with its own zone and two tabs, do anything in any order. The laws hold after every step.
// For a long run: RUNS=500 SEED=2 npm test -- test/storage/model.node.js
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { browser } from '../helpers/tabs.js';
import { Device, take } from './devices.js';
import { LAWS } from './laws.js';

const { RUNS = 12, SEED = 1 } = process.env;
const ZONES = ['America/Los_Angeles', 'UTC', 'Asia/Tokyo'];
const one = fc.constantFrom;

const KINDS = {
  games: [
    [{}, { seed: 13 }, { seed: 42, variant: 'watch' }, { seed: 1, timer: 900 }],
    ['restart', 'undo', 'erase', 'timeOut'],
  ],
  days: [
    [{ daily: true }, { daily: true, timer: 900 }],
    ['restart', 'erase', 'toDay', 'practice', 'yesterday', 'midnight', 'link', 'timeOut'],
  ],
  matches: [
    [
      { players: 2, rounds: 1 },
      { players: 2, rounds: 2, seed: 1 },
    ],
    ['finishTurn', 'rename'],
  ],
};

function plansFor(pages, own) {
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.tuple(one('flips'), fc.integer({ min: 1, max: 9 })) },
    { weight: 9, arbitrary: fc.tuple(one('finish', 'finish', 'newGame', ...own), fc.nat(2)) },
    { weight: 3, arbitrary: fc.tuple(one('merge'), fc.nat(2)) },
    { weight: 3, arbitrary: fc.tuple(one('name'), one('ann', 'bob', null, null)) },
    fc.tuple(one('reload')),
    fc.tuple(one('forget'), fc.nat(1)),
    fc.tuple(one('visit'), one(...pages)),
    fc.tuple(one('race'), fc.integer({ min: 1, max: 60 })),
  );
  // Most steps are at one tab, so that they build on each other.
  const place = [one(0, 0, 0, 1, 1, 2), one(0, 0, 1)];
  return [one(...pages), fc.array(fc.tuple(...place, step), { maxLength: 50, size: 'max' })];
}

function check(page, plan) {
  const devices = ZONES.map((zone) => new Device(zone, page));
  for (const step of plan) {
    const tab = take(devices, step);
    for (const law of LAWS)
      try {
        law(devices[step[0]], tab, step[2][0]);
      } catch (cause) {
        throw new Error(`${law.name} does not hold. ${cause.message}`, { cause });
      }
  }

  const [a, b, c] = devices.map(({ tabs }) => tabs[0].save());
  const merge = (...records) =>
    records
      .reduce((tab, record) => tab.merge(record), browser().open({ ...page, seed: 'none of them' }))
      .save();
  const factsIn = ({ games, closed, stats }) => ({ games, closed, stats });
  const all = merge(a, b, c);
  for (const route of [
    merge(c, b, a, b),
    merge(a, merge(b, c)),
    merge(merge(c, a), merge(a, b)),
    merge(all, a, all),
  ])
    assert.deepEqual(factsIn(route), factsIn(all), 'any order, repetition or route gives the same');
}

for (const [kind, [pages, own]] of Object.entries(KINDS))
  test(`the laws hold for ${kind}, in any order of tabs, devices, names, merges and erasures`, () => {
    const options = { seed: Number(SEED), numRuns: Number(RUNS), includeErrorInReport: true };
    fc.assert(fc.property(...plansFor(pages, own), check), options);
  });
