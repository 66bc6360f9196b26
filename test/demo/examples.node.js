import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { deal, play } from '../../dist/engine/index.js';
import { gameOn } from '../helpers/pages.js';
import {
  BASE,
  button,
  expectAccessible,
  expectInView,
  pages,
  part,
  SHORT_PHONE,
  shows,
  sizeOf,
  styleOf,
  visit,
} from './site.js';

const PROGRESS = `${BASE}/demo/progress`;
const MOVING = { reducedMotion: 'no-preference' };
const DAY = '2030-03-14';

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

  await page.evaluate(() => addEventListener('clock-share', ({ detail }) => (window.shared = detail.url)));
  await button(page, 'Share').click();
  await page.waitForFunction(() => window.shared);
  const link = await page.evaluate('shared');
  const friend = await readPaper(link, '2030-03-15');
  await shows(friend, 'This is not today’s deal');
  assert.equal((await gameOn(friend)).seed, DAY);
});

test('the newspaper follows the system until its reader chooses, and then keeps the choice', async () => {
  for (const [system, chosen] of [
    ['light', 'dark'],
    ['dark', 'light'],
  ]) {
    const page = await visit('newspaper.html', { colorScheme: system });
    assert.equal(await styleOf(part(page, 'dial'), 'colorScheme'), system);
    await page.getByRole('switch', { name: 'Dark mode' }).click();
    const later = await visit('newspaper.html', { context: page.context() });
    assert.equal(await styleOf(part(later, 'dial'), 'colorScheme'), chosen);
  }
});

test('the newspaper’s panels shade its round dial, and not the square round it', async () => {
  for (const options of [SHORT_PHONE, {}]) {
    const page = await visit('newspaper.html', options);
    await shows(page, 'Your progress is not kept');
    const game = page.locator('clock-solitaire');
    async function corners() {
      await game.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await game.boundingBox();
      const patch = (x, y) => page.screenshot({ clip: { x, y, width: 10, height: 10 } });
      return [await patch(x + 2, y + 2), await patch(x + width - 12, y + height - 12)];
    }
    const paper = await corners();
    for (const name of ['Rules', 'Record']) {
      await button(page, name).click();
      await part(page, 'panel').waitFor();
      assert.deepEqual(await corners(), paper, name);
    }
  }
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

test('the lesson fits a short phone at every step, shows the fourth King, and steps back from him', async () => {
  const page = await visit('lesson.html', SHORT_PHONE);
  for (let step = 1; step <= 10; step++) {
    await button(page, 'Next card').tap();
    await page.locator('#commentary:not(:empty)').waitFor();
    for (const each of [part(page, 'board'), page.getByRole('navigation'), page.locator('#commentary')])
      await expectInView(page, each);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 553);
  }
  assert.ok((await sizeOf(part(page, 'board')))[0] >= 280);
  assert.equal((await gameOn(page)).status, 'lost');
  assert.deepEqual(
    [await part(page, 'KS').isVisible(), await part(page, 'result').isVisible()],
    [true, false],
  );

  await button(page, 'Back').tap();
  await shows(page, 'A Nine.');
  assert.equal((await gameOn(page)).flips.length, 9);
  await button(page, 'Next card').tap();
  await shows(page, 'The fourth King stops the clock.');
});

test('the waiting screen’s one button pauses, in a game and between two, and shows its state', async () => {
  const context = await pages.browser.newContext({ reducedMotion: 'reduce' });
  await context.clock.install();
  // As in a browser that has no commandfor.
  await context.addInitScript(() => addEventListener('command', (event) => event.stopPropagation(), true));
  const page = await visit('waiting.html', { context });
  await context.clock.pauseAt(Date.now() + 5000);
  assert.deepEqual(await sizeOf(page.locator('clock-solitaire')), [160, 160]);
  const isOver = async () => /won|lost/.test((await gameOn(page)).status);

  async function expectToPause() {
    await button(page, 'Pause').click();
    const paused = await gameOn(page);
    await context.clock.runFor(5000);
    assert.deepEqual(await gameOn(page), paused);
    assert.deepEqual(await page.getByRole('button').allTextContents(), ['Resume']);
    await button(page, 'Resume').click();
    await context.clock.runFor(4000);
    assert.notDeepEqual((await gameOn(page)).flips, paused.flips);
    assert.deepEqual(await page.getByRole('button').allTextContents(), ['Pause']);
  }
  await page.evaluate(() => (window.dial.seed = '42'));
  await expectToPause();
  while (!(await isOver())) await context.clock.runFor(1000);
  await expectToPause();
  assert.notEqual((await gameOn(page)).seed, '42');
  assert.deepEqual(page.noise, []);
});

test('the manual’s buttons with no script work inside a form, and do not submit it', async () => {
  const [, markup] = /### Buttons with no script[^]*?```html\n([^]*?)```/.exec(
    readFileSync('docs/api.md', 'utf8'),
  );
  const page = await pages.open(
    `<script src="${BASE}/dist/clock-solitaire.min.js"></script><form onsubmit="window.sent = true; return false">${markup}</form>`,
  );
  await page.locator('[command="--flip"]').click();
  assert.deepEqual([(await gameOn(page)).flips.length, await page.evaluate('window.sent')], [1, undefined]);
});

test('the sidebar’s two games have their sizes, and each plays by itself', async () => {
  const page = await visit('sidebar.html');
  const [small, tall] = await page.locator('clock-solitaire').all();
  assert.deepEqual([...(await sizeOf(small)), ...(await sizeOf(tall))], [300, 250, 300, 600]);
  await part(small, 'button flip').click();
  await part(tall, 'button flip').click();
  await tall.evaluate((game) => game.settled);
  const { next } = await tall.evaluate(({ game }) => game);
  await part(tall, 'pile')
    .and(tall.locator(`[data-pile="${next}"]`))
    .click();
  const turned = (game) => game.evaluate(({ game }) => game.flips.length);
  assert.deepEqual([await turned(small), await turned(tall)], [1, 2]);
  assert.deepEqual(page.noise, []);
});
