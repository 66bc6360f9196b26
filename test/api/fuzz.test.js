import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { deal } from '../../src/engine/index.ts';
import { create, heard } from '../helpers/table.js';
import { expectRefusals } from '../helpers/refusals.js';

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

const isText = (value, most) => typeof value === 'string' && value !== '' && [...value].length <= most;
const isWithin = (value, least, most) => typeof value === 'number' && value >= least && value <= most;
const isZone = (timeZone) => Boolean(new Intl.DateTimeFormat('en', { timeZone }));
const CONTROLS = 'flip autoplay undo finish restart new speed sound share stats'.split(' ');

const OFF = /^(false|off|no|0)$/;
const ON = /^(|true|on|yes)$/;
/** A good value with a mark in it that no number, keyword or card has. */
const spoiled = (...good) =>
  fc
    .tuple(fc.constantFrom(...good), fc.nat(), fc.constantFrom('q?', '<b>', '__proto__', '\uD800z'))
    .map(
      ([text, at, mark]) => text.slice(0, at % (text.length + 1)) + mark + text.slice(at % (text.length + 1)),
    );
const outside = (least, most) =>
  fc
    .oneof(fc.integer({ max: least - 1 }), fc.integer({ min: most + 1 }))
    .chain((n) => fc.constantFrom(n, `${n}`));
const tooLong = (most) => fc.integer({ min: most + 1, max: most * 30 }).map((length) => 'x'.repeat(length));
const noText = fc.constantFrom({}, { seed: 1 }, [{}], () => {});

/**
 * Each setting as the manual has it: what it `holds` besides its default, the texts that `meanDefault` besides an empty
 * one, and values that are surely `bad`.
 */
const SETTINGS = {
  'clock-solitaire': {
    seed: { holds: (seed) => isText(seed, 1000), bad: fc.oneof(tooLong(1000), noText) },
    deck: {
      holds: (deck) => /^([2-9TJQKA][CDHS]( |$)){52}$/.test(deck) && new Set(deck.split(' ')).size === 52,
      bad: fc.oneof(
        spoiled(deal(1).join(' ')),
        fc.nat(51).map((at) =>
          deal(1)
            .with(at, deal(1).at(at - 1))
            .join(' '),
        ),
        fc.nat(50).map((last) =>
          deal(1)
            .slice(0, last + 1)
            .join(' '),
        ),
      ),
    },
    speed: {
      holds: (speed) => isWithin(speed, 0.1, 60) || speed === Infinity,
      meanDefault: /^(normal|0*1([.,]0*)? ?[xs]?\.?)$/,
      bad: fc.oneof(spoiled('2', '0,5', '500ms', 'fast'), outside(1, 60)),
    },
    timer: {
      holds: (timer) => timer === true || isWithin(timer, 0.001, 3600),
      meanDefault: /^(false|off|no|([0.,: ]*0[0.,: ]*(ms|s|min|h)?[. ]*)+)$/,
      bad: fc.oneof(spoiled('90', '1:30', '2 min', 'off'), outside(0, 3600)),
    },
    daily: {
      holds: (daily) => daily === true || daily === 'local' || isZone(daily),
      meanDefault: OFF,
      bad: spoiled('local', 'Europe/Paris', 'off'),
    },
    controls: {
      holds: (list) => list === 'none' || list.split(' ').every((name) => CONTROLS.includes(name)),
      meanDefault: ON,
      bad: spoiled('none', 'flip undo new'),
    },
    persist: { holds: (name) => isText(name, 200), meanDefault: OFF, bad: fc.oneof(tooLong(200), noText) },
    variant: {
      holds: (variant) => ['sundial', 'travellers', 'watch'].includes(variant),
      meanDefault: /^clock$/,
      bad: spoiled('clock', 'watch'),
    },
    shareUrl: {
      holds: (address) => /^https?:$/.test(new URL(address, location).protocol),
      bad: fc.oneof(
        fc.constantFrom('javascript:alert(1)', 'mailto:a', 'https://{seed}.example/', 'http://'),
        noText,
      ),
    },
  },
  'clock-solitaire-match': {
    players: {
      holds: (players) => isWithin(typeof players === 'number' ? players : players.split(', ').length, 2, 8),
      meanDefault: /^0*4$/,
      bad: fc.oneof(spoiled('3', 'Ann'), outside(2, 8), fc.constant([...'abcdefghi'])),
    },
    rounds: {
      holds: (rounds) => Number.isInteger(rounds) && isWithin(rounds, 1, 99),
      meanDefault: /^0*5$/,
      bad: fc.oneof(spoiled('3', '12'), outside(1, 99), fc.constant(2.5)),
    },
  },
};

describe('fuzzed input', () => {
  for (const [tag, settings] of Object.entries(SETTINGS)) {
    for (const [name, { holds, meanDefault = /^$/, bad }] of Object.entries(settings)) {
      it(`gives ${name} a normal form or a clear error`, () => {
        expectRefusals();
        const el = create({}, tag);
        const fallback = el[name];
        const give = (value) => {
          el.heard.length = 0;
          el[name] = value;
          el.pause();
          return heard(el, 'error');
        };
        const check = (value, { isBad = false } = {}) => {
          const errors = give(value);
          const normal = el[name];
          for (const { message } of errors)
            expect(message).to.match(
              new RegExp(`^${name.replace('Url', '-url')}="[^]*" is not accepted\\. \\w`),
            );
          if (isBad || errors.length)
            expect([errors.length, normal], 'errors, and the value').to.eql([1, fallback]);
          else if (normal !== fallback) expect(holds(normal), `${normal} is accepted`).to.equal(true);
          else if (value != null && value !== false && `${value}`.trim())
            expect(`${value}`.trim().toLowerCase(), 'ignored in silence').to.match(meanDefault);
          give(normal);
          expect([el[name], el.heard]).to.eql([normal, []]);
        };
        fc.assert(fc.property(typed, check), { seed: 7, numRuns: 250 });
        fc.assert(
          fc.property(bad, (value) => check(value, { isBad: true })),
          { seed: 7, numRuns: 100 },
        );
        // At the longest that is read, and at ten times the longest limit. A pattern that backtracks would hang here.
        for (const piece of ['1', '1 ', '1:', '1m', '1.', 'AS ', ',']) {
          for (const length of [10_000, 100_000]) check(`${piece.repeat(length / piece.length - 1)}?`);
        }
      });
    }
  }
});
