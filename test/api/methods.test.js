import { expect } from '@open-wc/testing';
import { deal, play } from '../../src/engine/index.ts';
import { create, flip, flipToChoice, heard, LOSES, mount, types, WINS } from '../helpers/table.js';
import { expectRefusals } from '../helpers/refusals.js';

const { flips } = play(deal(LOSES));

describe('a game', () => {
  it('deals a random game from a bare tag, and waits', async () => {
    const [one, other] = [await mount(), await mount()];
    expect(one.game).to.include({
      status: 'ready',
      next: 13,
      seen: 0,
      elapsed: 0,
      remaining: null,
      autoplaying: false,
      paused: false,
    });
    expect(one.game.seed)
      .to.match(/^\w{4}-\w{4}$/)
      .and.not.equal(other.game.seed);
  });

  it('announces its deal in a microtask after connection, and not on a read', async () => {
    const el = create({ seed: 1 });
    document.body.append(el);
    expect([el.game.seed, el.heard]).to.eql(['1', []]);
    await null;
    expect(el.heard).to.eql([{ type: 'deal', seed: '1', day: null, variant: 'clock', resumed: false }]);
    el.remove();
  });

  it('acts at once on the latest attributes, even while detached', () => {
    const el = create({ seed: 'x' });
    expect(el.flip()).to.eql(play(deal('x')).flips[0]);
    expect(types(el)).to.eql(['deal', 'flip']);
  });

  it('tells the document of every flip, and ends once', async () => {
    const el = await mount(`seed="${LOSES}"`);
    const events = [];
    const hear = (event) => events.push(event);
    document.addEventListener('clock-flip', hear);
    while (el.flip());
    document.removeEventListener('clock-flip', hear);
    expect(events.map(({ detail }) => detail)).to.eql(flips);
    expect(events.every((event) => event.composed && Object.isFrozen(event.detail))).to.equal(true);
    expect(heard(el, 'end')).to.have.length(1);
    expect(el.heard.at(-1)).to.include({
      outcome: 'lost',
      revealed: 43,
      seed: LOSES,
      variant: 'clock',
      mistakes: 0,
      mode: 'flip',
      limit: null,
      assisted: false,
      restarted: false,
    });
  });

  it('gives a snapshot that is frozen and JSON-safe', () => {
    const el = create({ seed: LOSES });
    el.flip();
    const { game } = el;
    expect(JSON.parse(JSON.stringify(game))).to.eql(game);
    expect(game.piles[2]).to.eql({ pile: 3, faceDown: 4, faceUp: ['3S'] });
    for (const data of [game, game.flips, game.flips[0], game.piles[2].faceUp])
      expect(Object.isFrozen(data)).to.equal(true);
  });

  it('finishes with every event', () => {
    const el = create({ seed: WINS });
    el.finish();
    expect(types(el)).to.eql(['deal', ...Array(52).fill('flip'), 'end']);
    expect([el.game.status, el.game.next, el.flip()]).to.eql(['won', null, null]);
  });

  it('undoes and seeks within what has been seen', async () => {
    const el = await mount(`seed="${LOSES}"`);
    el.undo();
    await flip(el, 5);
    el.undo();
    for (const index of [99, 99, -3, NaN, 2.7]) el.seek(index);
    expect(heard(el, 'seek').map(({ index }) => index)).to.eql([4, 5, 0, 2]);
    expect(el.game).to.deep.include({ seen: 5, flips: flips.slice(0, 2) });
  });

  it('reviews an ended game without a second end, and restarts with one', () => {
    const el = create({ seed: LOSES });
    el.finish();
    el.seek(41);
    expect(el.game.status).to.equal('playing');
    el.finish();
    expect(types(el).slice(-4)).to.eql(['end', 'seek', 'flip', 'flip']);
    el.restart();
    expect(el.game).to.include({ seed: LOSES, status: 'ready', seen: 0 });
    el.finish();
    expect(heard(el, 'end').map(({ assisted, restarted }) => [assisted, restarted])).to.eql([
      [true, false],
      [true, true],
    ]);
  });

  it('keeps its game when newGame gets a bad seed', () => {
    expectRefusals();
    const el = create({ seed: LOSES });
    el.flip();
    el.newGame('x'.repeat(1001));
    expect(types(el)).to.eql(['deal', 'flip', 'error']);
    expect(el.game.seen).to.equal(1);
  });

  it('takes the right pile as a flip, and any other as a mistake', () => {
    const el = create({ seed: LOSES, mode: 'place' });
    expect([el.place(13), el.place(4), el.place(3)]).to.eql([flips[0], null, flips[1]]);
    expect(heard(el, 'mistake')).to.eql([{ type: 'mistake', pile: 4, expected: 3 }]);
    el.undo();
    expect(el.game.mistakes).to.equal(1);
  });

  it('has a custom state named after its status', async () => {
    const el = await mount(`seed="${WINS}"`);
    const states = () =>
      ['ready', 'playing', 'choosing', 'won', 'lost', 'timeout'].filter((state) =>
        el.matches(`:state(${state})`),
      );
    expect(states()).to.eql(['ready']);
    el.flip();
    expect(states()).to.eql(['playing']);
    el.finish();
    expect(states()).to.eql(['won']);
    Object.assign(el, { seed: LOSES, variant: 'watch' });
    await flipToChoice(el);
    expect(states()).to.eql(['choosing']);
    el.finish();
    expect(states()).to.eql(['lost']);
    el.timer = 2;
    el.restart();
    el.flip();
    el.place(1);
    expect(states()).to.eql(['timeout']);
  });
});

describe('Watch', () => {
  it('opens a choice at the fourth King, and swaps at the pile picked', async () => {
    const el = await mount(`seed="${LOSES}" variant="watch"`);
    await flipToChoice(el);
    expect(el.heard.slice(-2)).to.eql([
      { type: 'flip', ...flips.at(-1) },
      { type: 'choose', piles: [2, 5, 6, 9, 10, 11, 12] },
    ]);
    expect([el.game.next, el.place(1), el.game.mistakes]).to.eql([null, null, 1]);
    expect(el.place(6)).to.include({ card: '9S', from: 6, kings: 3 });
    expect(el.heard.at(-2)).to.eql({ type: 'swap', pile: 6 });
    el.finish();
    expect(el.game.flips).to.eql(play(deal(LOSES), { variant: 'watch', swap: 6 }).flips);
  });

  it('takes the default pick, and reveals no more than 52', () => {
    const el = create({ seed: 5, variant: 'watch' });
    el.finish();
    expect(el.game.flips).to.have.length(53);
    expect(el.heard.at(-1)).to.include({ outcome: 'won', revealed: 52 });
  });

  it('returns to the choice by undo until the game has ended', async () => {
    const el = await mount(`seed="${LOSES}" variant="watch"`);
    await flipToChoice(el);
    el.place(6);
    el.flip();
    el.seek(43);
    expect(el.game).to.include({ status: 'choosing', seen: 45 });
    el.place(9);
    expect(el.game.seen).to.equal(44);
    el.finish();
    el.seek(43);
    expect(el.game).to.include({ status: 'playing', next: 9 });
  });
});
