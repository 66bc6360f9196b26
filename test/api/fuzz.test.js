import { expect } from '@open-wc/testing';
import fc from 'fast-check';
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
  'clock-solitaire': [
    'seed',
    'deck',
    'speed',
    'timer',
    'daily',
    'controls',
    'persist',
    'variant',
    'shareUrl',
  ],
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
            expect(message).to.match(
              new RegExp(`^${name.replace('Url', '-url')}="[^]*" is not accepted\\. \\w`),
            );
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
});
