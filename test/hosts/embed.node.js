import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { gameOn, snippet, startPages, tapFlip, use } from '../helpers/pages.js';
import { expectRefusals } from '../helpers/refusals.js';

const { open, visit, routes, browser, url, closePages, close } = await startPages();
afterEach(closePages);
after(close);

// The same server under its other name, so that the frame is from another site.
const EMBED = `${url.replace('localhost', '127.0.0.1')}/dist/embed.html`;
const FRAME = snippet('docs/iframes.md', 'frame.html').replace('embed.html', EMBED);

const framed = (frame, options) =>
  open(
    `<script>messages = []; addEventListener('message', ({ data }) => messages.push(data))</script>${frame}`,
    options,
  );
// Chromium on Linux has no share sheet, and says so.
const complaints = ({ noise }) => noise.filter((line) => line !== "Unrecognized feature: 'web-share'.");
const withQuery = (query) => FRAME.replace(/\?[^"]*/, `?${query}`);
const without = (attribute) => FRAME.replace(new RegExp(` ${attribute}=".*?"`), '');

test('the documented frame plays, fits, and posts its events', async () => {
  const page = await framed(FRAME);
  const frame = page.frameLocator('iframe');
  await tapFlip(frame);
  await page.waitForFunction('messages.some(({ type }) => type === "clock-flip")');
  const messages = await page.evaluate('messages');
  assert.deepEqual(messages[0], {
    source: 'clock-solitaire',
    type: 'clock-deal',
    detail: { seed: '42', day: null, variant: 'clock', resumed: false },
  });
  assert.equal(messages.find(({ type }) => type === 'clock-flip').detail.card, '3S');
  assert.deepEqual(
    await frame.locator('html').evaluate((root) => [root.scrollWidth, root.scrollHeight]),
    [360, 560],
  );
  assert.deepEqual(complaints(page), []);
});

test('in the documented frame Share copies, and may use the sheet; without `allow` it shows the text', async () => {
  const page = await framed(FRAME);
  const frame = page.frameLocator('iframe');
  await use(frame, 'Share');
  await frame.getByText('Copied').first().waitFor();
  await page.context().grantPermissions(['clipboard-read']);
  assert.match(await page.evaluate('navigator.clipboard.readText()'), /Clock Solitaire[^]*42/);
  assert.deepEqual(complaints(page), []);
  assert.match(await page.locator('iframe').getAttribute('allow'), /web-share \*/);

  const bare = (await framed(without('allow'))).frameLocator('iframe');
  await use(bare, 'Share');
  assert.match(await bare.getByRole('textbox').inputValue(), /Clock Solitaire[^]*42/);
});

/** Whether the frame's corner looks like the page beside it. */
async function hasClearCorner(frame, pageScheme, colorScheme) {
  const page = await framed(
    `<style>html { color-scheme: ${pageScheme}; background: #234 } body { margin: 8px }</style>${frame}`,
    { colorScheme, viewport: { width: 400, height: 200 } },
  );
  await page.frameLocator('iframe').locator('[part~=board]').waitFor();
  const pixelsAt = (x) => page.screenshot({ clip: { x, y: 8, width: 3, height: 3 } });
  const clear = (await pixelsAt(8)).equals(await pixelsAt(0));
  await page.close();
  return clear;
}

test('the documented frame has clear corners on a dark page, whatever the player prefers', async () => {
  for (const pageScheme of ['dark', 'normal'])
    for (const preferred of ['light', 'dark'])
      assert.ok(
        await hasClearCorner(FRAME, pageScheme, preferred),
        `${pageScheme} page, ${preferred} system`,
      );
  assert.equal(await hasClearCorner(FRAME.replace('light dark', 'light'), 'dark', 'dark'), false);
});

test('it tells your script, Canvas and Embedly of its height, once for each width', async () => {
  const page = await framed(FRAME);
  const told = (height) => [
    { source: 'clock-solitaire', type: 'clock-height', detail: { height } },
    { subject: 'lti.frameResize', height },
    JSON.stringify({ src: `${EMBED}?seed=42&timer`, context: 'iframe.resize', height }),
  ];
  const resize = (size) =>
    page.locator('iframe').evaluate((frame, size) => void Object.assign(frame, size), size);
  const heard = (count) =>
    page.waitForFunction(`messages.filter((data) => typeof data === 'string').length >= ${count}`);
  await heard(1);
  await resize({ height: 300 });
  await tapFlip(page.frameLocator('iframe'));
  await resize({ width: 800 });
  await heard(2);
  assert.deepEqual(
    (await page.evaluate('messages')).filter(({ type }) => !type || type === 'clock-height'),
    [...told(360 + 240), ...told(480 + 240)],
  );
});

test('the documented listener sizes the frame, also for a match', async () => {
  const page = await framed(
    `${withQuery('players=3&lang=de')}<script>${snippet('docs/iframes.md', 'parent.js')}</script>`,
  );
  await page.waitForFunction(`frame.height == ${360 + 396 + 3 * 32}`);
  await page.frameLocator('iframe').locator('[part~=banner]', { hasText: 'Runde 1 von 5' }).waitFor();
});

test('opened directly on a phone, it ends above the browser’s toolbars', async () => {
  const page = await visit('/dist/embed.html', { viewport: { width: 375, height: 667 }, isMobile: true });
  await page.waitForFunction('document.body.lastElementChild.style.height');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSmallViewportHeightDifferenceOverride', { difference: 114 });
  assert.deepEqual(await page.locator('clock-solitaire').boundingBox(), {
    x: 0,
    y: 0,
    width: 375,
    height: 553,
  });
});

test('a page served as XHTML can frame it', async () => {
  routes.set('/host.xhtml', {
    headers: { 'content-type': 'application/xhtml+xml' },
    body: `<html xmlns="http://www.w3.org/1999/xhtml"><body>${FRAME.replaceAll('&', '&amp;')}</body></html>`,
  });
  const page = await visit('/host.xhtml');
  const [frame] = page.mainFrame().childFrames();
  await tapFlip(frame);
  assert.deepEqual([(await gameOn(frame)).seen, complaints(page)], [1, []]);
});

test('it takes the documented attributes and no others, and markup stays text', async () => {
  expectRefusals();
  const markup = '<img src=x onerror=alert(1)>';
  const page = await visit(
    `/dist/embed.html?${new URLSearchParams({ seed: markup, onclick: 'alert(1)', style: 'color:red', id: 'x', 'four-color': '', 'card-faces': '/{card}.svg' })}`,
  );
  assert.deepEqual(
    await page
      .locator('clock-solitaire')
      .evaluate((el) => [el.getAttributeNames().filter((name) => name !== 'style'), el.style.color]),
    [['seed', 'four-color'], ''],
  );
  assert.deepEqual([(await gameOn(page)).seed, await page.locator('img').count()], [markup, 0]);
  assert.deepEqual(
    page.requests.filter((path) => path.endsWith('.svg')),
    [],
  );
});

test('each colour property has a parameter, which takes a colour however it is written', async () => {
  const names = [
    ...new Set(readFileSync('docs/styling.md', 'utf8').match(/(?<=^\|.*`--clock-)[\w-]+/gm)),
  ].filter((name) => !/image|font/.test(name));
  assert.equal(names.length, 11);
  const page = await visit(`/dist/embed.html?${names.map((name, at) => `${name}=${100 + at}`).join('&')}`);
  assert.deepEqual(
    await page
      .locator('clock-solitaire')
      .evaluate(
        (el, names) => names.map((name) => getComputedStyle(el).getPropertyValue(`--clock-${name}`)),
        names,
      ),
    names.map((_, at) => `#${100 + at}`),
  );
  for (const dial of ['008080', ' #008080FF ', 'Teal', 'rgb(0 128 128)']) {
    await page.goto(`${EMBED}?${new URLSearchParams({ dial })}`);
    const painted = page.locator('[part~=dial]').evaluate((el) => getComputedStyle(el).backgroundColor);
    assert.equal(await painted, 'rgb(0, 128, 128)', dial);
  }
  assert.deepEqual(page.noise, []);
});

test('what is no colour is refused as a bad attribute is, and fetches nothing', async () => {
  expectRefusals();
  const bad = {
    table: 'var(--none, url(/a.png))',
    text: 'inherit',
    accent: '12345',
    dial: 'url(/b.png)',
    marks: '',
    'card-face': 'red url(/c.png)',
    'card-back': 'env(none, url(/d.png))',
  };
  const query = new URLSearchParams({ ...bad, 'card-back-image': 'url(/e.png)' });
  const page = await framed(withQuery(query));
  await tapFlip(page.frameLocator('iframe'));
  const errors = (await page.evaluate('messages')).filter(({ type }) => type === 'clock-error');
  assert.deepEqual(
    errors.map(({ detail }) => [detail.code, detail.attribute, detail.value]),
    Object.entries(bad).map((pair) => ['invalid-value', ...pair]),
  );
  assert.match(errors[2].detail.message, /^accent="12345" is not accepted. Use a CSS colour/);
  const [unknown, ...refusals] = complaints(page);
  assert.match(unknown, /"card-back-image=url\(\/e.png\)" is not accepted/);
  assert.deepEqual(
    refusals,
    errors.map(({ detail }) => `<clock-solitaire> ${detail.message}`),
  );
  assert.deepEqual(
    page.requests.filter((path) => path.endsWith('.png')),
    [],
  );
});

test('opened directly it takes Space at once, and in a frame it takes no focus', async () => {
  const page = await visit('/dist/embed.html');
  await page.keyboard.press('Space');
  assert.equal((await gameOn(page)).seen, 1);

  const host = await framed(FRAME);
  await host.waitForFunction('messages.some(({ type }) => type === "clock-height")');
  assert.equal(await host.evaluate('document.activeElement.localName'), 'body');
});

test('the documented frame keeps scores once its query asks for that', async () => {
  // A test's window is a private one, which refuses storage to any frame from another site.
  const page = await framed(withQuery('daily&persist').replace('127.0.0.1', 'localhost'));
  const game = page.frameLocator('iframe').locator('clock-solitaire');
  await game.evaluate((el) => el.finish());
  await page.reload();
  assert.deepEqual([await game.evaluate((el) => el.stats.played), complaints(page)], [1, []]);
  assert.equal(await page.locator('iframe').getAttribute('loading'), 'lazy');
});

test('a parent that listens late still gets the height', async () => {
  const page = await framed(without('height'));
  await page.waitForFunction('messages.some(({ type }) => type === "clock-height")');
  await page.addScriptTag({ content: snippet('docs/iframes.md', 'parent.js') });
  await page.waitForFunction('document.querySelector("iframe").height === "600"');
});

test('the console names a language that is not there, and no other', async () => {
  expectRefusals();
  for (const [lang, count] of [
    ['nl', 1],
    ['de-AT', 0],
    ['EN-gb', 0],
    ['fr_CA', 0],
  ])
    assert.equal(complaints(await visit(`${EMBED}?lang=${lang}`)).length, count, lang);
});

test('a friend’s link opens its day, and only a reload or Back returns to practice', async () => {
  const link = `${EMBED}?day=2030-03-14&persist`;
  const page = await visit(link, await atNoon());
  await page.locator('clock-solitaire').evaluate((el) => (el.finish(), el.newGame('own'), el.flip()));
  await page.reload();
  assert.equal((await gameOn(page)).seed, 'own');
  await page.goto(`${link}&timer`);
  assert.equal((await gameOn(page)).day, '2030-03-14');
  await page.goBack();
  const { seed, seen } = await gameOn(page);
  assert.deepEqual([seed, seen], ['own', 1]);
});

async function atNoon(options) {
  const context = await browser.newContext({ timezoneId: 'UTC', reducedMotion: 'reduce', ...options });
  await context.clock.install({ time: '2030-03-14T12:00Z' });
  return { context };
}
const toToday = (scope) => scope.getByRole('link', { name: 'Today’s deal' });

test('a past day leads to today, in a frame that still holds the whole game', async () => {
  const page = await framed(withQuery('day=2030-03-01&timer'), await atNoon());
  const frame = page.frameLocator('iframe');
  await page.waitForFunction('messages.some(({ detail }) => detail?.height === 600 + 48)');
  const [link, game, box] = await Promise.all(
    [toToday(frame), frame.locator('clock-solitaire'), page.locator('iframe')].map((each) =>
      each.boundingBox(),
    ),
  );
  assert.deepEqual([link.y, game.y + game.height], [box.y, box.y + box.height]);
  await toToday(frame).click();
  await page.waitForFunction('messages.some(({ detail }) => detail?.seed === "2030-03-14")');
  assert.equal(await toToday(frame).count(), 0);
});

test('tomorrow’s link says so and scores on its day, and leads on after that', async () => {
  const page = await visit('/dist/embed.html?daily&persist&day=2030-08-01', await atNoon());
  await page.getByText('Aug 1, 2030').first().waitFor();
  assert.equal(await page.getByText('Your friend').count(), 0);
  await page.goto(page.url().replace('08-01', '03-15'));
  await page.getByText('Your friend’s day is ahead of yours.').waitFor();
  await page.clock.fastForward('24:00:00');
  await toToday(page).waitFor({ state: 'hidden' });
  const played = (el) => (el.finish(), [Object.keys(el.stats.days), el.stats.dayStreak]);
  assert.deepEqual(await page.locator('clock-solitaire').evaluate(played), [['2030-03-15'], 1]);

  await page.clock.fastForward('12:00:01');
  await toToday(page).click();
  await page.waitForURL(/persist=$/);
  assert.deepEqual([(await gameOn(page)).seed, (await gameOn(page)).seen], ['2030-03-16', 0]);
});

test('under persist a link comes back to the rematch, under way or finished', async () => {
  const link = `${EMBED}?players=4&seed=42&persist`;
  const page = await visit(link);
  const table = page.locator('body > :last-child');
  const seed = () => table.evaluate((el) => el.game.seed);
  await table.evaluate((el) => (el.finish(), el.newMatch('other'), el.flip()));
  await page.goto(link);
  assert.deepEqual([await seed(), page.url()], ['other/r1p1', link]);
  await table.evaluate((el) => el.finish());
  await page.goto(link);
  assert.equal(await seed(), 'other/r5p4');
});

test('any parameters give a game, and only clear warnings', async () => {
  expectRefusals();
  const name = fc.constantFrom(
    'seed',
    'speed',
    'timer',
    'deck',
    'daily',
    'controls',
    'lang',
    'players',
    'rounds',
    'variant',
    'dial',
    'day',
    '__proto__',
  );
  const value = fc.oneof(fc.string(), fc.constantFrom('%', '%E0%A4', '3', '9'.repeat(100_000)));
  const page = await visit('about:blank');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(name, value), { maxLength: 5 }), async (pairs) => {
      // From a file, since a server would refuse an address this long.
      await page.goto(
        `${pathToFileURL('dist/embed.html')}?${pairs
          .map((pair) => pair.join('='))
          .join('&')
          .replaceAll('#', '')}`,
      );
      assert.equal(await page.evaluate('document.body.lastElementChild.game.status'), 'ready');
      assert.deepEqual(
        page.noise.filter((line) => !line.includes('is not accepted')),
        [],
      );
    }),
    { seed: 9, numRuns: 30 },
  );
});

test('the way to today is dark on a pale dial, and light on a dark one', async () => {
  for (const [query, lightness] of [
    ['&dial=f6e7ec', 0],
    ['', 100],
  ]) {
    const page = await visit(`/dist/embed.html?day=2020-01-15${query}`);
    const colour = await page.getByRole('link').evaluate((link) => getComputedStyle(link).color);
    assert.equal(colour, `lch(${lightness} 0 0)`);
  }
});
