import { expect } from '@open-wc/testing';
import { lengthOdds, simulate } from '../../src/engine/index.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);

describe('the odds', () => {
  const odds = lengthOdds();

  it('are exact', () => {
    expect(odds).to.have.length(53);
    expect(odds.slice(0, 6)).to.eql([0, 0, 0, 0, 1 / 270725, 4 / 270725]);
    expect(sum(odds)).to.be.closeTo(1, 1e-12);
    expect(odds[52]).to.be.closeTo(1 / 13, 1e-15);
    expect(sum(odds.map((chance, cards) => chance * cards))).to.be.closeTo(42.4, 1e-9);
  });

  it('are met by two million shuffled games', () => {
    const { games, wins, histogram } = simulate({ games: 2e6, seed: 'odds' });
    expect(sum(histogram)).to.equal(games);
    // Four standard deviations; and, with 48 degrees of freedom, the one-in-ten-thousand bounds.
    expect(wins / games).to.be.closeTo(1 / 13, 0.00076);
    const misfit = odds
      .slice(4)
      .map((chance, at) => (histogram[at + 4] - chance * games) ** 2 / (chance * games));
    expect(sum(misfit)).to.be.within(19, 94);
  });

  it('give Watch 31.6%', () => {
    expect(simulate({ games: 2e6, seed: 'watch', variant: 'watch' }).wins / 2e6).to.be.closeTo(0.316, 0.002);
  });

  it('repeat for a seed, and differ without one', () => {
    expect(simulate({ games: 5000, seed: 1 })).to.eql(simulate({ games: 5000, seed: 1 }));
    expect(simulate({ games: 5000 })).not.to.eql(simulate({ games: 5000 }));
  });

  it('refuse a count out of range', () => {
    for (const games of [-1, 1.5, NaN, '10', 1e8 + 1, undefined])
      expect(() => simulate({ games })).to.throw(/games/);
  });
});
