// Take your days with you: from one browser to another, with no server.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { gameOn } from '../helpers/pages.js';
import { yearsOfPlay } from '../helpers/years.js';
import { DAY, DESK, finish, flipOnce, go, link, open, PHONE, scoreOn, table } from './play.js';
import { button, CLIPBOARD, expectAccessible, expectInView, shows } from './site.js';

const MOVE = 'Take your days with you';
const codeOf = (text) => deflateSync(text).toString('base64url');
const stored = (page) => page.evaluate('({ ...localStorage })');
const daysOn = (page) => table(page).evaluate((game) => game.stats.days);
const figures = (page) => page.getByRole('dialog').getByRole('definition').allTextContents();
const paste = (page, text) => page.getByRole('textbox', { name: 'paste its link here' }).fill(text);
const countAsking = (page) =>
  page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => window.asked++;
  });

test('a link carries the days and today’s game, and says what it brings before it does', async () => {
  const desk = await open({ ...DESK, ...CLIPBOARD }, '', '2030-03-13T12:00Z');
  await countAsking(desk);
  await finish(desk);
  assert.equal(await desk.evaluate('asked'), 1);
  await desk.clock.fastForward('24:00:00');
  await link(desk, 'Today’s deal').click();
  await flipOnce(desk);
  await link(desk, 'Classic').click();
  await button(desk, MOVE).click();
  await desk.waitForFunction('document.querySelector("input[readonly]").value');
  await button(desk, 'Copy link').click();
  await shows(desk, 'Copied.');
  const copied = await desk.evaluate('navigator.clipboard.readText()');

  const phone = await open(PHONE, '?deal=2030-03-01');
  await finish(phone);
  const before = await stored(phone);
  await phone.goto(copied);
  await button(phone, 'Bring them in').waitFor();
  assert.equal(phone.url(), copied);
  await phone.reload();
  await shows(phone, 'Today’s game comes too, at card 1.');
  assert.deepEqual([await figures(phone), await stored(phone)], [['1', '2', '1'], before]);
  await button(phone, 'Not now').tap();
  await phone.waitForFunction('!history.state.covers');
  assert.deepEqual([await stored(phone), new URL(phone.url()).hash], [before, '']);

  // This time the page is already open.
  await phone.goto(copied);
  await countAsking(phone);
  await button(phone, 'Bring them in').tap();
  await shows(phone, 'Your days are here.');
  assert.deepEqual([await phone.evaluate('asked'), new URL(phone.url()).hash], [1, '']);
  await phone.reload();
  assert.deepEqual(
    [await daysOn(phone), (await gameOn(phone)).seen],
    [{ '2030-03-01': 52, '2030-03-13': scoreOn('2030-03-13') }, 1],
  );
  assert.deepEqual([...desk.noise, ...phone.noise], []);
});

test('a code can be pasted in any ordinary form, and a bad one gets a message and changes nothing', async () => {
  const page = await open({ ...PHONE, viewport: { width: 320, height: 480 } });
  const record = await page.evaluate(() => {
    const other = Object.assign(document.createElement('clock-solitaire'), { daily: 'local' });
    other.finish();
    return JSON.stringify(other.save());
  });
  const code = codeOf(record);
  await button(page, 'Days').tap();
  await button(page, MOVE).tap();
  const before = await stored(page);
  const offer = button(page, 'Bring them in');
  const good = [
    code,
    ` ${page.url()}#days=${code}\n`,
    `<https://example.com/#days=${code.replace(/.{60}/g, '$&\n')}>.`,
  ];
  for (const [at, [bad, message]] of [
    [code.slice(0, -5), 'damaged'],
    [`${code.slice(0, 80)}${code[80] === 'A' ? 'B' : 'A'}${code.slice(81)}`, 'damaged'],
    ['<img src=x>', 'damaged'],
    [codeOf(record.replace(/"seen":\d+/, '"seen":99')), 'damaged'],
    [codeOf('{"version":99}'), 'newer version'],
    ['A'.repeat(64_001), 'too long'],
    [codeOf(' '.repeat(1_000_000)), 'too long'],
  ].entries()) {
    await paste(page, good[at % good.length]);
    await offer.waitFor();
    await paste(page, bad);
    await shows(page.getByRole('status'), new RegExp(`${message}.*Nothing has changed`));
    assert.equal(await offer.count(), 0);
  }
  assert.deepEqual(await stored(page), before);

  await paste(page, code);
  await expectInView(page, offer);
  await page.clock.resume();
  await expectAccessible(page);
  await offer.tap();
  await button(page, 'Done').tap();
  assert.deepEqual([await daysOn(page), (await gameOn(page)).status], [{ [DAY]: scoreOn(DAY) }, 'lost']);

  await go(page, `?way=classic#days=${code}`);
  await shows(page, 'All of those days are here already.');
  await go(page, `#days=${code.slice(0, 99)}`);
  await shows(page, 'This link is damaged');
  assert.deepEqual(page.noise, []);
});

