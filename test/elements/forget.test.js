// Whose progress a table holds, as the elements show it. The laws are tried without a page, in test/storage/.
import { expect, waitUntil } from '@open-wc/testing';
import {
  button,
  dialog,
  find,
  findAll,
  flip,
  heard,
  mount,
  mountMatch,
  nameOf,
  text,
  use,
} from '../helpers/table.js';

const keysOf = (name) => Object.keys(localStorage).filter((key) => key.endsWith(`:${name}`));

describe('forget()', () => {
  it('takes all of one name, in every table of the page, and nothing of another', async () => {
    const tables = [
      await mount('daily persist="ann"'),
      await mount('seed="42" persist="ann"'),
      await mountMatch('persist="ann"'),
    ];
    const bob = await mount('seed="42" persist="bob"');
    tables[0].finish();
    await use(tables[1], 'Sound');
    for (const el of [tables[1], tables[2], bob]) await flip(el, 3);
    expect(keysOf('ann').length).to.equal(4);

    for (const forgetter of [tables[2], tables[0]]) {
      forgetter.forget();
      await Promise.all(tables.map(({ updateComplete }) => updateComplete));
      expect(tables.map((el) => [el.game.seen, el.stats?.played ?? 0, el.sound])).to.eql(
        Array(3).fill([0, 0, false]),
      );
      expect([keysOf('ann'), bob.game.seen, keysOf('bob').length]).to.eql([[], 3, 1]);
      await flip(tables[1], 1);
    }
  });

  it('starts a guest afresh too', async () => {
    const el = await mount('daily');
    el.finish();
    el.forget();
    expect([el.game.seen, el.stats.played, el.stats.days]).to.eql([0, 0, {}]);
  });
});

describe('a record from a newer release', () => {
  for (const kind of ['game', 'stats'])
    it(`asks for a reload, and no button can erase it: ${kind}`, async () => {
      const [key, record] = [`clock-solitaire:${kind}:default`, '{"version":99}'];
      localStorage.setItem(key, record);
      const el = await mount('persist');
      el.finish();
      for (const name of ['Not saved', 'Statistics']) {
        await use(el, name);
        if (name === 'Not saved') expect(text(dialog(el))).to.contain('Reload');
        expect(findAll(el, '[role="dialog"] button').map(nameOf), name).to.eql(['Close']);
        el.show(null);
      }
      expect(localStorage.getItem(key)).to.equal(record);
    });
});

describe('Reset', () => {
  async function ask(el) {
    await use(el, 'Statistics');
    button(el, 'Reset').click();
    await waitUntil(() => button(el, 'Erase'));
    return text(find(el, '[role=alert]'));
  }

  it('speaks of no days where there are none', async () => {
    const el = await mount('persist');
    el.finish();
    expect(await ask(el)).to.equal('Erase the statistics?');
  });

  it('gives today back, to be played and to count', async () => {
    const el = await mount('daily persist');
    el.finish();
    await ask(el);
    button(el, 'Erase').click();
    expect([el.game.seen, el.stats.days]).to.eql([0, {}]);
    el.finish();
    expect([Object.keys(el.stats.days), el.stats.dayStreak]).to.eql([[el.game.day], 1]);
  });
});

describe('day', () => {
  it('is the date of a day’s own game, and null for any other', async () => {
    const daysIn = (el) => [
      heard(el, 'deal').at(-1).day,
      (el.finish(), heard(el, 'end').at(-1).day),
      el.game.day,
    ];
    const el = await mount('day="2030-01-15" winnable');
    expect(daysIn(el)).to.eql(Array(3).fill('2030-01-15'));
    el.newGame();
    expect(daysIn(el)).to.eql([null, null, null]);
    expect(daysIn(await mount('seed="2030-01-15"'))).to.eql([null, null, null]);
    expect(daysIn(await mountMatch('seed="2030-01-15"'))).to.eql([null, null, null]);
  });
});
