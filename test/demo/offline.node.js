// The play page, installed: with no network, and after a new build.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { after, afterEach, beforeEach, test } from 'node:test';
import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, findChromium } from '../../.config/chromium.js';
import { serve } from '../../.config/serve.js';
import { gameOn, tapFlip } from '../helpers/pages.js';

const root = mkdtempSync(join(tmpdir(), 'clock-solitaire-builds-'));
for (const folder of ['demo', 'dist']) cpSync(folder, join(root, folder), { recursive: true });
for (const name of ['src', 'docs', 'node_modules', 'tsconfig.json'])
  symlinkSync(resolve(name), join(root, name));
// The two differ only in the element's own file.
for (const build of ['old', 'new']) {
  appendFileSync(join(root, 'dist/clock-solitaire.all.min.js'), `\nwindow.build = '${build}';`);
  execFileSync(process.execPath, [resolve('.config/build-demo.js'), build], { cwd: root });
}

/** `fault` may answer in place of the host, which lets browsers keep every file for a day, and varies them as Vite does. */
const host = { build: 'old', fault: undefined };
function files(koa) {
  if (host.fault?.(koa)) return;
  const path = koa.path.replace(/\/$/, '/index.html');
  koa.body = readFileSync(join(root, host.build, path));
  koa.type = extname(path);
  koa.set({ 'Cache-Control': 'max-age=86400', Vary: 'Origin' });
}
const OFFLINE = (koa) => koa.req.socket.destroy();
const server = await serve({ root, middleware: [files] });
const PLAY = `${server.url}/demo/play/`;

let context;
let page;
const buildOn = (page) => page.evaluate('window.build');
const cachesOn = (page) => page.evaluate('caches.keys()');
const comeOnline = (page) => page.evaluate('dispatchEvent(new Event("online"))');
const nextWorker = (page) =>
  page.evaluate(
    () => new Promise((done) => navigator.serviceWorker.addEventListener('message', () => done())),
  );

beforeEach(async () => {
  Object.assign(host, { build: 'old', fault: undefined });
  // A private window installs nothing.
  context = await chromium.launchPersistentContext(mkdtempSync(join(root, 'profile-')), {
    executablePath: findChromium(),
    args: CHROMIUM_ARGS,
    viewport: { width: 360, height: 640 },
    reducedMotion: 'reduce',
  });
  await context.clock.setFixedTime('2030-03-14T12:00Z');
  [page] = context.pages();
  await page.goto(PLAY);
  await page.waitForFunction('navigator.serviceWorker.controller?.state === "activated"');
});
afterEach(() => context.close());
after(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

/** So that only the page's own copy can serve it. */
async function goOffline(fault = OFFLINE) {
  host.fault = fault;
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
}

test('after one visit it can be installed, and plays every kind of game with no network or a failing host', async () => {
  const session = await context.newCDPSession(page);
  assert.deepEqual(await session.send('Page.getInstallabilityErrors'), { installabilityErrors: [] });
  await tapFlip(page);

  for (const fault of [OFFLINE, (koa) => (koa.status = 503)]) {
    await goOffline(fault);
    for (const query of ['?players=2', '?way=race', '?deal=2030-01-01', '']) {
      await page.goto(PLAY + query);
      await page.locator('[part~=board]').waitFor();
    }
    assert.equal((await gameOn(page)).seen, 1);
    assert.equal((await page.locator('body').boundingBox()).height, 640);
    assert.ok(await page.locator('#home img').evaluate(({ naturalWidth }) => naturalWidth));
  }
  await tapFlip(page);
  assert.equal((await gameOn(page)).seen, 2);
});

test('the first visit after a new build has it, and then has it offline, with the old copy gone', async () => {
  await tapFlip(page);
  const [old] = await cachesOn(page);
  await context.addInitScript(() =>
    navigator.serviceWorker?.addEventListener('message', () => (window.told = true)),
  );
  host.build = 'new';
  await page.goto(PLAY);
  assert.equal(await buildOn(page), 'new');
  await page.waitForFunction('window.told');
  await goOffline();
  await page.goto(PLAY);
  assert.deepEqual([await buildOn(page), (await gameOn(page)).seen], ['new', 1]);
  assert.deepEqual(
    (await cachesOn(page)).map((name) => name === old),
    [false],
  );
});

test('a page that stays open takes a new build by itself, but not in the middle of a game', async () => {
  const playing = await context.newPage();
  await playing.goto(`${PLAY}?way=classic`);
  await tapFlip(playing);
  const told = nextWorker(playing);
  host.build = 'new';
  await comeOnline(page);
  await page.waitForFunction('window.build === "new"');
  await told;
  await tapFlip(playing);
  assert.deepEqual([await buildOn(playing), (await gameOn(playing)).seen], ['old', 2]);
  await playing.getByRole('link', { name: 'Today’s deal' }).click();
  await playing.waitForFunction('window.build === "new"');
});

test('a host that never answers, or never finishes, is waited for only a moment', async () => {
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    const { setTimeout } = self;
    self.waits = [];
    self.setTimeout = (then, wait) => (self.waits.push(wait), setTimeout(then));
  });
  for (const begin of [() => {}, (answer) => answer.writeHead(200).write('<!doctype html>')]) {
    await goOffline((koa) => (begin(koa.res), (koa.respond = false), true));
    await page.goto(PLAY);
    await page.locator('[part~=board]').waitFor();
  }
  assert.deepEqual(await worker.evaluate('waits'), [1000, 1000]);
});

test('a new build that arrives in part, or with a stale file, leaves the old one whole and is tried again', async () => {
  const stale =
    (name, file = name) =>
    (koa) =>
      koa.path.endsWith(name) && (koa.body = readFileSync(join(root, 'old', file)));
  host.build = 'new';
  for (const fault of [
    (koa) => koa.path.endsWith('menus.css') && (koa.status = 404),
    stale('dist/clock-solitaire.all.min.js'),
    stale('demo/play/', 'demo/play/index.html'),
  ]) {
    host.fault = fault;
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => (installing.onstatechange = changed));
      return installing.state;
    });
    assert.equal(state, 'redundant');
  }
  await goOffline();
  await page.reload();
  assert.deepEqual([await buildOn(page), (await gameOn(page)).status], ['old', 'ready']);
  host.fault = undefined;
  await comeOnline(page);
  await page.waitForFunction('window.build === "new"');
});

test('with no network, the address without its slash plays too, and so does the race', async () => {
  await page.evaluate(async () => {
    while (!(await navigator.serviceWorker.getRegistration('../play'))?.active)
      await new Promise(requestAnimationFrame);
  });
  host.fault = OFFLINE;
  await page.goto(`${PLAY.slice(0, -1)}?way=daily-race`);
  await page.getByRole('heading', { name: 'Today’s race' }).waitFor();
  await tapFlip(page);
  assert.equal((await gameOn(page)).seen, 1);
});