async function linkOn(page) {
  await button(page, MOVE).click();
  await page.waitForFunction('document.querySelector("input[readonly]").value');
  const made = await page.locator('input[readonly]').inputValue();
  await button(page, 'Close').click();
  return made;
}

test('three years fit in a chat’s message with no long run of letters, and come back after an erasure', async () => {
  const page = await open(DESK);
  const { record, expected } = yearsOfPlay(3, DAY);
  await table(page).evaluate((game, record) => game.merge(record), record);
  const made = await linkOn(page);
  assert.ok(made.length <= 4096, `${made.length}`);
  assert.doesNotMatch(made, /[\w-]{302}/);

  await table(page).evaluate((game) => game.show('stats'));
  await button(page, 'Reset').click();
  await page.clock.runFor(2000);
  await button(page, 'Erase').click();
  assert.deepEqual(await daysOn(page), {});
  await page.goto(`${made}.`);
  await button(page, 'Bring them in').waitFor();
  assert.deepEqual(await figures(page), Array(3).fill(expected.days.toLocaleString('en')));
  await button(page, 'Bring them in').click();
  assert.equal(Object.keys(await daysOn(page)).length, expected.days);
});

test('the preview calls no practice deal today’s game, and a link of an earlier release opens', async () => {
  const [there, here] = [await open(DESK, '?deal=2030-03-02'), await open(DESK)];
  await table(there).evaluate((game) => game.flip());
  await go(there, '');
  const whole = await table(there).evaluate((game) => (game.newGame('7'), game.flip(), game.save()));
  await go(here, `#days=${codeOf(JSON.stringify(whole))}`);
  await shows(here, 'Half-played days that come too: 1.');
  assert.equal(await here.getByText('Today’s game comes').count(), 0);

  const { game: released } = JSON.parse(readFileSync('test/storage/saved-v3.json', 'utf8'));
  await go(here, `#days=${codeOf(JSON.stringify(released))}`);
  await button(here, 'Bring them in').click();
  assert.deepEqual(await daysOn(here), { '2030-01-14': 46, '2030-01-15': 51 });
});

test('a link is found among words, with its lines broken or not', async () => {
  const page = await open(DESK);
  await finish(page);
  await button(page, MOVE).click();
  await page.waitForFunction('document.querySelector("input[readonly]").value');
  const own = await page.locator('input[readonly]').inputValue();
  const other = await open(DESK);
  await button(other, MOVE).click();
  for (const link of [own, own.replace(/.{40}/g, '$& ')]) {
    for (const text of [
      `Here: ${link} thanks`,
      `(${link}) see you at 5`,
      `${link} ${'and so on '.repeat(9)}`,
    ]) {
      await paste(other, '');
      await button(other, 'Bring them in').waitFor({ state: 'detached' });
      await paste(other, text);
      await button(other, 'Bring them in').waitFor();
    }
  }
});
