import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, play } from '../../dist/engine/index.js';
import { gameOn } from '../helpers/pages.js';
import { BASE, button, expectAccessible, overflowOf, pages, part, PHONE, shows, visit } from './site.js';

const WORKER = `${BASE}/demo/odds/worker.js`;

const rowsOf = (page, name) => page.getByRole('table', { name }).getByRole('row');

async function rateAfter(page, ending) {
  const summary = page.getByRole('status').filter({ hasText: new RegExp(`^Finished: .* in ${ending}`) });
  return Number(/or ([\d.]+)%/.exec(await summary.textContent())[1]);
}

test('it plays Clock, and gives small chances their digits', async () => {
  const page = await visit('odds.html', PHONE);
  // Either margin is more than six standard deviations.
  assert.ok(Math.abs((await rateAfter(page, '100,000 games of Clock')) - 100 / 13) < 0.6);
  await shows(page, 'logarithmic');
  await page.getByText('The figures as tables').click();
  assert.equal(await rowsOf(page, 'Win rate').count(), 1 + 5);
  assert.equal(await rowsOf(page, 'Cards revealed').count(), 1 + 49);
  assert.equal(
    await rowsOf(page, 'Cards revealed').nth(1).getByRole('cell').last().textContent(),
    '0.000369%',
  );
  await expectAccessible(page);
  assert.deepEqual(page.noise, []);

  // Letters far wider than any real font's, at twice the size.
  await page.addStyleTag({
    content:
      'html { font-size: 200% } * { font-family: monospace !important; letter-spacing: 0.3em !important }',
  });
  assert.equal(await overflowOf(page), 0);
});

test('under Watch, nothing of Clock’s is shown, and the figures follow each choice', async () => {
  const page = await visit('odds.html');
  await rateAfter(page, '100,000 games of Clock');
  await page.getByText('The figures as tables').click();
  const exact = async () => [
    await page.getByText(/exact/i).filter({ visible: true }).count(),
    await page
      .locator('path.exact')
      .evaluateAll((lines) => lines.filter((line) => line.checkVisibility()).length),
    await rowsOf(page, 'Cards revealed').last().getByRole('cell').count(),
  ];
  assert.deepEqual(await exact(), [4, 2, 3]);

  await page.getByRole('radio', { name: 'Watch' }).check();
  assert.doesNotMatch(await page.locator('#summary').textContent(), /Clock/);
  const watch = await rateAfter(page, '100,000 games of Watch');
  assert.ok(watch > 27 && watch < 34, `${watch}`);
  assert.deepEqual(await exact(), [0, 0, 2]);
  assert.ok((await rowsOf(page, 'Win rate').last().textContent()).includes(`${watch.toFixed(1)}%`));

  await page.getByRole('combobox', { name: 'Games' }).selectOption('1,000');
  await rateAfter(page, '1,000 games of Watch');
});

test('it counts during a run, and a cancelled run tells only of games that were played', async (context) => {
  context.after(() => pages.routes.delete(WORKER));
  // Workers that stall, so that a run is under way on a machine of any speed.
  const useWorker = (body) => pages.routes.set(WORKER, { body, headers: { 'cache-control': 'no-store' } });
  useWorker(';');
  const page = await visit('odds.html');
  await button(page, 'Cancel').click();
  await shows(page, 'Cancelled before any game was counted.');

  const report = { games: 10, wins: 1, histogram: Object.assign(Array(53).fill(0), { 40: 9, 52: 1 }) };
  useWorker(`onmessage = () => postMessage(${JSON.stringify(report)})`);
  await button(page, 'Run').click();
  await shows(page, '10 of 100,000 games played');
  await button(page, 'Cancel').click();
  assert.match(
    await page.locator('#summary').textContent(),
    /^Cancelled: 1 win in 10 games of Clock, or 10.0%/,
  );
});

