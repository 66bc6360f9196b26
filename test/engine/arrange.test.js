import { expect } from '@open-wc/testing';
import { arrange, deal, play } from '../../src/engine/index.ts';

const turned = (deck) => play(deck).flips.map(({ card }) => card);

describe('arrange', () => {
  it('gives a whole deck that begins with any run of flips that can happen', () => {
    for (let seed = 0; seed < 300; seed++) {
      const flips = turned(deal(seed));
      for (const first of [flips, flips.slice(0, 1 + (seed % flips.length))])
        expect(turned(arrange(first)).slice(0, first.length)).to.eql(first);
    }
  });

  it('reads text as parseDeck does, and lets the rest follow from the Aces up', () => {
    expect(turned(arrange('10♥, 3 s; ad')).slice(0, 7)).to.eql('TH 3S AD AC AH AS 2C'.split(' '));
    expect(play(arrange(['QS'])).outcome).to.equal('won');
    expect(play(arrange('KC KD KH KS'))).to.include({ outcome: 'lost', revealed: 4 });
  });

  it('names the card at fault', () => {
    expect(() => arrange('AS ? 3H')).to.throw(/unknown "\?"/);
    expect(() => arrange('AS 2H as')).to.throw(/doubled AS/);
    expect(() => arrange(['AS', 'ZZ'])).to.throw(/unknown "ZZ"/);
    expect(() => arrange('KC KD KH KS 7D')).to.throw(/7D comes after the fourth King/);
    for (const cards of ['', [], undefined, 7, Array(53).fill('AS')])
      expect(() => arrange(cards)).to.throw(/1 to 52 cards/);
  });
});
