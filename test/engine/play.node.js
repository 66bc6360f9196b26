import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deal, explain, parseDeck, play } from '../../dist/engine/index.js';

const rankOf = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;
const decks = Array.from({ length: 1500 }, (_, seed) => deal(seed));

/** The rules as a person plays them. `pick` chooses among the piles at Watch's choice. */
function byHand(deck, pick) {
  const piles = Array.from({ length: 14 }, (_, pile) => deck.filter((_, at) => (at % 13) + 1 === pile));
  const turned = [];
  let from = 13;
  const turn = (card) => {
    turned.push([card, from]);
    from = rankOf(card);
  };
  while (piles[from].length) turn(piles[from].pop());
  if (!pick || turned.length === 52) return turned;
  from = pick([...piles.keys()].filter((pile) => piles[pile].length));
  turn(piles[from].splice(0, 1, turned.at(-1)[0])[0]);
  while (piles[from].length) turn(piles[from].pop());
  return turned;
}
const moves = ({ flips }) => flips.map(({ card, from }) => [card, from]);

describe('play', () => {
  it('turns the cards that a person would', () => {
    for (const deck of decks) assert.equal(`${moves(play(deck))}`, `${byHand(deck)}`);
  });

  it('describes each flip', () => {
    assert.deepEqual(play(deal(42)).flips[0], {
      index: 1,
      card: '3S',
      rank: 3,
      suit: 'spades',
      from: 13,
      to: 3,
      kings: 0,
    });
  });

  it('gives the answer of the sample in UVa Online Judge problem 170, Clock Patience', () => {
    const bottomToTop =
      'TS QC 8S 8D QH 2D 3H KH 9H 2H TH KS KC 9D JH 7H JD 2S QS TD 2C 4H 5H AD 4D 5D 6D 4S 9S 5S 7S JS 8H 3D 8C 3S 4C 6S 9C AS 7C AH 6H KD JC 7D AC 5C TC QD 6C 3C';
    const { revealed, flips } = play(parseDeck(bottomToTop).reverse());
    assert.deepEqual([revealed, flips.at(-1).card], [44, 'KD']);
  });

  it('is won exactly when the bottom cards lead from every hour to the centre', () => {
    for (const deck of decks) {
      const reachesCentre = (hour, steps = 0) =>
        hour === 13 || (steps < 13 && reachesCentre(rankOf(deck[hour - 1]), steps + 1));
      const won = [...Array(12).keys()].every((at) => reachesCentre(at + 1));
      assert.equal(play(deck).outcome, won ? 'won' : 'lost');
      assert.equal(explain(deck).loops.length === 0, won);
    }
  });

  it('plays Sundial and Travellers as Clock', () => {
    for (const variant of ['sundial', 'travellers', 'travelers'])
      assert.deepEqual(play(deal(42), { variant }), play(deal(42)));
  });

  it('swaps at Watch as a person would, at the lowest pile or a picked one', () => {
    for (const deck of decks) {
      assert.equal(`${moves(play(deck, { variant: 'watch' }))}`, `${byHand(deck, (piles) => piles[0])}`);
      let swap;
      const expected = byHand(deck, (piles) => (swap = piles.at(-1)));
      assert.equal(`${moves(play(deck, { variant: 'watch', swap }))}`, `${expected}`);
    }
  });

  it('takes 53 flips to win by Watch’s second chance', () => {
    const { outcome, revealed, flips } = play(deal(5), { variant: 'watch' });
    assert.deepEqual([outcome, revealed, flips.length], ['won', 52, 53]);
    assert.deepEqual(
      flips.slice(-3).map(({ kings }) => kings),
      [4, 3, 4],
    );
  });

  it('names what is wrong with its arguments', () => {
    assert.throws(() => play(['AS']), { message: /52/ });
    assert.throws(() => play(['XX', ...deal(1).slice(1)]), { message: /XX/ });
    assert.throws(() => play([deal(42)[1], ...deal(42).slice(1)]), { message: /6S/ });
    assert.throws(() => play(deal(42), { variant: 'spider' }), { message: /spider/ });
    assert.throws(() => play(deal(42), { variant: 'watch', swap: 13 }), { message: /swap/ });
    assert.throws(() => play(deal(42), { variant: 'watch', swap: 1 }), { message: /pile 1 / });
  });

  it('refuses options that are no object, and can be handed to map', () => {
    for (const options of ['watch', null])
      assert.throws(() => play(deal(42), options), { message: /options is an object/ });
    assert.deepEqual(
      [deal(42), deal(13)].map(play).map(({ revealed }) => revealed),
      [43, 52],
    );
  });
});

describe('explain', () => {
  it('lists each loop once, in the order that its bottom cards lead', () => {
    assert.deepEqual(explain(deal(42)), { loops: [[2, 6, 9], [11], [12]] });
    for (const deck of decks) {
      for (const loop of explain(deck).loops)
        assert.deepEqual(
          loop.map((hour) => rankOf(deck[hour - 1])),
          [...loop.slice(1), loop[0]],
        );
    }
  });
});

describe('parseDeck', () => {
  const deck = deal(7);
  const symbols = (mark) => deck.map((card) => card[0].replace('T', '10') + mark['CDHS'.indexOf(card[1])]);
  const spellings = {
    'lower case': deck.join(' ').toLowerCase(),
    'commas and line ends': `\uFEFF${deck.join(',\r\n')},\n`,
    'semicolons and tabs': deck.join(';\t'),
    'no-break spaces': deck.join('\u00A0'),
    symbols: symbols('♣♦♥♠').join(' '),
    'outlined symbols': symbols('♧♢♡♤').join(' '),
    emoji: symbols([...'♣♦♥♠'].map((suit) => `${suit}\uFE0F`)).join(' '),
    JSON: JSON.stringify(deck),
    'a space before each suit': symbols([...'♣♦♥♠'].map((suit) => ` ${suit}`)).join(' '),
    'a space before each suit’s letter': deck.map((card) => [...card].join(' ')).join(', '),
    'symbols with nothing between': symbols('♣♦♥♠').join(''),
    'round brackets': `(${deck.join(', ')})`,
    'curly brackets': `{${deck.join(', ')}}`,
    'a final full stop': `${deck.join(', ')}.`,
    'a row of a table': `| ${deck.join(' | ')} |`,
    'a list in Markdown': deck.map((card) => `- \`${card}\``).join('\n'),
    'a hyphen before each suit': deck.map((card) => [...card].join('-')).join(' '),
    ...Object.fromEntries([...'-–—−/\\:·•・_+→«'].map((mark) => [`${mark} between cards`, deck.join(mark)])),
    'full-width letters': deck
      .join('，')
      .replace(/\w/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
  };
  for (const [name, typed] of Object.entries(spellings))
    it(`reads ${name}`, () => assert.deepEqual(parseDeck(typed), deck));

  it('names the cards that are unknown, doubled and missing', () => {
    assert.throws(() => parseDeck(['1X', deck[2], ...deck.slice(2)].join(' ')), {
      message: new RegExp(`unknown "1X"; doubled ${deck[2]}; missing (${deck[0]}|${deck[1]}), `),
    });
  });

  it('takes 10,000 characters and no more', () => {
    assert.deepEqual(parseDeck(deck.join(' ').padEnd(10_000)), deck);
    assert.throws(() => parseDeck(deck.join(' ').padEnd(10_001)), { message: /10,000/ });
  });
});
