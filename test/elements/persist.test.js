// What the elements show and store. The rules of storage are tried without a page, in test/storage/.
import { expect } from '@open-wc/testing';
import { fakeClock } from '../helpers/clock.js';
import {
  button,
  create,
  dialog,
  findAll,
  flip,
  heard,
  LOSES,
  mainButton,
  mount,
  mountMatch,
  nameOf,
  part,
  pile,
  replace,
  setHidden,
  tap,
  text,
  types,
  use,
  WINS,
} from '../helpers/table.js';

const GAME = 'clock-solitaire:game:default';
const STATS = 'clock-solitaire:stats:default';
const figures = (el) => findAll(el, 'dd').map(text);

function reload(el) {
  el.remove();
  const attributes = [...el.attributes].map(({ name, value }) => `${name}="${value}"`).join(' ');
  return mount(attributes, { tag: el.localName });
}

describe('persist', () => {
  it('stores nothing unless asked', async () => {
    const el = await mount();
    await use(el, 'Sound');
    el.finish();
    expect([localStorage.length, el.stats.played]).to.eql([0, 1]);
  });

  it('resumes at every flip, paused, with its time, mistakes and pick, and replays nothing', async () => {
    const clock = fakeClock();
    let el = await mount(`seed="${LOSES}" variant="watch" timer="600" persist`);
    el.flip();
    el.place(1);
    while (el.game.status !== 'lost') {
      clock.tick(250);
      const before = el.game;
      el = await reload(el);
      expect(el.game).to.eql({ ...before, paused: true });
      expect(el.heard).to.eql([{ type: 'deal', seed: LOSES, day: null, variant: 'watch', resumed: true }]);
      el.place(el.game.next ?? 9);
    }
    expect([el.game.flips[43].from, el.stats.played]).to.eql([9, 1]);
  });

  it('takes up what was stored while its tab was hidden', async () => {
    const el = await mount(`seed="${WINS}" persist`);
    await flip(el, 3);
    setHidden(true);
    await flip(await mount(`seed="${WINS}" persist`), 27);
    setHidden(false);
    await el.updateComplete;
    expect([el.game.seen, el.heard.at(-1).resumed]).to.eql([30, true]);
  });

  it('shows statistics, and asks before a reset', async () => {
    const clock = fakeClock();
    const el = await mount(`seed="${WINS}" mode="place" persist`);
    el.flip();
    clock.tick(65_000);
    await flip(el, 51);
    el.newGame(LOSES);
    el.finish();
    await use(el, 'Statistics');
    expect(figures(el)).to.eql(['2', '1', '0', '1', '1:05']);
    expect(el.stats.lengths.slice(43)).to.eql([1, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
    expect([el.stats, el.stats.lengths].map(Object.isFrozen)).to.eql([true, true]);
    for (const [name, played] of [
      ['Reset', '2'],
      ['Keep them', '2'],
      ['Reset', '2'],
      ['Erase', undefined],
    ]) {
      await use(el, name);
      expect(figures(el)[0]).to.equal(played);
    }
    expect(el.offers.panel).to.equal('stats');
    expect((await reload(el)).stats.played).to.equal(0);
  });

  it('tells a player who has the board alone that nothing is saved', async () => {
    localStorage.setItem(STATS, '{');
    const el = await mount('persist layout="board"');
    await use(el, 'Not saved');
    expect(el.offers.panel).to.equal('unsaved');
  });

  it('adds a game again when another tab has written over it', async () => {
    const el = await mount('persist');
    el.finish();
    const newValue = JSON.stringify({ ...JSON.parse(localStorage[STATS]), results: '00theirsa1' });
    localStorage.setItem(STATS, newValue);
    for (let events = 0; events < 2; events++)
      dispatchEvent(new StorageEvent('storage', { key: STATS, newValue }));
    expect(el.stats.played).to.equal(2);
  });

  it('keeps the player’s speed and mute until the host changes that attribute', async () => {
    let el = await mount('persist sound speed="2"');
    for (const name of ['Sound', 'Faster']) await use(el, name);
    el = await reload(el);
    expect([el.sound, el.speed]).to.eql([false, 3]);
    el.setAttribute('speed', '8');
    await el.updateComplete;
    el.setAttribute('speed', '2');
    el = await reload(el);
    expect([el.sound, el.speed]).to.eql([false, 2]);
  });

  it('does not bring back a stored speed when the host changes the attribute', async () => {
    await use(await mount('persist'), 'Faster');
    const el = await mount('persist speed="3"');
    el.removeAttribute('speed');
    await el.updateComplete;
    expect(el.speed).to.equal(1);
  });

  it('says when the next day’s deal comes, and then offers it', async () => {
    const clock = fakeClock('2030-01-15T22:00:00Z');
    const [done, untouched, playing] = [
      await mount('daily="Europe/Paris" persist'),
      await mount('daily="Europe/Paris"'),
      await mount('daily="Europe/Paris"'),
    ];
    done.finish();
    await flip(playing, 1);
    const time = new Date('2030-01-15T23:00:00Z').toLocaleTimeString('en', { timeStyle: 'short' });
    expect(part(done, 'result').textContent).to.contain(`Next deal at ${time}`);
    clock.tick(3_600_000);
    await done.updateComplete;
    expect([done, untouched, playing].map((el) => nameOf(mainButton(el)))).to.eql([
      'Today’s deal',
      'Today’s deal',
      'Flip',
    ]);
    await use(done, 'Today’s deal');
    done.flip();
    expect((await reload(done)).game).to.include({ seed: '2030-01-16', seen: 1 });
  });

  it('offers the next day’s deal by a tap where there are no buttons', async () => {
    const clock = fakeClock();
    const el = await mount('daily layout="board"');
    el.finish();
    clock.tick(86_400_000);
    await el.updateComplete;
    await tap(clock, pile(el, 3));
    expect(el.game).to.include({ seed: '2030-01-16', seen: 0 });
  });

  const refuse = () => {
    throw new DOMException('No room', 'QuotaExceededError');
  };
  for (const [name, method] of Object.entries({ blocked: 'getItem', full: 'setItem' })) {
    it(`plays on, counts this visit and says so, when storage is ${name}`, async () => {
      replace(Storage.prototype, method, { value: refuse });
      const el = await mount('persist');
      for (let games = 0; games < 4; games++) {
        el.newGame();
        el.finish();
      }
      await use(el, 'Not saved');
      expect([heard(el, 'error').map(({ code }) => code), el.stats.played]).to.eql([['storage'], 4]);
      expect([text(dialog(el)).includes('full or blocked'), button(el, 'Erase')]).to.eql([true, undefined]);
    });
  }

  for (const stored of ['{"ver', 'null', '[]', '{"version":1}', '{"version":3,"played":7}']) {
    it(`keeps ${stored} as it is, tells the player, and lets them erase it`, async () => {
      for (const key of [GAME, STATS]) localStorage.setItem(key, stored);
      const el = await mount('persist controls="flip"');
      expect(text(part(el, 'message'))).to.contain('Nothing is being saved');
      el.finish();
      el.newGame();
      el.flip();
      expect([heard(el, 'error').length, localStorage[GAME], localStorage[STATS]]).to.eql([
        1,
        stored,
        stored,
      ]);
      for (const name of ['Not saved', 'Erase']) await use(el, name);
      const again = await reload(el);
      expect([types(again), again.game.seen, again.stats.played]).to.eql([['deal'], 1, 1]);
    });
  }

  it('tells of damage on a board alone too', async () => {
    localStorage.setItem(GAME, '{"ver');
    const el = await mount('persist layout="board"');
    for (const name of ['Not saved', 'Erase']) await use(el, name);
    el.flip();
    expect([create({ persist: true }).game.seen, button(el, 'Not saved')]).to.eql([1, undefined]);
  });

  it('mends a damaged game by the statistics’ Erase too', async () => {
    localStorage.setItem(GAME, '{"ver');
    const el = await mount('persist');
    for (const name of ['Statistics', 'Reset', 'Erase']) await use(el, name);
    el.flip();
    expect(create({ persist: true }).game.seen).to.equal(1);
  });

  it('keeps a match apart from any solo game, and shows its result until the rematch', async () => {
    let el = await mountMatch('players="2" rounds="1" persist');
    el.finish();
    const { standings } = el;
    el = await reload(el);
    expect([el.standings, types(el), Object.keys(localStorage)]).to.eql([
      standings,
      ['turn', 'deal'],
      ['clock-solitaire:match:default'],
    ]);
    await use(el, 'Rematch');
    expect((await reload(el)).standings[0].revealed).to.equal(0);
  });
});
