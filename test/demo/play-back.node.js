// A reload changes nothing, nor does going away and coming Back, and a game under way can be reached.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { choose, DAY, finish, flips, go, link, open, PHONE, standing, table, titled, wait } from './play.js';
import { button, shows } from './site.js';

async function practise(page, cards) {
  await finish(page);
  await wait(page);
  await button(page, 'Practice').tap();
  await flips(page, cards);
}

test('practice outlasts Games and Back, Forward, and a reload', async () => {
  const page = await open(PHONE);
  await practise(page, 6);
  const left = await standing(page);
  await choose(page, 'Games', 'Classic');
  await titled(page, 'Classic');
  for (const [way, title] of [
    ['goBack', 'Practice'],
    ['goForward', 'Classic'],
    ['goBack', 'Practice'],
    ['reload', 'Practice'],
  ]) {
    await page[way]();
    await titled(page, title);
  }
  assert.deepEqual(await standing(page), left);
});

test('a friend’s link opens the day, and Back the practice beside it', async () => {
  const page = await open(PHONE);
  await practise(page, 6);
  const left = await standing(page);
  await go(page, `?deal=${DAY}`);
  await titled(page, 'Today’s deal');
  await page.goBack();
  await titled(page, 'Practice');
  assert.deepEqual(await standing(page), left);
});

test('practice left overnight offers the new deal, and can be reached after it', async () => {
  const page = await open(PHONE);
  await practise(page, 6);
  const left = await standing(page);
  await page.clock.fastForward('20:00:00');
  await shows(page, 'It’s a new day');
  await link(page, /a new day/).tap();
  await titled(page, 'Today’s deal');
  await page.reload();
  assert.equal((await standing(page)).day, '2030-03-15');
  await table(page).evaluate((game) => game.press('new'));
  assert.deepEqual(await standing(page), left);
});

const PLACES = [/Classic/, /Watch/, /Today’s race/, /Today’s deal/, /2 players/];

for (const seed of [1, 2, 3]) {
  test(`a wander over the page, with seed ${seed}`, async () => {
    const page = await open(PHONE);
    const steps = fc.sample(
      fc.record({ place: fc.constantFrom(...PLACES), cards: fc.constantFrom(0, 2, 5, 'all') }),
      { seed, numRuns: 8 },
    );
    for (const { place, cards } of steps) {
      const there = () => page.getByRole('dialog').getByRole('link', { name: place });
      const [left, title] = [await standing(page), await page.title()];
      await button(page, 'Games').tap();
      const stays = await there().getAttribute('aria-current');
      await there().tap();
      if (!stays) await page.waitForFunction((title) => document.title !== title, title);
      await page.waitForFunction(() => !history.state.covers);
      await (cards === 'all' ? finish(page) : flips(page, cards));
      const [here, name] = [await standing(page), await page.title()];
      if (!stays) {
        await page.goBack();
        await page.waitForFunction((title) => document.title === title, title);
        assert.deepEqual(await standing(page), left, `Back from ${place}`);
        await page.goForward();
        await page.waitForFunction((name) => document.title === name, name);
        assert.deepEqual(await standing(page), here, `Forward to ${place}`);
      }
      // A finished or untouched game of free play gives way.
      if (here.day || here.status === 'playing' || (here.seen && /players/.test(place))) {
        await page.reload();
        await table(page).waitFor();
        assert.deepEqual(await standing(page), here, `A reload at ${place}`);
      }
      await wait(page);
    }
    assert.deepEqual(page.noise, []);
  });
}
