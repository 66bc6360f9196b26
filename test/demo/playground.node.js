import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { centreOf, gameOn, tapFlip, use } from '../helpers/pages.js';
import { BASE, button, expectAccessible, pages, PHONE, shows, visit } from './site.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const field = (page, name) => page.getByLabel(name, { exact: true });
const table = (page) => page.locator('clock-solitaire, clock-solitaire-match');
const snippet = (page) => page.getByRole('region', { name: 'Snippet' });
const log = (page) => page.getByRole('list', { name: 'Events, latest first' }).getByRole('listitem');
const code = (page) => snippet(page).textContent();
const query = (page) => page.evaluate(() => Object.fromEntries(new URLSearchParams(location.search)));
const seedOn = (page) => table(page).evaluate(({ game }) => game.seed);
const sizeOf = (locator) => locator.evaluate(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

async function expectInView(page, locator) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${locator} is at ${y}`);
}

/** The table, the form, the snippet and the address all have this value, or none of them has any. */
async function expectAgreed(page, name, value) {
  const [, inSnippet] = new RegExp(` ${name}="(.*?)"`).exec(await code(page)) ?? [];
  assert.deepEqual(
    {
      table: (await table(page).getAttribute(name)) ?? undefined,
      form: (await field(page, name).inputValue()) || undefined,
      snippet: inSnippet,
      address: (await query(page))[name],
    },
    { table: value, form: value, snippet: value, address: value },
  );
}

/** The snippet on a page of its own, beside the files that it names, in a charset that is not UTF-8. */
function paste(html) {
  const path = `${BASE}/dist/pasted-${pages.routes.size}.html`;
  pages.routes.set(path, { body: html, headers: { 'content-type': 'text/html; charset=windows-1252' } });
  return visit(path);
}

test('the game, the main attributes, the snippet and the latest event share one screen', async () => {
  const page = await visit('?seed=42');
  await tapFlip(page);
  assert.match(await log(page).first().textContent(), /^clock-flip .*"3S"/);
  const main = ['seed', 'speed', 'timer', 'mode', 'variant'].map((name) => field(page, name));
  for (const each of [table(page), ...main, snippet(page), log(page).first()]) await expectInView(page, each);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 800);
});

test('on a phone the game stays in sight, and covers no field that has the focus', async () => {
  const page = await visit('', PHONE);
  for (const name of ['share-url', 'speed']) {
    await field(page, name).focus();
    await expectInView(page, table(page));
    await expectInView(page, field(page, name));
    const { x, y } = await centreOf(field(page, name));
    assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).name, [x, y]), name);
  }
});

test('each way to play is taken up without an error, and keeps the chosen look', async () => {
  const page = await visit('?theme=dark');
  const ways = await page.getByRole('navigation', { name: 'Ways to play' }).getByRole('link').all();
  assert.equal(ways.length, 9);
  for (const way of ways) {
    await way.click();
    assert.equal(await way.getAttribute('aria-current'), 'true');
    const asked = [...new URLSearchParams(await way.getAttribute('href'))];
    for (const [name, value] of [...asked, ['theme', 'dark']])
      assert.equal(await table(page).getAttribute(name), value);
  }
  assert.deepEqual(page.noise, []);
});

test('a random seed is in the snippet only while it is pinned, and New game unpins it', async () => {
  const page = await visit('');
  const first = await seedOn(page);
  await expectAgreed(page, 'seed', undefined);
  await button(page, 'Pin').click();
  await expectAgreed(page, 'seed', first);

  await use(page, 'New game');
  const second = await seedOn(page);
  assert.notEqual(second, first);
  await expectAgreed(page, 'seed', undefined);

  await page.goBack();
  await expectAgreed(page, 'seed', first);
  assert.equal(await seedOn(page), first);
  await page.goForward();
  await expectAgreed(page, 'seed', undefined);
  assert.equal(await seedOn(page), second);
  await page.reload();
  assert.equal(await seedOn(page), second);
  assert.equal(await log(page).count(), 1);

  await type(page, 'daily', 'on');
  assert.match(await seedOn(page), /^\d{4}-\d\d-\d\d$/);
  assert.deepEqual(await query(page), { daily: '' });
  await type(page, 'seed', '42');
  await shows(page, 'daily has no effect: seed outranks it.');
});

test('a loop keeps its first seed, and adds nothing for Back to undo', async () => {
  const page = await visit('?seed=42&autoplay&loop&speed=instant');
  const entries = await page.evaluate('history.length');
  await page.waitForURL(/deal=/);
  await expectAgreed(page, 'seed', '42');
  assert.equal(await page.evaluate('history.length'), entries);
  await field(page, 'loop').uncheck();
  assert.equal(await seedOn(page), '42');
});

test('the player’s speed and sound reach the form, the snippet and the address', async () => {
  const page = await visit('?controls=speed+sound&persist=x');
  await use(page, 'Sound');
  await page.keyboard.press('Escape');
  await use(page, 'Faster');
  for (const when of ['at once', 'after a reload']) {
    await expectAgreed(page, 'speed', '2');
    assert.ok(await page.getByRole('checkbox', { name: 'sound' }).isChecked(), when);
    assert.match(await code(page), / sound\b(?!")/);
    assert.equal((await query(page)).sound, '');
    await page.reload();
  }
  await type(page, 'speed', 'fast');
  assert.equal(await table(page).evaluate(({ speed }) => speed), 3);
  await expectAgreed(page, 'speed', 'fast');
});

test('a link gives the same cards to a friend who has a saved game, and a reload keeps the progress', async () => {
  const page = await visit('?persist=club', CLIPBOARD);
  await tapFlip(page);
  await button(page, 'Copy link').click();
  await shows(page, 'Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const { seed } = await gameOn(page);
  await page.reload();
  assert.deepEqual([await seedOn(page), (await gameOn(page)).flips.length], [seed, 1]);

  const friend = await visit('?persist=club');
  await tapFlip(friend);
  await friend.goto(link);
  assert.deepEqual([await seedOn(friend), (await gameOn(friend)).flips.length], [seed, 0]);
});

test('a match’s address deals the same match, and the game’s own Share keeps the attributes', async () => {
  const page = await visit('?players=2&loop');
  assert.match(await code(page), /all\.min\.js[^]*<clock-solitaire-match players="2">/);
  assert.ok(await field(page, 'loop').isDisabled());
  const seed = await seedOn(page);
  await page.reload();
  assert.equal(await seedOn(page), seed);

  await page.getByRole('link', { name: 'Daily deal' }).click();
  await table(page).evaluate((game) => game.share());
  assert.ok((await log(page).first().textContent()).includes(`"${page.url()}"`));
});

test('a wrong value stays marked and named, and out of the snippet, until it is mended', async () => {
  const page = await visit('?variant=<b>&card-faces=elsewhere/{card}.png&dial=url(x)');
  await type(page, 'speed', 'brisk');
  await type(page, 'Width', '12');
  await type(page, 'timer', '90');
  const wrong = {
    variant: '"<b>"',
    'card-faces': 'own pictures',
    Dial: 'a colour',
    speed: '"brisk"',
    Width: '120',
  };
  for (const [name, words] of Object.entries(wrong)) {
    assert.equal(await field(page, name).getAttribute('aria-invalid'), 'true', name);
    const message = page.locator(`[id="${await field(page, name).getAttribute('aria-describedby')}"]`);
    assert.ok((await message.textContent()).includes(words), name);
  }
  assert.match(await code(page), /<clock-solitaire timer="90">/);
  assert.ok(!page.requests.some((path) => path.includes('elsewhere')));
  await expectAccessible(page);

  await type(page, 'speed', 'fast');
  assert.equal(await field(page, 'speed').getAttribute('aria-invalid'), null);
  assert.doesNotMatch(await page.getByRole('alert').textContent(), /speed/);
  await expectAgreed(page, 'speed', 'fast');
});

test('Copy stays under the pointer while a field commits, and “Copied” goes when the snippet changes', async () => {
  for (const options of [{}, PHONE]) {
    const page = await visit('', { ...options, ...CLIPBOARD });
    for (const [name, text] of [
      ['players', 'North, East, South, West'],
      ['speed', 'brisk'],
    ]) {
      await field(page, name).fill(text);
      await button(page, 'Copy').hover();
      const before = await button(page, 'Copy').boundingBox();
      await page.mouse.down();
      assert.deepEqual(await button(page, 'Copy').boundingBox(), before);
      await page.mouse.up();
      await shows(page, /^Copied$/);
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await code(page));
    }
    await field(page, 'sound').check();
    assert.equal(await page.getByText('Copied').count(), 0);
  }
});

test('presets, the handle and the colours change the game and the snippet together', async () => {
  const page = await visit('');
  await button(page, 'Tile').click();
  assert.deepEqual(await sizeOf(table(page)), [300, 250]);
  const handle = page.getByRole('button', { name: /^Resize/ });
  const { x, y } = await centreOf(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 50, { steps: 3 });
  await page.mouse.up();
  await handle.press('ArrowRight');
  await button(page, 'Baize').click();
  await field(page, 'Backs').fill('#123456');
  await page.reload();

  for (const each of [page, await paste(await code(page))]) {
    assert.deepEqual(await sizeOf(table(each)), [350, 350]);
    const colourOf = (part) =>
      each
        .locator(`[part~="${part}"]`)
        .first()
        .evaluate((element) => getComputedStyle(element).backgroundColor);
    assert.deepEqual(
      [await colourOf('dial'), await colourOf('back')],
      ['rgb(20, 84, 60)', 'rgb(18, 52, 86)'],
    );
  }
});

test('each snippet keeps accents and quotes, on a page in another charset too', async () => {
  const seed = 'café "Zoë" & {🂡} <b>';
  const page = await visit('?lang=de');
  await type(page, 'seed', seed);
  const choose = async (name) => (await page.getByRole('radio', { name }).check(), code(page));

  const download = page.getByRole('link', { name: 'clock-solitaire.all.min.js' });
  assert.equal(await download.getAttribute('download'), '');
  assert.equal(await seedOn(await paste(await code(page))), seed);
  const framed = await paste(await choose('iframe'));
  assert.equal(await seedOn(framed.frameLocator('iframe')), seed);

  const [imports, jsx] = (await choose('React')).split('export const Game =');
  assert.match(imports, /'clock-solitaire\/locales\/de'/);
  const compiled = transformSync(`return ${jsx}`, { loader: 'jsx', jsxFactory: 'Array.of' }).code;
  assert.deepEqual(new Function(compiled)()(), ['clock-solitaire', { seed, lang: 'de' }]);

  for (const name of ['Vue', 'Svelte']) {
    const [tag] = /<clock-solitaire[^]*<\/clock-solitaire>/.exec(await choose(name));
    const read = (html) =>
      new DOMParser().parseFromString(html, 'text/html').body.firstChild.getAttribute('seed');
    assert.equal(await page.evaluate(read, tag), seed);
    assert.equal(tag.includes('{'), name === 'Vue');
  }
});
