import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { dailySeed, deal, play, winnableSeed } from '../../dist/engine/index.js';
import { utf8 } from '../../dist/engine/utf8.js';
import { assertHas, assertNear, assertWithin } from '../helpers/asserts.js';
import { documentedDeal, murmur3, xoshiro } from './documented-deal.js';

const anySeed = fc.string({ unit: 'binary', minLength: 1, maxLength: 40 }).filter((seed) => seed.trim());
const chiSquared = (counts, expected) =>
  counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);

describe('deal', () => {
  it('gives the deals that docs/seeds.md lists', () => {
    const page = readFileSync('docs/seeds.md', 'utf8');
    const vectors = [...page.matchAll(/^\| `(.+?)` +\| `((?:\w\w ){51}\w\w)`/gm)];
    assert.equal(vectors.length, 2);
    for (const [, seed, deck] of vectors) assert.equal(deal(seed).join(' '), deck);
  });

  it('is frozen', () => {
    assert.equal(
      deal('0').join(' '),
      '4C 7D KD TD 5C 6H 3H 5D 7S 6C 9C 2C KC 6D KS QS 9D AS 8D TC AD 8S 2D 8C 2H TS 7C QH 4D JH 6S TH QD JC 9S 3D 3C 8H 9H 3S KH 5H 4S 7H AC JD 2S 4H 5S QC AH JS',
    );
    assert.equal(
      deal('2030-01-15').join(' '),
      '8S 2S 4H 9D KC 3S 2H 6S 7S QH AS 3H TH 5D KD TC AD JH 4D 8H QD TS 8D KH 6H 5H AC QC 5C 9S QS KS 9C 6C 8C 3D TD JD 2C 9H JS 7H AH 2D 6D 4S 5S 4C JC 3C 7C 7D',
    );
    assert.equal(
      deal(42).join(' '),
      '4H 6S 7H 6D TS 9S 9H 5D 2D 9C JD QC AH 4S JH JS 3H 2C KH 8D AS 5S TC TD 8H 9D 3D 6H 6C QH 5C KC 2H 2S 5H KS 7S TH KD AD 8C 4C 3C 8S 4D 7D JC QD AC 7C QS 3S',
    );
  });

  it('is documented with the published hash and generator', () => {
    const bytes = (text) => [...new TextEncoder().encode(text)];
    assert.equal(murmur3([], 1n), 0x514e28b7n);
    assert.equal(murmur3(bytes('Hello, world!'), 0x9747b28cn), 0x24884cban);
    const next = xoshiro([1n, 2n, 3n, 4n]);
    assert.deepEqual([next(), next(), next(), next()], [11520n, 0n, 5927040n, 70819200n]);
  });

  it('matches a second implementation that follows the documentation', () => {
    fc.assert(
      fc.property(anySeed, (seed) => assert.deepEqual(deal(seed), documentedDeal(seed))),
      { seed: 1, numRuns: 300 },
    );
  });

  it('encodes any text as TextEncoder does, lone surrogates and percent signs too', () => {
    const unit = fc.oneof(
      fc.constantFrom('\uD83D', '\uDE00', '%', '%41', '%u0041', '+', '\0'),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const holds = (text) =>
      assert.deepEqual(
        [...utf8(text)].map((byte) => byte.charCodeAt(0)),
        [...new TextEncoder().encode(text)],
      );
    fc.assert(fc.property(fc.string({ unit }), holds), { seed: 3, numRuns: 500 });
    for (const seed of ['\uD83D', 'a\uDE00\uD83Db']) assert.deepEqual(deal(seed), documentedDeal(seed));
  });

  it('deals every card once, and ends on the fourth King', () => {
    const holds = (seed) => {
      assert.equal(new Set(deal(seed)).size, 52);
      assertHas(play(deal(seed)).flips.at(-1), { rank: 13, kings: 4 });
    };
    fc.assert(fc.property(anySeed, holds), { seed: 2, numRuns: 300 });
  });

  it('has one spelling for a seed, and keeps its case', () => {
    assert.deepEqual(deal(42), deal(' 42\n'));
    assert.deepEqual(deal('cafe\u0301'), deal('café'));
    assert.deepEqual(deal(0), deal('0'));
    assert.notDeepEqual(deal('a'), deal('A'));
    assert.notDeepEqual(deal(`${'x'.repeat(999)}a`), deal(`${'x'.repeat(999)}b`));
  });

  it('puts any card in any place equally often, and relates no neighbouring seeds', () => {
    const games = 20_800;
    const counts = new Map();
    let shared = 0;
    let before = deal(-1);
    for (let seed = 0; seed < games; seed++) {
      const deck = deal(seed);
      deck.forEach((card, at) => counts.set(card + at, (counts.get(card + at) ?? 0) + 1));
      shared += deck.filter((card, at) => card === before[at]).length;
      before = deck;
    }
    // The statistic has mean 52 × 51 = 2652 and a standard deviation of about 74.
    assertWithin(chiSquared([...counts.values()], games / 52), 2350, 2950);
    assertNear(shared / games, 1, 0.03);
  });

  for (const seed of ['', '  ', null, undefined, NaN, {}, 'x'.repeat(1001)]) {
    it(`refuses the seed ${String(seed).slice(0, 15) || '""'}`, () =>
      assert.throws(() => deal(seed), { message: /1,000 characters/ }));
  }
});

describe('winnableSeed', () => {
  it('keeps a seed that wins, and is frozen for one that does not', () => {
    assert.deepEqual([13, 42].map(winnableSeed), ['13', '42/w1']);
  });

  it('always wins, also from the longest seed', () => {
    for (const seed of [...Array(200).keys(), ...[...'abcdef'].map((letter) => letter.repeat(1000))]) {
      assert.equal(play(deal(winnableSeed(seed))).outcome, 'won');
    }
  });
});

describe('dailySeed', () => {
  const cases = [
    ['2030-01-15T23:59:59Z', undefined, '2030-01-15'],
    ['2030-01-16T00:00:00Z', undefined, '2030-01-16'],
    ['2030-01-15T10:00:00Z', 'Pacific/Kiritimati', '2030-01-16'],
    ['2030-01-15T18:29:59Z', 'Asia/Kolkata', '2030-01-15'],
    ['2030-01-15T18:30:00Z', 'Asia/Kolkata', '2030-01-16'],
    // New York's clocks went forward on 10 March 2024, so that day had 23 hours.
    ['2024-03-10T04:59:59Z', 'America/New_York', '2024-03-09'],
    ['2024-03-10T05:00:00Z', 'America/New_York', '2024-03-10'],
    ['2024-03-11T03:59:59Z', 'America/New_York', '2024-03-10'],
    ['2024-03-11T04:00:00Z', 'America/New_York', '2024-03-11'],
  ];
  for (const [moment, zone, day] of cases) {
    it(`is ${day} at ${moment} in ${zone ?? 'UTC'}`, () =>
      assert.equal(dailySeed(new Date(moment), zone), day));
  }

  it('names a bad zone or date', () => {
    assert.throws(() => dailySeed(new Date(), 'Mars/Olympus'), { message: /Mars\/Olympus/ });
    assert.throws(() => dailySeed(new Date(NaN)), { message: /valid Date/ });
  });
});
