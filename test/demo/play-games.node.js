// The Games menu: what is under way, a deal by its name, and deals that can be won.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, play } from '../../dist/engine/index.js';
import {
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
import { button, expectAccessible, part } from './site.js';

const marked = (page) => page.getByRole('link', { name: /Under way/ });
const nameField = (page) => page.getByRole('textbox', { name: 'Play a deal by its name' });
const winnable = (page) => page.getByRole('switch', { name: 'Only deals that can be won' });
const canBeWon = async (page) => play(deal((await standing(page)).seed)).outcome === 'won';

test('each way and match that is under way is marked, and goes on, whether it was dealt by name or not', async () => {
  const page = await open(PHONE);
  const games = {};
  for (const [query, name] of [
    ['?way=classic', 'Classic Under way: 3 of 52 cards'],
    ['?way=watch&deal=13', 'Watch Under way: 3 of 52 cards'],
    ['?way=race', 'Time Pressure Under way: 3 of 52 cards'],
    ['?players=2', '2 players Under way: Round 1 of 3'],
    ['?players=5&deal=7', '5 players Under way: Round 1 of 3'],
  ]) {
    await go(page, query);
    await flips(page, 3);
    games[name] = await standing(page);
  }
  for (const query of ['?way=sundial', '?players=3']) await go(page, query).then(() => finish(page));
  await go(page, '');
  assert.equal(await button(page, 'Games').getAttribute('aria-description'), 'A game is under way');
  for (const [name, game] of Object.entries(games)) {
    await button(page, 'Games').tap();
    assert.equal(await marked(page).count(), 5);
    await link(page, name).tap();
    assert.deepEqual(await standing(page), game, name);
    await page.waitForFunction(() => !history.state.covers);
    await wait(page);
  }
  await finish(page);
  await button(page, 'Games').tap();
  assert.equal(await marked(page).count(), 4);
  await page.clock.resume();
  await expectAccessible(page);
});

test('a deal is played by its name, a date or a link, however they are typed', async () => {
  const page = await open(DESK);
  const home = page.url();
  for (const [seed, title, ...typed] of [
    [
      't967-bhs2',
      'Classic',
      't967-bhs2',
      ' T967-BHS2 ',
      'T967 bhs2',
      't967bhs2',
      'Deal \u2068t967–bhs2\u2069.',
      'ｔ９６７－ｂｈｓ２',
    ],
    ['t967-bhs2/w3', 'Classic', 'T967-BHS2/W3'],
    ['Friday', 'Classic', 'Friday'],
    ['23456789', 'Classic', '23456789'],
    [
      '2030-03-01',
      'A past day',
      '2030-03-01',
      '2030/3/1',
      'Mar 1, 2030',
      'march 1 2030',
      '3/1/2030',
      `${home}?deal=2030-03-01`,
    ],
    [DAY, 'Today’s deal', DAY, home],
    [
      '42',
      'Watch',
      `Play the same cards: Deal 42 ${home}?way=watch&deal=42. Have fun`,
      'example.com/play/?way=watch&amp;deal=42',
    ],
  ]) {
    for (const text of typed) {
      await link(page, /Time Pressure/).click();
      await nameField(page).fill(text);
      await page.keyboard.press('Enter');
      await titled(page, title);
      assert.deepEqual([(await standing(page)).seed, await page.getByRole('note').count()], [seed, 0], text);
    }
  }
});

test('what names no deal is refused with its cause, and stays in the field', async () => {
  const page = await open(PHONE, '?deal=42');
  await flips(page, 3);
  await button(page, 'Games').tap();
  for (const [text, cause] of [
    [' ', /first/],
    ['2030-02-30', /date was not understood/],
    ['https://example.com/', /no deal/],
    ['x'.repeat(5000), /too long/],
  ]) {
    await nameField(page).fill(text);
    await button(page, 'Play').tap();
    assert.match(await page.getByRole('alert').innerText(), cause);
    assert.deepEqual([await nameField(page).inputValue(), (await standing(page)).seen], [text, 3]);
  }
});

test('with only deals that can be won, every new one can be, and has a name and a link that deal it to anyone', async () => {
  const page = await open(DESK);
  const today = await standing(page);
  await winnable(page).check();
  assert.deepEqual(await standing(page), today);
  for (const way of ['Classic', 'Place the cards', 'Watch', 'Sundial', 'Travellers']) {
    await link(page, way).click();
    for (let games = 0; games < 3; games++) {
      assert.ok(await canBeWon(page), way);
      await table(page).evaluate((game) => (game.finish(), game.newGame()));
    }
  }
  const { seed } = await standing(page);
  assert.equal((await part(page, 'seed').innerText()).replace(/[\u2068\u2069]/g, ''), `Deal ${seed}`);
  const friend = await open(DESK);
  await friend.goto((await shared(page)).url);
  assert.equal((await standing(friend)).seed, seed);

  await go(page, '?way=classic&deal=42');
  assert.equal((await standing(page)).seed, '42');
  await table(page).evaluate((game) => (game.finish(), game.newGame()));
  await flips(page, 2);
  const next = await standing(page);
  assert.ok(await canBeWon(page));
  await page.reload();
  assert.deepEqual(await standing(page), next);
});

test('that choice takes no game under way, at a restart or a reload either', async () => {
  const page = await open(PHONE, '?way=classic');
  await table(page).evaluate((game) => game.newGame('42'));
  await flips(page, 3);
  const game = await standing(page);
  await button(page, 'Games').tap();
  await winnable(page).check();
  await page.reload();
  assert.deepEqual(await standing(page), game);
  await table(page).evaluate((game) => game.restart());
  assert.equal((await standing(page)).seed, '42');
  await table(page).evaluate((game) => game.newGame());
  assert.ok(await canBeWon(page));
});

test('a selection that ends on the backdrop leaves the sheet open, and a click there closes it', async () => {
  const page = await open({ viewport: { width: 800, height: 900 } });
  await button(page, 'Games').click();
  await nameField(page).fill('t967-bhs2');
  await nameField(page).hover();
  await page.mouse.down();
  await page.mouse.move(20, 600);
  await page.mouse.up();
  assert.ok(await page.getByRole('dialog').isVisible());
  await page.mouse.click(20, 600);
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
});

test('a sheet says its title, and a month is said only when it is turned to', async () => {
  const page = await open(PHONE);
  const said = () =>
    page.clock.runFor(500).then(() => page.locator('[aria-live]:not(:empty)').allTextContents());
  assert.deepEqual(await said(), []);
  await button(page, 'Days').tap();
  assert.deepEqual(await said(), ['Your days']);
  await button(page, 'Earlier month').tap();
  assert.deepEqual(await said(), ['February 2030']);
});
