import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { arrange, deal, play } from '../../dist/engine/index.js';
import { assertHas } from '../helpers/asserts.js';

const turned = (deck) => play(deck).flips.map(({ card }) => card);

describe('arrange', () => {
  it('gives a whole deck that begins with any run of flips that can happen', () => {
    for (let seed = 0; seed < 300; seed++) {
      const flips = turned(deal(seed));
      for (const first of [flips, flips.slice(0, 1 + (seed % flips.length))])
        assert.deepEqual(turned(arrange(first)).slice(0, first.length), first);
    }
  });

  it('reads text as parseDeck does, and lets the rest follow from the Aces up', () => {
    assert.deepEqual(turned(arrange('10♥, 3 s; ad')).slice(0, 7), 'TH 3S AD AC AH AS 2C'.split(' '));
    assert.equal(play(arrange(['QS'])).outcome, 'won');
    assertHas(play(arrange('KC KD KH KS')), { outcome: 'lost', revealed: 4 });
  });

  it('names the card at fault', () => {
    assert.throws(() => arrange('AS ? 3H'), { message: /unknown "\?"/ });
    assert.throws(() => arrange('AS 2H as'), { message: /doubled AS/ });
    assert.throws(() => arrange(['AS', 'ZZ']), { message: /unknown "ZZ"/ });
    assert.throws(() => arrange('KC KD KH KS 7D'), { message: /7D comes after the fourth King/ });
    for (const cards of ['', [], undefined, 7, Array(53).fill('AS')])
      assert.throws(() => arrange(cards), { message: /1 to 52 cards/ });
  });
});