const RANKS = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const nameOf = ([rank, suit]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;

/** Turns all 52, going to the lowest pile that has cards whenever the right one is empty. */
function turnAll(deck) {
  const piles = Array.from({ length: 13 }, (_, pile) => deck.filter((_, at) => at % 13 === pile));
  const order = [];
  for (let pile = piles[12]; order.length < 52;) {
    order.push((pile.length ? pile : piles.find(({ length }) => length)).pop());
    pile = piles['A23456789TJQK'.indexOf(order.at(-1)[0])];
  }
  return order;
}

/** The picture is of the deal that its field names. Gives that deal's outcome. */
async function expectPicture(page) {
  const picture = page.getByRole('region', { name: 'The last card decides' });
  const seed = await picture.getByLabel('Seed').inputValue();
  const { outcome, revealed } = play(deal(seed));
  const read = (name) =>
    picture
      .getByRole('list', { name })
      .getByRole('img')
      .evaluateAll((cards) =>
        cards.map(({ ariaLabel, parentElement: card }) => ({
          name: ariaLabel.replace(', the last card', ''),
          crowned: getComputedStyle(card, '::before').content !== 'none',
          ringed: getComputedStyle(card).outlineStyle !== 'none',
        })),
      );
  const order = turnAll(deal(seed)).map((card, at) => ({
    name: nameOf(card),
    crowned: card[0] === 'K',
    ringed: at === 51,
  }));
  assert.deepEqual(await read(/^Turned/), order.slice(0, revealed), seed);
  assert.deepEqual(await read(/^Never turned/), order.slice(revealed), seed);
  assert.equal(order[51].crowned, outcome === 'won');
  assert.match(await picture.getByRole('status').textContent(), new RegExp(`^${outcome}`, 'i'));
  return outcome;
}

test('the picture has a deal’s 52 cards in order, crowns the Kings, rings the last, and sets the unturned apart', async () => {
  const page = await visit('odds.html?seed=42', PHONE);
  const seed = page.getByLabel('Seed');
  assert.equal(await expectPicture(page), 'lost');
  await expectAccessible(page);
  // One card left; and several loops.
  for (const typed of ['5', '2', '<b>class 3</b>']) {
    await seed.fill(typed);
    await seed.press('Enter');
    await expectPicture(page);
  }
  await button(page, 'Another deal').click();
  assert.match(await seed.inputValue(), /^\d+$/);
  await expectPicture(page);
  await button(page, 'One that wins').click();
  await page.reload();
  assert.equal(await expectPicture(page), 'won');
  const game = await visit(await page.getByRole('link', { name: 'Play this deal' }).getAttribute('href'));
  await part(game, 'board').waitFor();
  assert.equal((await gameOn(game)).seed, await seed.inputValue());

  await seed.fill('x'.repeat(1001));
  await seed.press('Enter');
  await shows(page, '1,000 characters');
  assert.equal(await page.getByRole('list', { name: /^Turned/ }).count(), 0);
  assert.deepEqual(page.noise, []);
});

test('the lesson plan has ten lines, and its seeds do what it says', async () => {
  const page = await visit('odds.html');
  const lines = await page
    .getByRole('region', { name: 'A lesson plan' })
    .getByRole('listitem')
    .allInnerTexts();
  assert.equal(lines.length, 10);
  const [, loser, cards] = /seed (\w+) together\. It loses after (\d+)/.exec(lines.join());
  const [, winner] = /seed (\w+)\. It wins/.exec(lines.join());
  assert.deepEqual([play(deal(loser)).revealed, play(deal(winner)).outcome], [Number(cards), 'won']);
  for (const link of await page.getByRole('link', { name: /^seed/ }).all()) {
    const [seed] = /\d+/.exec(await link.innerText());
    assert.match(
      await link.getAttribute('href'),
      new RegExp(`^(play/.*deal=${seed}|\\?seed=${seed}#picture)$`),
    );
  }
});

test('on a phone, a seed in the lesson plan leads to its picture', async () => {
  const page = await visit('odds.html', { viewport: { width: 360, height: 640 } });
  const line = page.getByRole('listitem').filter({ hasText: 'Compare the pictures' });
  await line.getByRole('link', { name: 'seed 42' }).click();
  await page.waitForURL(/seed=42/);
  await page.waitForFunction(
    () => Math.abs(document.getElementById('picture').getBoundingClientRect().top) < 100,
  );
});

test('it says why, in three steps, before its picture', async () => {
  const page = await visit('odds.html');
  assert.deepEqual(await page.getByRole('list', { name: 'Why' }).getByRole('heading').allTextContents(), [
    'Only a King can stop play',
    'The order is a fair shuffle',
    '4 in 52 is 1 in 13',
  ]);
});
