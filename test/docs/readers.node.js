// "Readers who log in", against a server that has cookies and two readers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, test } from 'node:test';
import { holdNext, serveProgress } from '../demo/progress-server.js';
import { gameOn, SCRIPT, snippet, startPages } from '../helpers/pages.js';

const { open, routes, browser, closePages, close } = await startPages();
afterEach(closePages);
after(close);

const [ANN, BOB] = ['reader-17', 'reader 18/ü'];
const DAY = '2030-03-14';
routes.set('/readers.js', { body: snippet('docs/recipes.md', 'readers.js') });
routes.set('/progress.js', { body: readFileSync('dist/progress.js', 'utf8') });

/** Each reader's endpoint, and every request that has come to one. */
function startSite() {
  const site = { requests: [] };
  for (const name of [ANN, BOB]) {
    const path = `/readers/${encodeURIComponent(name)}`;
    const server = (site[name] = serveProgress(routes, `${path}/progress`));
    const answer = routes.get(`${path}/progress`);
    const isReader = (koa) => koa.cookies.get('reader') === encodeURIComponent(name) && !server.isDeleted;
    routes.set(`${path}/progress`, (koa) => {
      site.requests.push(`${koa.method} ${name}`);
      return isReader(koa) ? answer(koa) : (koa.status = 403);
    });
    routes.set(path, (koa) => {
      koa.status = isReader(koa) && koa.method === 'DELETE' && !site.isDown ? 204 : 503;
      if (koa.status === 204) Object.assign(server, { record: undefined, isDeleted: true });
    });
  }
  routes.set('/log-in', (koa) => (koa.cookies.set('reader', koa.querystring), (koa.status = 204)));
  routes.set('/reader', (koa) => {
    const name = decodeURIComponent(koa.cookies.get('reader') ?? '');
    koa.body = site[name]?.isDeleted ? '' : name;
  });
  routes.set('/log-out', (koa) => (koa.cookies.set('reader'), (koa.status = 204)));
  return site;
}

async function computer() {
  const context = await browser.newContext({ reducedMotion: 'reduce', timezoneId: 'UTC' });
  await context.clock.install({ time: `${DAY}T11:59Z` });
  await context.clock.pauseAt(`${DAY}T12:00Z`);
  return context;
}

async function tabOn(context, script = "window.readers = await import('/readers.js')") {
  const page = await open(`${SCRIPT}<clock-solitaire id="game" daily></clock-solitaire>`, { context });
  await page.evaluate(`(async () => { ${script} })()`);
  return page;
}

const setCookie = (page, name) =>
  page.evaluate(`fetch('/log-in?${encodeURIComponent(name)}').then(() => {})`);
const logIn = (page, name) => setCookie(page, name).then(() => page.evaluate('readers.logIn()'));
const playedIn = ({ record }) =>
  record ? JSON.parse(record).games.map(({ seed, seen }) => `${seed} ${seen}`) : [];
const keysOn = (page) => page.evaluate('Object.keys(localStorage)');

