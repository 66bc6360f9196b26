// The engine is tested in Node. This is what it borrows from each browser: text, and time zones.
import { expect } from '@open-wc/testing';
import { dailySeed, deal } from '../../src/engine/index.ts';
import { documentedDeal } from '../engine/documented-deal.js';

describe('in this browser', () => {
  it('a seed has its documented deal', () => {
    for (const seed of ['0', '42', 'café ♣', 'cafe\u0301', '🂡 100%', '\uD83D', 'a\uDE00\uD83Db'])
      expect(deal(seed)).to.eql(documentedDeal(seed));
  });

  it('a day begins at its zone’s midnight, and a bad zone is named', () => {
    const inKolkata = (time) => dailySeed(new Date(`2030-01-15T${time}Z`), 'Asia/Kolkata');
    expect(['18:29:59', '18:30:00'].map(inKolkata)).to.eql(['2030-01-15', '2030-01-16']);
    expect(() => dailySeed(new Date(), 'Mars/Olympus')).to.throw(/Mars\/Olympus/);
  });
});
