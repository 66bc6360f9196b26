import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rank } from '../../dist/game/standings.js';

const results = (...cards) =>
  cards.map((revealed) => ({ revealed, outcome: revealed === 52 ? 'won' : 'lost' }));
const places = (names, played) =>
  rank([...names], played)
    .map(({ name, place }) => name + place)
    .join(' ');

test('rank puts wins before cards', () => {
  assert.deepEqual(rank(['A', 'B'], results(51, 52, 51, 4)), [
    { player: 2, name: 'B', wins: 1, revealed: 56, place: 1 },
    { player: 1, name: 'A', wins: 0, revealed: 102, place: 2 },
  ]);
});
test('rank breaks a tie by cards revealed', () =>
  assert.equal(places('ABC', results(30, 50, 40)), 'B1 C2 A3'));
test('rank shares a place, and skips the next', () =>
  assert.equal(places('ABCD', results(40, 30, 40, 30)), 'A1 C1 B3 D3'));
test('rank works in mid-round', () => assert.equal(places('ABC', results(10)), 'A1 B2 C2'));
test('rank keeps players of one name apart', () =>
  assert.equal(rank(['A', 'A'], results(9, 20))[0].player, 2));