async function until(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 400, `Never: ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** Gives a page every reason to send, and time for any request to arrive. */
async function provoke(page) {
  await page.evaluate("for (const type of ['focus', 'online']) dispatchEvent(new Event(type))");
  await page.clock.runFor(120_000);
  await page.evaluate("fetch('/favicon.ico').then(() => fetch('/favicon.ico')).then(() => {})");
}

test('a guest sends nothing, and their progress comes along into one account', async () => {
  const site = startSite();
  const page = await tabOn(await computer());
  await page.evaluate('game.finish()');
  await provoke(page);
  assert.deepEqual([site.requests, await keysOn(page)], [[], []]);
  const { seen } = await gameOn(page);
  await logIn(page, ANN);
  await until(() => site[ANN].record);
  await provoke(page);
  page.on('dialog', (dialog) => dialog.accept());
  await page.evaluate('readers.logOut()');
  await logIn(page, BOB);
  await until(() => site[BOB].record);
  assert.deepEqual([playedIn(site[ANN]), playedIn(site[BOB])], [[`${DAY} ${seen}`], []]);
  assert.equal(await page.evaluate('game.stats.played + game.game.seen'), 0);
});

test('a log-out leaves nothing in any tab, and the next log-in brings it all back', async () => {
  const site = startSite();
  const context = await computer();
  const [page, other] = [await tabOn(context), await tabOn(context)];
  for (const tab of [other, page]) await logIn(tab, ANN);
  await page.evaluate('game.flip(), game.flip()');
  await until(() => context.clock.runFor(1000).then(() => playedIn(site[ANN])[0] === `${DAY} 2`));
  await provoke(other);
  assert.equal((await gameOn(other)).seen, 2);
  // Its own last exchange may still be under way.
  page.on('dialog', (dialog) => dialog.accept());
  await page.evaluate('readers.logOut()');
  await until(async () => !(await gameOn(other)).seen);
  // Even with her cookie back, a tab that was left open does not fetch what was forgotten.
  await setCookie(page, ANN);
  await provoke(other);
  assert.deepEqual([await keysOn(page), (await gameOn(page)).seen], [[], 0]);
  await logIn(page, ANN);
  await until(async () => (await gameOn(page)).seen === 2);
});

test('a page that loads, or that Back returns to, is for whoever is logged in now', async () => {
  startSite();
  const context = await computer();
  const page = await open(
    `${SCRIPT}<clock-solitaire id="game" daily></clock-solitaire><script type="module" src="/readers.js"></script>`,
    { context },
  );
  await setCookie(page, ANN);
  await page.reload();
  await until(() => page.evaluate(`game.persist === '${ANN}'`));
  await page.goto(new URL('/reader', page.url()).href);
  await setCookie(page, BOB);
  await page.goBack();
  await until(() => page.evaluate(`game.persist === '${BOB}'`));
});

test('a log-out asks first while moves are not saved', async () => {
  const site = startSite();
  const page = await tabOn(await computer());
  site[ANN].fault = (koa) => (koa.status = 503);
  await logIn(page, ANN);
  await page.evaluate('game.flip()');
  const asked = [];
  page.on('dialog', (dialog) => (asked.push(dialog.message()), dialog.dismiss()));
  await page.evaluate('readers.logOut()');
  assert.deepEqual([asked.length, (await gameOn(page)).seen], [1, 1]);
});

for (const leave of ['logOut', 'deleteAccount', 'nothing'])
  test(`after ${leave} and another’s log-in, play in a tab that was left open is the new reader’s`, async () => {
    const site = startSite();
    const context = await computer();
    const [page, left] = [await tabOn(context), await tabOn(context)];
    // Two tabs that send at once get in each other's way, and try again later.
    const reaches = (name, game) =>
      until(() => context.clock.runFor(1000).then(() => playedIn(site[name])[0] === game));
    page.on('dialog', (dialog) => dialog.accept());
    await logIn(page, ANN);
    await until(() => left.evaluate(`game.persist === '${ANN}'`));
    await page.evaluate('game.newGame("ann"), game.flip()');
    await reaches(ANN, 'ann 1');
    await page.evaluate(`readers.${leave}?.()`);
    await logIn(page, BOB);
    await until(() => left.evaluate(`game.persist === '${BOB}'`));
    await left.evaluate('game.newGame("bob"), game.flip()');
    await reaches(BOB, 'bob 1');
    await page.evaluate('readers.logOut()');
    await until(() => left.evaluate('game.persist === false'));
    await left.evaluate('game.flip()');
    assert.deepEqual(playedIn(site[BOB]), ['bob 1']);
    assert.doesNotMatch(`${site[ANN].record} ${await left.evaluate('JSON.stringify(localStorage)')}`, /bob/);
    if (leave !== 'nothing') assert.deepEqual(await keysOn(left), []);
  });

test('a tab that hears of no log-in mixes nothing with the next reader’s', async () => {
  const site = startSite();
  const context = await computer();
  const deaf = `const { keepProgress } = await import('/progress.js');
    keepProgress(game, '/readers/{name}/progress');
    window.readers = { logIn: () => (game.persist = '${ANN}') };`;
  const [ofAnn, ofBob] = [await tabOn(context, deaf), await tabOn(context)];
  await logIn(ofAnn, ANN);
  await ofAnn.evaluate('game.newGame("ann"), game.flip()');
  await until(() => playedIn(site[ANN])[0] === 'ann 1');
  await logIn(ofBob, BOB);
  await ofBob.evaluate('game.newGame("bob"), game.flip()');
  await ofAnn.evaluate('game.flip()');
  for (const tab of [ofAnn, ofBob]) await provoke(tab);
  await until(() => playedIn(site[BOB])[0] === 'bob 1');
  assert.deepEqual([playedIn(site[ANN]), playedIn(site[BOB])], [['ann 1'], ['bob 1']]);
  assert.doesNotMatch(await ofAnn.evaluate('JSON.stringify(game.save())'), /"bob"/);
});

for (const method of ['GET', 'PUT'])
  for (const fails of [false, true])
    test(`a slow ${method} that ${fails ? 'fails' : 'succeeds'} after a change of name touches no other`, async () => {
      const site = startSite();
      const elsewhere = await tabOn(await computer());
      await logIn(elsewhere, ANN);
      await elsewhere.evaluate('game.newGame("ann"), game.flip()');
      await until(() => playedIn(site[ANN])[0] === 'ann 1');
      const page = await tabOn(await computer());
      await page.evaluate('game.flip()');
      const held = holdNext(site[ANN], method);
      await logIn(page, ANN);
      const release = await held;
      await logIn(page, BOB);
      await until(() => site[BOB].record);
      if (fails) site[ANN].record = 'changed meanwhile';
      site.requests.length = 0;
      release();
      await provoke(page);
      assert.deepEqual([playedIn(site[BOB]), await page.evaluate('game.save().games')], [[], []]);
      assert.deepEqual(
        site.requests.filter((request) => request.endsWith(ANN)),
        [],
      );
    });

test('a deleted account is gone here and on the server, and a failed deletion takes nothing', async () => {
  const site = startSite();
  const page = await tabOn(await computer());
  await logIn(page, ANN);
  await page.evaluate('game.finish()');
  await until(() => playedIn(site[ANN]).length);
  site.isDown = true;
  await assert.rejects(page.evaluate('readers.deleteAccount()'), /503/);
  assert.equal(await page.evaluate('game.stats.played'), 1);
  site.isDown = false;
  await page.evaluate('readers.deleteAccount()');
  await provoke(page);
  assert.deepEqual(
    [site[ANN].record, await keysOn(page), await page.evaluate('game.stats.played')],
    [undefined, [], 0],
  );
});

for (const [how, address, end] of [
  ['its element is removed', '{name}', 'table.remove()'],
  ['its signal is aborted', '{name}', 'stopper.abort()'],
  ['the name is removed', '{name}', 'table.persist = null'],
  ['the name changes, and its address has none', ANN, "table.persist = 'bob'"],
])
  test(`keepProgress stops when ${how}, in the midst of its retries too`, async () => {
    const site = startSite();
    const page = await tabOn(
      await computer(),
      `await fetch('/log-in?${ANN}');
      const { keepProgress } = await import('/progress.js');
      Object.assign(window, { table: game, stopper: new AbortController(), errors: [] });
      table.persist = '${ANN}';
      keepProgress(table, new URL('/readers/${address}/progress', location), (_, error) => error && errors.push(error.message), stopper);`,
    );
    await until(() => site[ANN].record);
    site[ANN].fault = (koa) => (koa.status = 503);
    await page.evaluate('table.flip()');
    await until(() => page.evaluate('errors.length'));
    site.requests.length = 0;
    await page.evaluate(`${end}; table.flip()`);
    await provoke(page);
    assert.deepEqual(site.requests, []);
    assert.equal(/has no \{name\}/.test(await page.evaluate('errors.at(-1)')), address === ANN);
  });
