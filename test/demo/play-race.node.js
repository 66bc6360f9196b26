// Today's race, through the screens.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { winnableSeed } from '../../dist/engine/index.js';
import {
  choose,
  DAY,
  DESK,
  finish,
  flips,
  go,
  link,
  open,
  PHONE,
  shared,
  standing,
  table,
  titled,
  wait,
} from './play.js';
import { button, expectAccessible, part, shows } from './site.js';

const offer = (page) => page.getByRole('note').getByRole('link', { name: /Today’s race/ });
const result = async (page) => (await part(page, 'result').innerText()).replace(/\s+/g, ' ');
const dayOnCalendar = (page, date) => page.locator(`[data-date="${date}"]`).getAttribute('aria-label');

/** With one mistake, in 51 seconds. */
async function win(page) {
  await flips(page, 1);
  await table(page).evaluate((game) => game.place((game.game.next % 13) + 1));
  await page.clock.runFor(51_000);
  await table(page).evaluate((game) => {
    while (game.game.next) game.place(game.game.next);
  });
  await wait(page);
}

test('it is offered once the day’s own game has had its ending, and until it has been tried', async () => {
  const page = await open(PHONE);
  await titled(page, 'Today’s deal');
  assert.equal(await page.getByText('race').count(), 0);
  await finish(page);
  assert.equal(await offer(page).count(), 0);
  await wait(page);
  await offer(page).tap();
  await titled(page, 'Today’s race');
  assert.deepEqual(await standing(page), { seed: winnableSeed(DAY), day: DAY, seen: 0, status: 'ready' });
  await win(page);
  await link(page, 'Today’s deal').tap();
  await titled(page, 'Today’s deal');
  await wait(page);
  assert.deepEqual([await offer(page).count(), page.noise], [0, []]);
});

test('its result has the time and the mistakes, after a reload too, and its link opens that day’s race', async () => {
  const page = await open(PHONE);
  await choose(page, 'Games', /Today’s race/);
  await titled(page, 'Today’s race');
  await win(page);
  const shown = await result(page);
  assert.match(shown, /You won!.*Time 0:51 1 mistake/);
  await page.reload();
  assert.equal(await result(page), shown);
  const actions = await table(page).evaluate(({ offers }) =>
    [offers.main, ...offers.others].map(({ action }) => action),
  );
  assert.deepEqual(
    actions.filter((action) => ['restart', 'new', 'undo'].includes(action)),
    [],
  );

  const { text, url } = await shared(page);
  assert.match(text, /Time 0:51 · 1 mistake/);
  const friend = await open(PHONE, '', '2030-03-16T12:00Z');
  await friend.goto(`${url}.`);
  await titled(friend, 'A day’s race');
  assert.deepEqual(await standing(friend), { seed: winnableSeed(DAY), day: DAY, seen: 0, status: 'ready' });
  assert.equal(await friend.getByRole('note').count(), 0);
});

test('a race alone keeps the run alive, a won one is marked, and the days link carries both', async () => {
  const page = await open(DESK, '', '2030-03-12T12:00Z');
  await finish(page);
  for (const play of [(page) => flips(page, 3).then(() => page.clock.runFor(121_000)), win]) {
    await page.clock.fastForward('24:00:00');
    await go(page, '?way=daily-race');
    await play(page);
  }
  const expectDays = async (page) => {
    assert.deepEqual(
      [await dayOnCalendar(page, '2030-03-13'), await dayOnCalendar(page, DAY)],
      ['March 13: no score yet, in your run', 'Today, March 14: no score yet, race won, in your run'],
    );
    assert.deepEqual(await page.locator('aside dd').allTextContents(), ['3', '3', '3']);
  };
  await expectDays(page);
  const shown = await result(page);
  await button(page, 'Take your days with you').click();
  await page.waitForFunction('document.querySelector("input[readonly]").value');
  const carried = await page.locator('input[readonly]').inputValue();

  const other = await open(DESK);
  await other.goto(carried);
  await button(other, 'Bring them in').click();
  await button(other, 'Done').click();
  await expectDays(other);
  assert.equal((await standing(other)).seen, 0);
  await link(other, /Today’s race/).click();
  await titled(other, 'Today’s race');
  assert.equal(await result(other), shown);
  await other.clock.resume();
  await expectAccessible(other);
});

test('a race under way is marked, goes on, and is no half-played day', async () => {
  const page = await open(DESK, '?way=daily-race');
  await flips(page, 4);
  await go(page, '');
  assert.equal(await dayOnCalendar(page, DAY), 'Today, March 14: no score yet');
  await link(page, 'Today’s race Under way: 4 of 52 cards').click();
  assert.equal((await standing(page)).seen, 4);
});

test('where nothing can be stored, a race still counts for the visit', async () => {
  const page = await open(DESK);
  await page.addInitScript(
    () =>
      (Storage.prototype.setItem = () => {
        throw new Error('Full');
      }),
  );
  await go(page, '?way=daily-race');
  await win(page);
  await shows(page, 'race won');
});
