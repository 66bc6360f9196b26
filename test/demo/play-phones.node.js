// The play page as people set it up: their settings, fonts, digits and browsers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameOn } from '../helpers/pages.js';
import { DAY, finish, go, link, open, PHONE, table, titled } from './play.js';
import {
  BASE,
  button,
  expectAccessible,
  expectInView,
  overflowOf,
  pages,
  part,
  shows,
  styleOf,
} from './site.js';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const radio = (page, name) => page.getByRole('radio', { name });

test('colours, language and suits change at once, and stay for every game and visit', async () => {
  const page = await open({ ...PHONE, colorScheme: 'dark' });
  const look = async () => [
    await styleOf(page.locator('body'), 'backgroundColor'),
    await styleOf(part(page, 'board'), 'colorScheme'),
    await table(page).evaluate(({ fourColor }) => fourColor),
    await page.evaluate('document.dir'),
  ];
  await button(page, 'Settings').tap();
  await radio(page, 'Light').check();
  await page.getByRole('switch', { name: 'Four-colour suits' }).check();
  await radio(page, 'العربية').check();
  const chosen = ['rgb(246, 240, 228)', 'light only', true, 'rtl'];
  assert.deepEqual(await look(), chosen);
  await page.getByRole('dialog', { name: 'الإعدادات' }).locator('[value=ar]:focus').waitFor();
  await page.clock.resume();
  await expectAccessible(page);

  await go(page, '?players=2');
  await titled(page, 'مباراة');
  assert.deepEqual(await look(), chosen);
  await go(page, '');
  await button(page, 'الإعدادات').tap();
  await radio(page, 'Deutsch').check();
  await radio(page, 'System').check();
  await button(page, 'Schließen').tap();
  await button(page, 'Aufdecken').waitFor();
  assert.deepEqual(await look(), ['rgb(16, 20, 31)', 'dark only', true, 'ltr']);
  assert.deepEqual(page.noise, []);
});

test('under a large font the header wraps, and on a narrow phone the calendar’s dates can be read', async () => {
  const page = await open({ ...PHONE, locale: 'de-DE' });
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  for (const query of ['?way=place', '']) {
    await go(page, query);
    await expectInView(page, part(page, 'board'));
    const cut = await page
      .locator('hgroup > *')
      .evaluateAll((lines) => lines.filter((line) => line.scrollWidth > line.clientWidth).length);
    assert.deepEqual(
      [await styleOf(page.locator('html'), 'fontSize'), cut, await overflowOf(page)],
      ['24px', 0, 0],
    );
  }
  const small = await open({ ...PHONE, viewport: { width: 320, height: 568 } });
  await finish(small);
  await button(small, 'Days').tap();
  assert.equal(await styleOf(link(small, /^Today, March/).getByText('14'), 'fontSize'), '12px');
});

test('Egypt’s Arabic has one kind of digit, in spoken names too, and a link to English says so', async () => {
  const page = await open({ ...PHONE, locale: 'ar-EG' });
  await finish(page);
  await go(page, '?players=3');
  for (const menu of ['الأيام', 'الألعاب']) {
    await page.keyboard.press('Escape');
    await button(page, menu).tap();
    const said = await page
      .locator('header, dialog')
      .evaluateAll((boxes) =>
        boxes.flatMap((box) => [
          box.innerText,
          ...[...box.querySelectorAll('*')].map((each) => each.ariaLabel),
        ]),
      );
    assert.match(said.join(), /٣/);
    assert.doesNotMatch(said.join(), /\d/);
  }
  assert.equal(await link(page, 'بالإنجليزية').count(), 2);
});

test('no link leads out while the host cannot be reached', async () => {
  const page = await open({ ...PHONE, serviceWorkers: 'block' });
  const odds = link(page, 'What are the odds?');
  await page.route('**/odds.html', (request) => request.abort());
  await button(page, 'Games').tap();
  await odds.waitFor({ state: 'detached' });
  await page.unrouteAll();
  await page.evaluate('dispatchEvent(new Event("online"))');
  await odds.waitFor();
  await page.context().setOffline(true);
  await odds.waitFor({ state: 'detached' });
  assert.equal(await link(page, 'your own page').count(), 0);
});

