import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { gameOn, SCRIPT, startPages, tapFlip } from '../helpers/pages.js';

const { open, visit, routes, closePages, close } = await startPages('.', {
  ignoreDefaultArgs: ['--disable-back-forward-cache'],
});
afterEach(closePages);
after(close);
const GAME = `${SCRIPT}<clock-solitaire seed="13" timer persist></clock-solitaire>`;
const seen = async (page) => (await gameOn(page)).seen;
const flipTo = (page, count) =>
  page.locator('clock-solitaire').evaluate((el, count) => {
    while (el.game.seen < count) el.flip();
  }, count);
const stored = (page, count) =>
  page.waitForFunction(
    (count) => localStorage['clock-solitaire:game:default']?.includes(`"seen":${count},`),
    count,
  );

test('an old tab that is closed leaves the newer game', async () => {
  const old = await open(GAME);
  await flipTo(old, 3);
  const other = await visit(old.url(), { context: old.context() });
  await stored(other, 3);
  await flipTo(other, 30);
  await stored(old, 30);
  await old.close({ runBeforeUnload: true });
  await other.reload();
  assert.equal(await seen(other), 30);
});

test('a page from the back/forward cache takes up what was stored meanwhile', async () => {
  const page = await open(
    `${GAME}<script>addEventListener('pageshow', ({ persisted }) => persisted && console.log('cached'))</script>`,
  );
  await flipTo(page, 3);
  routes.set('/next.html', { body: GAME });
  await page.goto(new URL('/next.html', page.url()).href);
  await flipTo(page, 30);
  const back = page.waitForEvent('console');
  await page.evaluate('history.back()');
  assert.equal((await back).text(), 'cached');
  // Playwright loses hold of a cached page, so it is read through the DevTools protocol.
  const cdp = await page.context().newCDPSession(page);
  const { result } = await cdp.send('Runtime.evaluate', {
    expression: 'document.querySelector("clock-solitaire").game.seen',
  });
  assert.equal(result.value, 30);
});

test('a real reload resumes, and two tabs that finish at once lose no game', async () => {
  const one = await open(`${SCRIPT}<clock-solitaire persist></clock-solitaire>`);
  await tapFlip(one);
  const { seed } = await gameOn(one);
  await one.reload();
  assert.deepEqual(await gameOn(one).then((game) => [game.seed, game.seen]), [seed, 1]);
  const other = await visit(one.url(), { context: one.context() });
  const playTwenty = async (el) => {
    for (let games = 0; games < 20; games++) {
      el.newGame();
      el.finish();
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  await Promise.all([one, other].map((page) => page.locator('clock-solitaire').evaluate(playTwenty)));
  await one.waitForFunction('document.querySelector("clock-solitaire").stats.played === 40');
});

test('forget() reaches another tab, which writes nothing back, even as it closes', async () => {
  const page = await open(GAME);
  const other = await visit(page.url(), { context: page.context() });
  await flipTo(other, 5);
  await stored(page, 5);
  await page.locator('clock-solitaire').evaluate((el) => el.forget());
  await other.waitForFunction(() => !document.querySelector('clock-solitaire').game.seen);
  await other.close({ runBeforeUnload: true });
  await page.reload();
  assert.deepEqual([await seen(page), await page.evaluate('Object.keys(localStorage)')], [0, []]);
});
