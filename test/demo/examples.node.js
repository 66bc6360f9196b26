import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { deal, play } from '../../dist/engine/index.js';
import { gameOn } from '../helpers/pages.js';
import { BASE, button, expectAccessible, pages, shows, visit } from './site.js';

const PROGRESS = `${BASE}/demo/progress`;
const MOVING = { reducedMotion: 'no-preference' };
const DAY = '2030-03-14';

const part = (scope, name) => scope.locator(`[part~="${name}"]`);
const styleOf = (locator, name) =>
  locator.first().evaluate((each, name) => getComputedStyle(each)[name], name);
const sizeOf = (locator) => locator.evaluate(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);

/** A browser whose date stands still, so that no test meets midnight. */
async function readPaper(address = 'newspaper.html', day = DAY) {
  const context = await pages.browser.newContext({
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await context.clock.setFixedTime(`${day}T12:00Z`);
  return visit(address, { context });
}

/** The newspaper's own endpoint, for one reader. */
function serveProgress(context, record) {
  const server = { record, down: false };
  pages.routes.set(PROGRESS, async (koa) => {
    if (server.down) koa.status = 503;
    else if (koa.method === 'GET') koa.body = server.record;
    else [server.record, koa.status] = [await text(koa.req), 204];
  });
  context.after(() => pages.routes.delete(PROGRESS));
  return server;
}

test('the newspaper’s progress follows its reader to another device', async (context) => {
  const server = serveProgress(context);
  const page = await readPaper();
  await shows(page, 'Your progress is kept.');
  const stored = page.waitForResponse((answer) => answer.request().method() === 'PUT');
  await button(page, 'Turn a card').click();
  await stored;

  const other = await readPaper();
  await shows(other, /^1 of 52 cards/);
  assert.deepEqual((await gameOn(other)).flips, (await gameOn(page)).flips);
  assert.equal(await other.evaluate(() => localStorage.length), 0);
  assert.deepEqual([...page.noise, ...other.noise], []);

  server.down = true;
  await button(other, 'Turn a card').click();
  await shows(other, 'Your progress is not kept');
  server.down = false;
  await button(other, 'Turn a card').click();
  await shows(other, 'Your progress is kept.');
  await shows(await readPaper(), /^3 of 52 cards/);
});

test('the newspaper leaves a record that it cannot read as it is, and says so', async (context) => {
  const server = serveProgress(context, '<!doctype html>');
  const page = await readPaper();
  await shows(page, 'Your progress is not kept');
  await button(page, 'Turn a card').click();
  await shows(page, /^1 of 52 cards/);
  assert.equal(page.requests.filter((path) => path === PROGRESS).length, 1);
  assert.equal(server.record, '<!doctype html>');
});

test('on a static host the newspaper plays by its own toolbar, in its own art, and shares the deal', async () => {
  const { flips, revealed, outcome } = play(deal(DAY));
  assert.equal(outcome, 'lost');
  const page = await readPaper();
  await shows(page, 'Your progress is not kept');
  await button(page, 'Turn a card').click();
  await part(page, flips[0].card).locator(`img[src$="/faces/${flips[0].card}.svg"]`).waitFor();
  assert.match(await styleOf(part(page, 'back'), 'backgroundImage'), /demo\/newspaper\/back\.svg/);
  await button(page, 'Undo').click();
  await shows(page, '0 of 52 cards, 0 of 4 Kings');
  await button(page, 'Autoplay').click();
  await button(page, 'Pause').click();
  assert.equal((await gameOn(page)).autoplaying, false);

  await button(page, 'Turn a card').focus();
  for (let press = 0; press < revealed; press++) await page.keyboard.press('Enter');
  await shows(page, `Not today. ${revealed} of 52 cards, 4 of 4 Kings`);

  await page.getByRole('switch', { name: 'Dark mode' }).check();
  assert.equal(await styleOf(part(page, 'result'), 'colorScheme'), 'dark');
  assert.equal(await styleOf(part(page, 'dial'), 'backgroundColor'), 'rgb(42, 40, 35)');
  await expectAccessible(page);

  for (const name of ['Why?', 'Rules', 'Record']) {
    await button(page, name).click();
    await part(page, 'panel').waitFor();
    await page.keyboard.press('Escape');
    await part(page, 'panel').waitFor({ state: 'detached' });
  }

  await button(page, 'Share').click();
  await shows(page, 'Copied');
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  const friend = await readPaper(link, '2030-03-15');
  await shows(friend, 'This is not today’s deal');
  assert.equal((await gameOn(friend)).seed, DAY);
});

test('the lesson steps through its arranged cards, and comments once each has landed', async () => {
  const page = await visit('lesson.html', MOVING);
  await shows(page, 'Thirteen piles of four');
  await part(page, 'board').click({ force: true });
  assert.equal((await gameOn(page)).flips.length, 0);

  // How many animations were running at the moment of each change to the commentary.
  await page.evaluate(() => {
    window.seen = [];
    const running = () =>
      window.game.shadowRoot.getAnimations().filter(({ playState }) => playState === 'running');
    new MutationObserver(() => window.seen.push([window.commentary.textContent, running().length])).observe(
      window.commentary,
      { childList: true },
    );
  });
  await button(page, 'Next card').click();
  await shows(page, 'A Three goes to three o’clock.');
  const [blank, comment] = await page.evaluate('seen');
  assert.deepEqual([blank[0], comment[1]], ['', 0]);

  await button(page, 'Back').click();
  await shows(page, 'Thirteen piles of four');

  await button(page, 'Next card').focus();
  for (let press = 0; press < 10; press++) await page.keyboard.press('Enter');
  await shows(page, 'The fourth King stops the clock.');
  const { status, flips } = await gameOn(page);
  assert.deepEqual(
    [status, flips.map(({ card }) => card).join(' ')],
    ['lost', '3H QS AD KC JH KD 7S KH 9C KS'],
  );
  await button(page, 'Again').click();
  await shows(page, 'Thirteen piles of four');
  assert.deepEqual(page.noise, []);
});

test('the waiting screen is a 160 px dial that loops, and pauses with no script of its own', async () => {
  const page = await visit('waiting.html', MOVING);
  const dial = page.locator('clock-solitaire');
  assert.deepEqual(await sizeOf(dial), [160, 160]);
  assert.equal(await page.locator('script:not([src])').count(), 0);
  await part(page, 'face').first().waitFor();
  await button(page, 'Pause').click();
  const paused = await gameOn(page);
  await sleep(700);
  assert.deepEqual([paused.paused, await gameOn(page)], [true, paused]);

  await button(page, 'Resume').click();
  await dial.evaluate((game) => (game.speed = 'instant'));
  await page.waitForFunction((seed) => window.dial.game.seed !== seed, paused.seed);
  assert.deepEqual(page.noise, []);
});

test('the sidebar’s two games have their sizes, and each plays by itself', async () => {
  const page = await visit('sidebar.html');
  const [small, tall] = await page.locator('clock-solitaire').all();
  assert.deepEqual([...(await sizeOf(small)), ...(await sizeOf(tall))], [300, 250, 300, 600]);
  await button(small, 'Flip').click();
  await button(tall, 'Flip').click();
  await tall.evaluate((game) => game.settled);
  const { next } = await tall.evaluate(({ game }) => game);
  await tall
    .getByRole('button', { name: next === 13 ? /^Kings’ pile/ : new RegExp(`^${next} o’clock`) })
    .click();
  const turned = (game) => game.evaluate(({ game }) => game.flips.length);
  assert.deepEqual([await turned(small), await turned(tall)], [1, 2]);
  assert.deepEqual(page.noise, []);
});
