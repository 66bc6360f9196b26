import { expect } from '@open-wc/testing';
import { fakeClock } from '../helpers/clock.js';
import {
  button,
  click,
  create,
  findAll,
  flip,
  flipToChoice,
  heard,
  LOSES,
  mount,
  mountMatch,
  replace,
  text,
  types,
  WINS,
} from '../helpers/table.js';

const GAME = 'clock-solitaire:game:default';
const STATS = 'clock-solitaire:stats:default';
const stats = () => JSON.parse(localStorage.getItem(STATS));
const figures = (el) => findAll(el, 'dd').map(text);

function reload(el) {
  el.remove();
  return mount([...el.attributes].map(({ name, value }) => `${name}="${value}"`).join(' '));
}

describe('persist', () => {
  it('stores nothing unless asked', () => {
    create().finish();
    expect(localStorage.length).to.equal(0);
  });

  it('resumes at every flip, paused, with its time, mistakes and pick, and replays nothing', async () => {
    const clock = fakeClock();
    let el = await mount(`seed="${LOSES}" variant="watch" timer="600" persist`);
    el.flip();
    el.place(1);
    while (el.game.status !== 'lost') {
      clock.pass(250);
      const before = el.game;
      el = await reload(el);
      expect(el.game).to.eql({ ...before, paused: true });
      expect(el.heard).to.eql([{ type: 'deal', seed: LOSES, variant: 'watch', resumed: true }]);
      el.place(el.game.next ?? 9);
    }
    expect(el.game.flips[43].from).to.equal(9);
    expect(stats().played).to.equal(1);
  });

  it('resumes a random game, one from newGame, and autoplay', async () => {
    let el = await mount('persist autoplay');
    el.newGame('mine');
    el.flip();
    el = await reload(el);
    expect(el.game).to.include({ seed: 'mine', seen: 1, autoplaying: true, paused: false });
  });

  it('resumes only under the attributes that dealt it', async () => {
    create({ seed: 1, persist: true }).flip();
    for (const other of [
      { seed: 2 },
      { seed: null },
      { winnable: true },
      { variant: 'watch' },
      { persist: 'other' },
    ]) {
      expect(create({ seed: 1, persist: true, ...other }).game.seen).to.equal(0);
    }
    expect(create({ seed: 1, persist: true, variant: 'sundial' }).game.seen).to.equal(1);
  });

  it('deals a finished game anew, except the day’s, and that only on its day', () => {
    const clock = fakeClock();
    create({ seed: 1, persist: true }).finish();
    expect(create({ seed: 1, persist: true }).game.status).to.equal('ready');
    create({ daily: true, persist: true }).finish();
    expect(create({ daily: true, persist: true }).game.next).to.equal(null);
    clock.pass(86_400_000);
    expect(create({ daily: true, persist: true }).game).to.include({ status: 'ready', seed: '2030-01-16' });
  });

  it('keeps the day’s result from a second tab, from another game, and through a loop', async () => {
    fakeClock();
    const [one, other] = [await mount('daily persist'), await mount('daily persist')];
    one.finish();
    const result = one.game;
    other.flip();
    one.newGame();
    one.flip();
    expect((await reload(one)).game).to.eql(result);
    expect(types(await mount('daily persist autoplay loop'))).to.eql(['deal', 'deal', 'play']);
  });

  it('resumes under a name that arrives late, and writes nothing over another game', async () => {
    create({ seed: 1, persist: true }).flip();
    for (const [seed, seen] of [
      [2, 0],
      [1, 1],
    ]) {
      const el = await mount(`seed="${seed}"`);
      el.persist = true;
      await el.updateComplete;
      expect(el.game.seen).to.equal(seen);
    }
  });

  it('shows statistics without restarts and reviews, and asks before a reset', async () => {
    const clock = fakeClock();
    const el = await mount(`seed="${WINS}" persist`);
    el.flip();
    clock.pass(65_000);
    await flip(el, 51);
    el.undo();
    el.flip();
    el.restart();
    el.finish();
    for (const seed of [WINS, LOSES]) {
      el.newGame(seed);
      el.finish();
    }
    button(el, 'Statistics').click();
    await el.updateComplete;
    expect(figures(el)).to.eql(['3', '2', '0', '2', '1:05']);
    expect(stats().lengths.slice(43)).to.eql([1, 0, 0, 0, 0, 0, 0, 0, 0, 2]);
    for (const [name, played] of [
      ['Reset', '3'],
      ['Keep them', '3'],
      ['Reset', '3'],
      ['Erase', '0'],
    ]) {
      button(el, name).click();
      await el.updateComplete;
      expect(figures(el)[0]).to.equal(played);
    }
    expect(stats().played).to.equal(0);
  });

  it('counts each game of two elements with one name, and a shared game once', async () => {
    const one = await mount('persist');
    one.flip();
    const other = await mount('persist');
    for (const el of [one, other]) el.finish();
    expect(stats().played).to.equal(1);
    for (const el of [one, other]) el.newGame();
    for (const el of [one, other]) el.finish();
    expect(stats().played).to.equal(3);
  });

  it('adds a game again when another tab has written over it', async () => {
    const el = await mount('persist');
    el.finish();
    localStorage.setItem(STATS, JSON.stringify({ ...stats(), counted: ['theirs'] }));
    dispatchEvent(new StorageEvent('storage', { key: STATS }));
    dispatchEvent(new StorageEvent('storage', { key: STATS }));
    expect(stats().played).to.equal(2);
  });

  it('stays under 8 kB however many games are played', () => {
    const el = create({ persist: true });
    for (let game = 0; game < 450; game++) {
      el.finish();
      el.newGame();
    }
    expect(stats().played).to.equal(450);
    expect(JSON.stringify({ ...localStorage }).length).to.be.below(8000);
  });

  const refuse = () => {
    throw new DOMException('No room', 'QuotaExceededError');
  };
  const failures = {
    blocked: () => replace(Storage.prototype, 'getItem', { value: refuse }),
    full: () => replace(Storage.prototype, 'setItem', { value: refuse }),
  };
  for (const [name, fail] of Object.entries(failures)) {
    it(`plays on, with one error, when storage is ${name}`, async () => {
      fail();
      const el = await mount(`seed="${WINS}" persist`);
      await flip(el, 52);
      expect(heard(el, 'error').map(({ code }) => code)).to.eql(['storage']);
      expect(types(el)).to.contain('end');
    });
  }

  for (const stored of ['{"ver', 'null', '[]', '{"version":1}', '{"version":2,"played":7}']) {
    it(`keeps ${stored} as it is, and says so once`, async () => {
      for (const key of [GAME, STATS]) localStorage.setItem(key, stored);
      const el = await mount('persist');
      el.finish();
      await el.updateComplete;
      await click(button(el, 'Statistics'));
      expect(figures(el)[0]).to.equal('1');
      expect(heard(el, 'error')).to.have.length(1);
      expect([GAME, STATS].map((key) => localStorage.getItem(key))).to.eql([stored, stored]);
    });
  }

  it('opens what version 1 stored', async () => {
    const sample = await (await fetch(new URL('stored-v1.json', import.meta.url))).json();
    for (const [key, record] of Object.entries(sample)) localStorage.setItem(key, JSON.stringify(record));
    const el = await mount(`seed="${LOSES}" variant="watch" timer="60" persist`);
    expect(el.game).to.include({ seen: 45, mistakes: 1, elapsed: 12_000, remaining: 46_000, paused: true });
    expect(el.game.flips[43].from).to.equal(9);
    await click(button(el, 'Statistics'));
    expect(figures(el)).to.eql(['3', '2', '1', '1', '1:05']);
    const match = await mountMatch('players="2" rounds="2" persist');
    expect([match.turn.round, match.game.seed, match.standings[0]]).to.eql([
      2,
      'cup/r2p1',
      { player: 2, name: 'Player 2', wins: 1, revealed: 52, place: 1 },
    ]);
  });

  it('resumes at Watch’s open choice', async () => {
    const el = await mount(`seed="${LOSES}" variant="watch" persist`);
    await flipToChoice(el);
    expect((await reload(el)).game.status).to.equal('choosing');
  });
});
