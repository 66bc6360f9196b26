import { expect } from '@open-wc/testing';
import { rank } from '../../dist/match/standings.js';

const results = (...cards) =>
  cards.map((revealed) => ({ revealed, outcome: revealed === 52 ? 'won' : 'lost' }));
const places = (names, played) =>
  rank([...names], played)
    .map(({ name, place }) => name + place)
    .join(' ');

describe('rank', () => {
  it('puts wins before cards', () => {
    expect(rank(['A', 'B'], results(51, 52, 51, 4))).to.eql([
      { player: 2, name: 'B', wins: 1, revealed: 56, place: 1 },
      { player: 1, name: 'A', wins: 0, revealed: 102, place: 2 },
    ]);
  });
  it('breaks a tie by cards revealed', () => expect(places('ABC', results(30, 50, 40))).to.equal('B1 C2 A3'));
  it('shares a place, and skips the next', () =>
    expect(places('ABCD', results(40, 30, 40, 30))).to.equal('A1 C1 B3 D3'));
  it('ranks in mid-round', () => expect(places('ABC', results(10))).to.equal('A1 B2 C2'));
  it('keeps players of one name apart', () => expect(rank(['A', 'A'], results(9, 20))[0].player).to.equal(2));
});
