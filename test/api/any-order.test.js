import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { deal } from '../../src/engine/index.ts';
import { fakeClock } from '../helpers/clock.js';
import { create, EVENTS, findAll } from '../helpers/table.js';
import { expectRefusals } from '../helpers/refusals.js';

const one = fc.constantFrom;
const call = (name, argument = one(undefined)) => fc.tuple(one('call'), one(name), argument);
const set = (name, ...values) => fc.tuple(one('set'), one(name), one(null, ...values));
const moves = [
  call('flip'),
  call('play'),
  call('pause'),
  call('resume'),
  call('show', one('help', 'stats', 'why', null)),
  call('finish'),
  call('undo'),
  call('restart'),
  call('newGame', one(undefined, 5, 13)),
  call('seek', fc.integer({ min: -2, max: 55 })),
  call('place', fc.integer({ min: 0, max: 14 })),
  fc.tuple(one('flips'), one(''), fc.integer({ min: 1, max: 45 })),
  set('seed', 5, 42),
  set('deck', deal(9).join(' '), 'bad'),
  set('variant', 'watch', 'watch', 'travellers'),
  set('timer', '', '4', '30'),
  set('speed', 'instant', '5', 'bad'),
  set('mode', 'place'),
  set('autoplay', ''),
  set('loop', ''),
  set('winnable', ''),
  set('daily', ''),
];
const steps = fc.oneof(
  ...moves,
  fc.tuple(one('time'), one(''), fc.integer({ min: 1, max: 9000 })),
  fc.tuple(one('listen'), one(...EVENTS.slice(0, 11)), fc.oneof(...moves)),
  one(['detach'], ['attach'], ['draw'], ['read']),
  fc.tuple(one('press'), one(''), fc.nat(3)),
);

/** Rebuilds the game from its events, and checks each against what came before. */
function rebuild(events) {
  let game;
  const dealt = new Map();
  for (const { type, ...detail } of events) {
    if (type === 'deal') {
      // A day's game and its practice deal come back as they were left.
      const name = `${detail.seed} ${detail.variant === 'watch'}`;
      const fresh = { seed: detail.seed, line: [], cursor: 0, mistakes: 0, outcome: null };
      game = { ...(detail.resumed ? dealt.get(name) : fresh), autoplaying: false };
      dealt.set(name, game);
    } else if (type === 'flip') {
      expect(detail.index).to.equal(game.cursor + 1);
      game.line[game.cursor++] = detail;
    } else if (type === 'seek') game.cursor = detail.index;
    else if (type === 'mistake') game.mistakes++;
    else if (type === 'end') {
      expect(game.outcome, 'an attempt ends once').to.equal(null);
      game.outcome = detail.outcome;
      game.last = game.cursor;
    } else if (type === 'play' || type === 'pause') game.autoplaying = type === 'play';
  }
  return game;
}

describe('anything in any order', () => {
  it('never throws, keeps 52 cards, and tells all in its events', async () => {
    expectRefusals();
    const clock = fakeClock();
    const check = async (plan) => {
      const el = create({ seed: 42, variant: plan.length % 2 ? 'watch' : 'clock' });
      const take = ([kind, name, value]) => {
        if (kind === 'call') el[name](value);
        else if (kind === 'flips') while (value--) el.flip();
        else if (kind === 'set' && value === null) el.removeAttribute(name);
        else if (kind === 'set') el.setAttribute(name, value);
        else if (kind === 'time') clock.tick(value);
        else if (kind === 'listen') el.addEventListener(`clock-${name}`, () => take(value), { once: true });
        else if (kind === 'detach') el.remove();
        else if (kind === 'attach') document.body.append(el);
        else if (kind === 'press') findAll(el, 'button')[value]?.click();
        else if (kind === 'read') expect(el.game.piles).to.have.length(13);
      };
      el.addEventListener('clock-share', (event) => event.preventDefault());
      document.body.append(el);
      for (const step of plan) {
        take(step);
        if (step[0] === 'draw' || step[0] === 'press') await el.updateComplete;
      }
      // Each pass announces what a listener changed during the one before.
      for (let count = -1; count < el.heard.length; el.seek(NaN)) count = el.heard.length;
      el.remove();

      const { game } = el;
      const told = rebuild(el.heard);
      const faceUp = game.piles.flatMap((pile) => pile.faceUp);
      expect(game.piles.reduce((cards, { faceDown }) => cards + faceDown, new Set(faceUp).size)).to.equal(52);
      expect(game).to.deep.include({
        seed: told.seed,
        flips: told.line.slice(0, told.cursor),
        mistakes: told.mistakes,
      });
      expect(['won', 'lost', 'timeout'].find((status) => status === game.status) ?? null).to.equal(
        told.cursor === told.last ? told.outcome : null,
      );
      if (!told.outcome) expect(game.autoplaying).to.equal(told.autoplaying);
      expect(clock.countTimers()).to.equal(0);
    };
    await fc.assert(fc.asyncProperty(fc.array(steps, { minLength: 8, maxLength: 40, size: 'max' }), check), {
      seed: 6,
      numRuns: 400,
      includeErrorInReport: true,
    });
  });
});
