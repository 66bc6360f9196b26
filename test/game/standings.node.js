import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { rank, stakeOf } from '../../dist/game/standings.js';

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

test('a stake is true: whatever it asks for takes the lead, and one card less does not', () => {
  const cards = fc.oneof(fc.integer({ min: 4, max: 52 }), fc.constantFrom(50, 51, 52));
  const property = fc.property(
    fc.integer({ min: 2, max: 8 }),
    fc.array(cards, { minLength: 1, maxLength: 30 }),
    (players, played) => {
      const names = [...'ABCDEFGH'.slice(0, players)];
      const player = (played.length % players) + 1;
      const leadsWith = (revealed) => {
        const [first, second] = rank(names, results(...played, revealed));
        return first.player === player && second.place > 1;
      };
      const stakeAt = (revealed) => stakeOf(rank(names, results(...played)), player, revealed);
      const { kind, cards } = stakeAt(0);
      // Whoever begins a round is not promised a lead for merely having had one more turn.
      assert.ok(kind !== (player === 1 ? 'cards' : 'opens'));
      if (kind === 'opens') return;
      const least = { leads: 0, cards, win: 52, far: 53 }[kind];
      for (let revealed = 0; revealed <= 52; revealed++) assert.equal(leadsWith(revealed), revealed >= least);
      if (kind === 'cards')
        assert.deepEqual([stakeAt(cards - 1), stakeAt(cards)], [{ kind, cards: 1 }, { kind: 'took' }]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