test('free play and a match say Today, in the header and in the Games sheet', async () => {
  const page = await open(PHONE, '?way=classic');
  await page.getByRole('banner').getByText('Today', { exact: true }).tap();
  await titled(page, 'Today’s deal');
  await go(page, '?players=2');
  await page.getByRole('banner').getByText('Today', { exact: true }).waitFor();
  await button(page, 'Games').tap();
  await link(page.getByRole('dialog'), 'Today’s deal').tap();
  assert.equal((await gameOn(page)).seed, DAY);
  await go(page, '?deal=2030-08-01');
  await titled(page, 'A day to come');
  await shows(page, 'This day has not come yet.');
});

test('an app’s own browser is told to open a real one, and not to install', async () => {
  for (const userAgent of [
    `${IPHONE} Safari/604.1 Instagram 400.0`,
    IPHONE,
    'Mozilla/5.0 (Linux; Android 14; wv)',
  ]) {
    const page = await open({ ...PHONE, userAgent });
    await shows(page.getByRole('note'), 'Open this in your own browser');
    await button(page, 'How?').tap();
    await shows(page.getByRole('dialog'), 'Open the app’s menu');
    assert.equal(await page.getByText('Home Screen').count(), 0);
  }
});

test('Firefox, which would ask the player, is not asked to keep the storage', async () => {
  const page = await open({
    userAgent: 'Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0',
  });
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.asked = true)));
  await finish(page);
  assert.equal(await page.evaluate('window.asked'), undefined);
});

async function withType(options, standard, query = '') {
  const page = await open(options);
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard } });
  await go(page, query);
  await part(page, 'board').waitFor();
  await page.clock.runFor(100);
  return page;
}

test('with little room the first prompt comes before the hint, which waits for the result', async () => {
  const safari = { ...PHONE, userAgent: `${IPHONE} Safari/604.1` };
  for (const [width, height, type] of [
    [375, 553, 16],
    [360, 640, 32],
    [360, 640, 24],
    [390, 664, 16],
  ]) {
    const page = await withType({ ...safari, viewport: { width, height } }, type, '?deal=42');
    await expectInView(page, page.getByText('Tap the cards'));
    await finish(page);
    await page.clock.runFor(9000);
    await shows(page, 'Keep your days safe');
  }
});

test('in large German type no word of a sheet is broken, and a day’s figures keep within its ring', async () => {
  const page = await withType({ ...PHONE, locale: 'de-DE' }, 28);
  await finish(page);
  const broken = () =>
    page.getByRole('dialog').evaluate((sheet) => {
      const [walker, range, words] = [
        document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT),
        new Range(),
        [],
      ];
      while (walker.nextNode()) {
        const { currentNode: node } = walker;
        const ring = node.parentElement.closest('a.day')?.getBoundingClientRect();
        for (const { 0: word, index } of node.data.matchAll(/[^\s-]+/g)) {
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          const { left, right, top, bottom } = range.getBoundingClientRect();
          const spills =
            ring &&
            (left < ring.left + 3 || right > ring.right - 3 || top < ring.top || bottom > ring.bottom);
          if (range.getClientRects().length > 1 || right > innerWidth || spills) words.push(word);
        }
      }
      return words;
    });
  for (const menu of ['Spiele', 'Tage', 'Optionen']) {
    await page.locator('#menus button').nth(['Tage', 'Spiele', 'Optionen'].indexOf(menu)).tap();
    assert.deepEqual(await broken(), [], menu);
    await page.keyboard.press('Escape');
    await page.clock.runFor(1000);
    await page.locator('#veil').waitFor({ state: 'hidden' });
  }
});

test('in a frame far down a page, it takes neither the focus nor the scroll', async () => {
  const { url } = pages;
  const host = await pages.open(
    `<p style="height:3000px"></p><iframe src="${url}${BASE}/demo/play/" width="360" height="640"></iframe>`,
  );
  await host
    .frameLocator('iframe')
    .locator('clock-solitaire')
    .evaluate((game) => game.settled);
  assert.deepEqual(await host.evaluate('[scrollY, document.activeElement.localName]'), [0, 'body']);
});
