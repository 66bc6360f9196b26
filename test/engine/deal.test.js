import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { dailySeed, deal, play, winnableSeed } from '../../src/engine/index.ts';
import { utf8 } from '../../src/engine/utf8.ts';
import { documentedDeal, murmur3, xoshiro } from './documented-deal.js';

const anySeed = fc.string({ unit: 'binary', minLength: 1, maxLength: 40 }).filter((seed) => seed.trim());
const chiSquared = (counts, expected) =>
  counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);

describe('deal', () => {
  it('gives the deals that docs/seeds.md lists', async () => {
    const page = await (await fetch('/docs/seeds.md')).text();
    const vectors = [...page.matchAll(/^\| `(.+?)` +\| `((?:\w\w ){51}\w\w)`/gm)];
    expect(vectors).to.have.length(4);
    for (const [, seed, deck] of vectors) expect(deal(seed).join(' ')).to.equal(deck);
  });

  it('is frozen', () => {
    expect(deal(42).join(' ')).to.equal(
      '4H 6S 7H 6D TS 9S 9H 5D 2D 9C JD QC AH 4S JH JS 3H 2C KH 8D AS 5S TC TD 8H 9D 3D 6H 6C QH 5C KC 2H 2S 5H KS 7S TH KD AD 8C 4C 3C 8S 4D 7D JC QD AC 7C QS 3S',
    );
  });

  it('is documented with the published hash and generator', () => {
    const bytes = (text) => [...new TextEncoder().encode(text)];
    expect(murmur3([], 1n)).to.equal(0x514e28b7n);
    expect(murmur3(bytes('Hello, world!'), 0x9747b28cn)).to.equal(0x24884cban);
    const next = xoshiro([1n, 2n, 3n, 4n]);
    expect([next(), next(), next(), next()]).to.eql([11520n, 0n, 5927040n, 70819200n]);
  });

  it('matches a second implementation that follows the documentation', () => {
    fc.assert(
      fc.property(anySeed, (seed) => void expect(deal(seed)).to.eql(documentedDeal(seed))),
      { seed: 1, numRuns: 300 },
    );
  });

  it('encodes any text as TextEncoder does, lone surrogates and percent signs too', () => {
    const unit = fc.oneof(
      fc.constantFrom('\uD83D', '\uDE00', '%', '%41', '%u0041', '+', '\0'),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const holds = (text) =>
      void expect([...utf8(text)].map((byte) => byte.charCodeAt(0))).to.eql([
        ...new TextEncoder().encode(text),
      ]);
    fc.assert(fc.property(fc.string({ unit }), holds), { seed: 3, numRuns: 500 });
    for (const seed of ['\uD83D', 'a\uDE00\uD83Db']) expect(deal(seed)).to.eql(documentedDeal(seed));
  });

  it('deals every card once, and ends on the fourth King', () => {
    const holds = (seed) => {
      expect(new Set(deal(seed)).size).to.equal(52);
      expect(play(deal(seed)).flips.at(-1)).to.include({ rank: 13, kings: 4 });
    };
    fc.assert(fc.property(anySeed, holds), { seed: 2, numRuns: 300 });
  });

  it('has one spelling for a seed, and keeps its case', () => {
    expect(deal(42)).to.eql(deal(' 42\n'));
    expect(deal('cafe\u0301')).to.eql(deal('café'));
    expect(deal(0)).to.eql(deal('0'));
    expect(deal('a')).not.to.eql(deal('A'));
    expect(deal(`${'x'.repeat(999)}a`)).not.to.eql(deal(`${'x'.repeat(999)}b`));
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
    expect(chiSquared([...counts.values()], games / 52)).to.be.within(2350, 2950);
    expect(shared / games).to.be.closeTo(1, 0.03);
  });

  for (const seed of ['', '  ', null, undefined, NaN, {}, 'x'.repeat(1001)]) {
    it(`refuses the seed ${String(seed).slice(0, 15) || '""'}`, () =>
      expect(() => deal(seed)).to.throw(/1,000 characters/));
  }
});

describe('winnableSeed', () => {
  it('keeps a seed that wins, and is frozen for one that does not', () => {
    expect([13, 42].map(winnableSeed)).to.eql(['13', '42/w1']);
  });

  it('always wins, also from the longest seed', () => {
    for (const seed of [...Array(200).keys(), ...[...'abcdef'].map((letter) => letter.repeat(1000))]) {
      expect(play(deal(winnableSeed(seed))).outcome).to.equal('won');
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
      expect(dailySeed(new Date(moment), zone)).to.equal(day));
  }

  it('names a bad zone or date', () => {
    expect(() => dailySeed(new Date(), 'Mars/Olympus')).to.throw(/Mars\/Olympus/);
    expect(() => dailySeed(new Date(NaN))).to.throw(/valid Date/);
  });
});
