import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { deal } from '../../dist/engine/index.js';
import { create, heard } from '../helpers/table.js';

const PIECES = [
  '0',
  '1',
  '59',
  '1e9',
  '.',
  ',',
  ':',
  ';',
  ' ',
  '-',
  'ms',
  's',
  'min',
  'h',
  'x',
  'AS',
  '10♥',
  'on',
  '<b>',
  '\uD800',
  '٣',
  '__proto__',
];
const typed = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join('')),
  fc.string({ unit: 'binary' }),
  fc.anything(),
);
const SETTINGS = {
  'clock-solitaire': ['seed', 'deck', 'speed', 'timer', 'daily', 'controls', 'persist', 'variant'],
  'clock-solitaire-match': ['players', 'rounds'],
};

describe('fuzzed input', () => {
  for (const [tag, names] of Object.entries(SETTINGS)) {
    for (const name of names) {
      it(`gives ${name} a normal form or a clear error`, () => {
        const el = create({}, tag);
        const check = (value) => {
          el.heard.length = 0;
          el[name] = value;
          el.pause();
          for (const { message } of heard(el, 'error'))
            expect(message).to.match(new RegExp(`^${name}="[^]*" is not accepted\\. \\w`));
          const normal = el[name];
          el.heard.length = 0;
          el[name] = normal;
          el.pause();
          expect([el[name], el.heard]).to.eql([normal, []]);
        };
        fc.assert(fc.property(typed, check), { seed: 7, numRuns: 250 });
        // At the longest that is read, and at ten times the longest limit. A pattern that backtracks would hang here.
        for (const piece of ['1', '1 ', '1:', '1m', '1.', 'AS ', ',']) {
          for (const length of [10_000, 100_000]) check(`${piece.repeat(length / piece.length - 1)}?`);
        }
      });
    }
  }

  it('resumes a damaged save as a whole game, or keeps it and says so', () => {
    const source = create({ seed: 42, variant: 'watch', persist: true });
    source.finish();
    source.restart();
    for (let flips = 0; flips < 45; flips++) source.flip();
    const good = Object.entries({ ...localStorage });
    const damage = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -1, max: 60 }),
      fc.constantFrom('won', 'x'.repeat(100_000), deal(1).join(' '), undefined),
    );
    const check = ([key, json], field, value) => {
      const record = JSON.parse(json);
      const damaged = JSON.stringify({
        ...record,
        [Object.keys(record)[field % Object.keys(record).length]]: value,
      });
      for (const entry of [...good, [key, damaged]]) localStorage.setItem(...entry);
      const el = create({ seed: 42, variant: 'watch', persist: true });
      el.finish();
      expect(el.game.status).to.be.oneOf(['won', 'lost', 'timeout']);
      expect(el.game.piles.reduce((cards, pile) => cards + pile.faceDown + pile.faceUp.length, 0)).to.equal(
        52,
      );
      if (heard(el, 'error').length) expect(localStorage.getItem(key)).to.equal(damaged);
    };
    fc.assert(fc.property(fc.constantFrom(...good), fc.nat(15), damage, check), { seed: 8, numRuns: 300 });
  });
});
