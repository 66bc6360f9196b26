import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { lengthOdds, simulate } from '../../dist/engine/index.js';
import { assertNear, assertWithin } from '../helpers/asserts.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);

describe('the odds', () => {
  const odds = lengthOdds();

  it('are exact', () => {
    assert.equal(odds.length, 53);
    assert.deepEqual(odds.slice(0, 6), [0, 0, 0, 0, 1 / 270725, 4 / 270725]);
    assertNear(sum(odds), 1, 1e-12);
    assertNear(odds[52], 1 / 13, 1e-15);
    assertNear(sum(odds.map((chance, cards) => chance * cards)), 42.4, 1e-9);
  });

  it('are met by two million shuffled games', () => {
    const { games, wins, histogram } = simulate({ games: 2e6, seed: 'odds' });
    assert.equal(sum(histogram), games);
    // Four standard deviations; and, with 48 degrees of freedom, the one-in-ten-thousand bounds.
    assertNear(wins / games, 1 / 13, 0.00076);
    const misfit = odds
      .slice(4)
      .map((chance, at) => (histogram[at + 4] - chance * games) ** 2 / (chance * games));
    assertWithin(sum(misfit), 19, 94);
  });

  it('give Watch 31.6%', () => {
    assertNear(simulate({ games: 2e6, seed: 'watch', variant: 'watch' }).wins / 2e6, 0.316, 0.002);
  });

  it('repeat for a seed, and differ without one', () => {
    assert.deepEqual(simulate({ games: 5000, seed: 1 }), simulate({ games: 5000, seed: 1 }));
    assert.notDeepEqual(simulate({ games: 5000 }), simulate({ games: 5000 }));
  });

  it('refuse a count out of range', () => {
    for (const games of [-1, 1.5, NaN, '10', 1e8 + 1, undefined])
      assert.throws(() => simulate({ games }), { message: /games/ });
  });
});
