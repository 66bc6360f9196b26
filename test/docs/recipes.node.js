// Each recipe is taken from its page as it stands, and used as a player would use it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { deal, play, winnableSeed } from '../../dist/engine/index.js';
import { holdNext, serveProgress, startProxy } from '../demo/progress-server.js';
import { gameOn, SCRIPT, snippet, startPages } from '../helpers/pages.js';

const { open, routes, browser, url, closePages, close } = await startPages();
afterEach(closePages);
after(close);

const DAY = '2030-03-14';
const PROGRESS = '/readers/reader-17/progress';
const recipe = (file) => snippet('docs/recipes.md', file);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const pile = (page, number) => page.locator('[part~=pile]').nth(number - 1);
routes.set('/toolbar.js', { body: recipe('toolbar.js') });
routes.set('/progress.js', { body: readFileSync('dist/progress.js', 'utf8') });

/** In a browser of its own, whose clock stands still until a test moves it. */
async function openPage(markup, options) {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  await context.clock.install({ time: `${DAY}T11:59Z` });
  await context.clock.pauseAt(`${DAY}T12:00Z`);
  return open(SCRIPT + markup, { context });
}

const saved = (page) => page.getByText('Saved', { exact: true }).waitFor();
const notSaved = (page) => page.getByText('Not saved yet').waitFor();
const seenBy = (server) => server.record && (JSON.parse(server.record).game.seen ?? 0);

test('the newspaper runs the very code of the toolbar’s recipe', () => {
  assert.equal(recipe('toolbar.js'), readFileSync('demo/newspaper/toolbar.js', 'utf8'));
});

test('a full toolbar plays a game, asks before it ends one, and lets no fast finger lose the result', async () => {
  const page = await openPage(recipe('toolbar.html').replace('id="game"', '$& seed="42"'));
  const tools = page.getByRole('group', { name: 'Game' });
  assert.ok(await button(tools, 'Undo').isDisabled());
  await button(tools, 'Sound').click();
  await tools.getByRole('button', { name: 'Sound', pressed: true }).click();
  await button(tools, 'Flip').click();
  await button(tools, 'New game').click();
  await button(page, 'Keep playing').click();

  await button(tools, 'Flip').focus();
  for (let press = 0; press < 60; press++) await page.keyboard.press('Enter');
  assert.deepEqual(
    [(await gameOn(page)).status, await button(tools, 'Play again').isDisabled()],
    ['lost', true],
  );
  await page.clock.runFor(2500);
  assert.ok(await button(tools, 'Play again').isEnabled());
  await page.keyboard.press('Enter');
  assert.deepEqual([(await gameOn(page)).status, page.noise], ['ready', []]);
});

test('progress on a server reaches another device, at the furthest card', async () => {
  const server = serveProgress(routes, PROGRESS);
  const first = await openPage(recipe('progress.html'));
  await saved(first);
  for (const moves of ['game.flip(), game.flip(), game.flip()', 'game.undo()']) {
    await first.evaluate(moves);
    await saved(first);
  }
  const second = await openPage(recipe('progress.html'));
  await saved(second);
  assert.equal((await gameOn(second)).flips.length, 3);

  server.fault = (koa) => (koa.status = 503);
  await button(second, 'Flip').click();
  await notSaved(second);
  server.fault = undefined;
  await second.clock.runFor(1000);
  await saved(second);
  assert.equal(seenBy(server), 4);
});

test('progress is saved behind a proxy that compresses it and marks its ETag', async (t) => {
  for (const mark of [(etag) => `W/${etag}`, (etag) => etag.replace(/"$/, '-gzip"')]) {
    const server = serveProgress(routes, PROGRESS);
    const proxy = await startProxy(url, mark);
    t.after(proxy.close);
    const page = await openPage(recipe('progress.html'));
    await saved(page);
    await page.goto(page.url().replace(url, proxy.url));
    await saved(page);
    await page.evaluate('game.flip()');
    await saved(page);
    assert.equal(seenBy(server), 1);
  }
});

test('when a sign-in expires, progress is not called saved until it has been sent again', async () => {
  const signIn = (koa) => Object.assign(koa, { body: '<!doctype html>Sign in', etag: 'page' });
  routes.set('/sign-in', signIn);
  routes.set('/signed-out', { status: 204 });
  const server = serveProgress(routes, PROGRESS);
  const page = await openPage(recipe('progress.html'));
  await saved(page);
  for (const [stored, fault] of [
    signIn,
    (koa) => koa.method === 'PUT' && signIn(koa),
    (koa) => (koa.redirect('/sign-in'), (koa.status = 303)),
    (koa) => (koa.redirect('/signed-out'), (koa.status = 307)),
  ].entries()) {
    server.fault = fault;
    await page.evaluate('game.flip()');
    await notSaved(page);
    assert.equal(seenBy(server), stored);
    server.fault = undefined;
    await page.clock.runFor(1000);
    await saved(page);
    assert.equal(seenBy(server), stored + 1);
  }
});

test('a 404 means that there is no record yet, and the first one goes as JSON', async () => {
  const server = serveProgress(routes, PROGRESS);
  const types = [];
  server.fault = (koa) => {
    if (koa.method === 'PUT') types.push(koa.get('Content-Type'));
    else if (!server.record) return (koa.status = 404);
  };
  await saved(await openPage(recipe('progress.html')));
  assert.deepEqual([seenBy(server), types], [0, ['application/json']]);
});

test('moves that a slow server has not stored are not called saved, and go as the page closes', async () => {
  for (const overtakes of [false, true]) {
    const server = serveProgress(routes, PROGRESS);
    const page = await openPage(recipe('progress.html'));
    await saved(page);
    const first = holdNext(server, 'PUT');
    for (let card = 0; card < 3; card++) await button(page, 'Flip').click();
    const releases = [await first];
    assert.equal(await page.locator('#kept').textContent(), 'Saving…');
    const last = holdNext(server, 'PUT');
    await page.close({ runBeforeUnload: true });
    releases.push(await last);
    for (const release of overtakes ? releases.reverse() : releases) await setImmediate(release());
    assert.equal(seenBy(server), 3);
  }
});

test('a running timer sends nothing without a move', async () => {
  const server = serveProgress(routes, PROGRESS);
  const page = await openPage(recipe('progress.html').replace('id="game"', '$& timer'));
  await page.evaluate('game.flip()');
  await saved(page);
  const { writes } = server;
  await page.clock.runFor(10_000);
  await saved(page);
  assert.deepEqual([(await gameOn(page)).elapsed, server.writes], [10_000, writes]);
});

test('a server on another origin gets its cookie and the progress, with the documented headers', async (t) => {
  const server = serveProgress(routes, PROGRESS);
  const api = await startProxy(url, (etag) => etag);
  t.after(api.close);
  const lines = recipe('another origin').replace('https://www.example.com', url).trim().split('\n');
  const headers = Object.fromEntries(lines.slice(1).map((line) => line.split(': ')));
  server.fault = (koa) => {
    koa.set(headers);
    if (koa.method === 'OPTIONS') return (koa.status = 204);
    return koa.cookies.get('reader') !== '17' && (koa.status = 401);
  };
  const markup = recipe('progress.html').replace('/readers/', `${api.url}$&`);
  const page = await openPage(`<script>document.cookie = 'reader=17'</script>${markup}`);
  for (const seen of [1, 2]) {
    await saved(page);
    await page.evaluate('game.flip()');
    await saved(page);
    assert.equal(seenBy(server), seen);
    await page.reload();
  }
});

test('past days are dealt, resume, and show their scores after a reload', async () => {
  const page = await openPage(recipe('days.html'));
  const pick = (date) => page.getByRole('combobox').selectOption(date);
  await button(page, 'Flip').click();
  await pick('2030-03-08');
  await page.evaluate('game.finish()');
  await pick(DAY);
  assert.deepEqual([(await gameOn(page)).seed, (await gameOn(page)).seen], [DAY, 1]);
  await page.reload();
  assert.deepEqual((await page.getByRole('option').allTextContents()).slice(-2), [
    '2030-03-09',
    `2030-03-08: ${play(deal('2030-03-08')).revealed} cards`,
  ]);
  assert.equal(await page.evaluate('game.stats.dayStreak'), 0);
});

test('an advert costs a race no time, even one that fails, and leaves a paused game paused', async () => {
  const page = await openPage(
    `<clock-solitaire id="game" seed="42" mode="place" timer="60"></clock-solitaire><script>${recipe('advert.js')}</script>`,
  );
  const begin = () =>
    page.evaluate(() => {
      window.advert = Promise.withResolvers();
      window.over = window.pauseFor(window.game, () => window.advert.promise).catch(() => {});
    });
  await button(page, 'Flip').click();
  for (const [ending, remaining] of [
    ['resolve', 59_000],
    ['reject', 58_000],
  ]) {
    await begin();
    await pile(page, 3).click({ force: true });
    await page.keyboard.press('3');
    await page.clock.runFor(30_000);
    await page.evaluate(`advert.${ending}(), over`);
    await page.clock.runFor(1000);
    assert.deepEqual([(await gameOn(page)).seen, (await gameOn(page)).remaining], [1, remaining]);
  }
  await button(page, 'Pause').click();
  await begin();
  await page.evaluate('advert.resolve(), over');
  assert.equal((await gameOn(page)).paused, true);
});

test('a page fills a phone, upright and on its side', async () => {
  const page = await openPage(recipe('phone.html'), { isMobile: true });
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(await page.locator('clock-solitaire').boundingBox(), { x: 0, y: 0, width, height });
    const flip = await button(page, 'Flip').boundingBox();
    assert.ok(flip.y + flip.height <= height && flip.x + flip.width <= width);
  }
});

test('the classroom exercise gives no hint, stops after twelve cards, and lists each that went wrong once', async () => {
  const { flips } = play(deal(winnableSeed('class 3')));
  const page = await openPage(`<h1>Telling the time</h1>${recipe('classroom.html')}`, {
    viewport: { width: 1024, height: 768 },
  });
  const verdict = page.locator('#verdict');
  const wrongPile = ({ to, from }, nth) => [1, 2, 3, 4].filter((each) => each !== to && each !== from)[nth];
  await pile(page, 13).click();
  for (const flip of flips.slice(0, 12)) {
    if ([2, 12].includes(flip.index)) {
      for (const nth of [0, 1]) await pile(page, wrongPile(flip, nth)).click();
      await page.clock.runFor(20_000);
      assert.equal(await page.evaluate('game.offers.message'), 'Tap the pile that this card belongs on.');
    }
    assert.equal(await verdict.textContent(), 'Take twelve cards to their hours.');
    await page.clock.runFor(1000);
    await pile(page, flip.to).click();
  }
  await pile(page, flips[12].to).click({ force: true });
  const name = ({ rank, suit }) =>
    `${{ 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' }[rank] ?? rank} of ${suit}`;
  assert.equal(await verdict.textContent(), `Look again at: ${name(flips[1])}, ${name(flips[11])}.`);
  const { y, height } = await verdict.boundingBox();
  assert.ok(y >= 0 && y + height <= 768);
  assert.deepEqual([(await gameOn(page)).seen, page.noise], [13, []]);
});
