import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameOn } from '../helpers/pages.js';
import {
  choose,
  DAY,
  DESK,
  finish,
  flipOnce,
  go,
  link,
  open,
  PHONE,
  scoreOn,
  table,
  titled,
} from './play.js';
import { button, expectAccessible, expectInView, overflowOf, part, shows, visit } from './site.js';

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.localName);

test('the playground links to it first, and it links to the odds', async () => {
  const page = await visit('');
  await page.getByRole('link').first().click();
  await titled(page, 'Today’s deal');
  await link(page, 'What are the odds?').click();
  await page.waitForURL('**/demo/odds.html');
});

test('it opens on the player’s own day, and fills any screen without scrolling', async () => {
  const page = await open({ ...PHONE, timezoneId: 'Pacific/Auckland' });
  assert.equal((await gameOn(page)).seed, '2030-03-15');
  await page.clock.resume();
  for (const [width, height] of [
    [360, 640],
    [320, 480],
    [640, 360],
    [768, 1024],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    for (const each of [part(page, 'board'), button(page, 'Flip'), page.getByRole('heading', { level: 1 })])
      await expectInView(page, each);
    assert.ok((await part(page, 'board').boundingBox()).width > 0.7 * Math.min(width, height), `${width}`);
    assert.deepEqual(
      [await overflowOf(page), await page.evaluate('document.documentElement.scrollHeight')],
      [0, height],
    );
  }
  assert.deepEqual(page.noise, []);
});

test('the calendar shows each day’s score, deals a past day, and offers no day to come', async () => {
  const page = await open(PHONE);
  await finish(page);
  await choose(page, 'Days', 'March 1: no score yet');
  await titled(page, 'A past day');
  await finish(page);
  await page.reload();
  assert.deepEqual([(await gameOn(page)).seed, (await gameOn(page)).status], ['2030-03-01', 'won']);

  await choose(page, 'Games', /^Classic/);
  await button(page, 'Days').tap();
  assert.equal(await page.getByRole('grid').getByRole('link').count(), 14);
  assert.ok(await button(page, 'Later month').isDisabled());
  await link(page, 'March 1: 52 of 52 cards, won').waitFor();
  assert.equal(
    await link(page, `Today, March 14: ${scoreOn(DAY)} of 52 cards`).textContent(),
    `14 ${scoreOn(DAY)}`,
  );
  assert.deepEqual(await page.getByRole('definition').allTextContents(), ['1', '1', '2']);
  await page.clock.resume();
  await expectAccessible(page);

  await button(page, 'Earlier month').tap();
  assert.equal(await page.getByRole('grid', { name: 'February 2030' }).getByRole('link').count(), 28);
  // The first of that month is a Friday, and an American week begins on Sunday.
  assert.equal(await page.getByRole('gridcell').nth(5).innerText(), '1');
  await link(page, 'February 28').tap();
  assert.equal((await gameOn(page)).seed, '2030-02-28');
  await page.goBack();
  await titled(page, 'Classic');
});

test('a day’s link leads to its own cards, though practice is under way', async () => {
  const page = await open(PHONE);
  await finish(page);
  await page.clock.runFor(5000);
  await button(page, 'Practice').tap();
  await flipOnce(page);
  await page.reload();
  await titled(page, 'Practice');
  await choose(page, 'Days', /^Today, March 14/);
  await titled(page, 'Today’s deal');
  assert.equal((await gameOn(page)).status, 'lost');
});

test('each way of playing keeps its own game, and its shared link deals the same cards', async () => {
  const page = await open(PHONE);
  const friend = await open(PHONE, '', '2030-03-13T12:00Z');
  const ways = {
    Classic: { mode: 'flip', variant: 'clock' },
    'Place the cards': { mode: 'place', timer: true },
    'Time Pressure': { mode: 'place', timer: 60, winnable: true },
    Watch: { variant: 'watch' },
    Sundial: { variant: 'sundial' },
    Travellers: { variant: 'travellers' },
    '3 players': { localName: 'clock-solitaire-match' },
  };
  const flipAndShare = (page, wanted = {}) =>
    table(page).evaluate((game, names) => {
      let url;
      game.addEventListener('clock-share', (event) => ((url = event.detail.url), event.preventDefault()));
      game.flip();
      game.share();
      const { seed, seen } = game.game;
      return { url, seed, seen, rules: Object.fromEntries(names.map((name) => [name, game[name]])) };
    }, Object.keys(wanted));

  // For this friend, the day has not come yet.
  await friend.goto((await flipAndShare(page)).url);
  assert.equal((await gameOn(friend)).seed, DAY);
  await titled(friend, 'A day ahead');

  for (const [name, rules] of Object.entries(ways)) {
    await choose(page, 'Games', name);
    const mine = await flipAndShare(page, rules);
    assert.deepEqual([mine.rules, mine.seen], [rules, 1], name);
    await friend.goto(mine.url);
    assert.deepEqual(await flipAndShare(friend, rules), mine, name);
  }
  await choose(page, 'Games', 'Sundial');
  assert.equal((await gameOn(page)).seen, 1);
  assert.deepEqual([...page.noise, ...friend.noise], []);
});

test('a race stands still behind a menu, and goes on when that closes', async () => {
  const page = await open(PHONE, '?way=race');
  await button(page, 'Flip').tap();
  await button(page, 'Games').tap();
  await page.clock.runFor(5000);
  assert.equal((await gameOn(page)).remaining, 60_000);
  await page.touchscreen.tap(180, 635);
  await page.waitForFunction(() => !document.querySelector('main > *').game.paused);
  await page.clock.runFor(5000);
  assert.equal((await gameOn(page)).remaining, 55_000);
});

test('at midnight an untouched table and the calendar move on, and a result waits', async () => {
  const [untouched, played] = [await open(DESK), await open(DESK)];
  await finish(played);
  for (const page of [untouched, played]) {
    await page.clock.fastForward('12:00:01');
    await link(page, 'Today, March 15').waitFor();
  }
  await shows(untouched, 'Friday, Mar 15');
  await titled(played, 'Yesterday');
  await link(played, 'Today, March 15').click();
  for (const page of [untouched, played]) assert.equal((await gameOn(page)).seed, '2030-03-15');
});

test('the keyboard alone picks a day and plays it, in the sheet and beside the table', async () => {
  for (const viewport of [PHONE.viewport, DESK.viewport]) {
    const page = await open({ viewport });
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    if (viewport === PHONE.viewport) {
      for (let tabs = 0; tabs < 6 && !(await page.locator('#open-days:focus').count()); tabs++)
        await press('Shift+Tab');
      await press('Enter');
    }
    for (let tabs = 0; tabs < 12 && !/^Today,/.test(await focused(page)); tabs++) await press('Tab');
    await press('ArrowRight');
    assert.match(await focused(page), /^Today, March 14/);
    await press('ArrowUp', 'ArrowUp', 'ArrowLeft');
    assert.match(await focused(page), /^February 27/);
    await press('Home');
    assert.match(await focused(page), /^February 24/);
    await press('End');
    assert.match(await focused(page), /^March 2:/);
    await press('Home', 'PageUp', 'ArrowDown', 'Enter');
    await titled(page, 'A past day');
    await press('Enter', 'Enter');
    assert.deepEqual([(await gameOn(page)).seed, (await gameOn(page)).seen], ['2030-01-08', 2]);
  }
});

test('an address that means nothing opens a game, and its text stays text', async () => {
  const page = await open(PHONE, '?way=constructor&players=99');
  await titled(page, 'Today’s deal');
  for (const seed of ['2030-02-30', '<img src=x>']) {
    await page.goto(new URL(`?${new URLSearchParams({ deal: seed })}`, page.url()).href);
    await titled(page, 'Classic');
    assert.equal((await gameOn(page)).seed, seed);
  }
  assert.deepEqual(page.noise, []);
});

test('Install shows while the browser offers it, and asks the browser once', async () => {
  const page = await open(PHONE);
  await button(page, 'Games').tap();
  assert.equal(await button(page, 'Install').count(), 0);
  await page.evaluate(() => {
    window.asked = 0;
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => window.asked++ }));
  });
  await button(page, 'Install').tap();
  assert.deepEqual([await page.evaluate('asked'), await button(page, 'Install').count()], [1, 0]);
});

test('a past day and a friend’s day that is ahead show the way to today, on any screen', async () => {
  const page = await open(PHONE, '?deal=2030-03-01');
  const way = link(page, 'Today’s deal').getByText('Today');
  for (const viewport of [{ width: 640, height: 360 }, DESK.viewport, { width: 320, height: 480 }]) {
    await page.setViewportSize(viewport);
    await expectInView(page, way);
  }
  await go(page, '?deal=2030-03-15');
  await expectInView(page, page.getByText('Your friend’s day is ahead of yours.'));
  await way.tap();
  assert.deepEqual([(await gameOn(page)).seed, await way.isVisible()], [DAY, false]);
  assert.equal(await page.getByRole('note').count(), 0);
});

test('a link to today does not hold the page on that day', async () => {
  const page = await open(PHONE, `?deal=${DAY}`);
  await finish(page);
  await page.clock.fastForward('20:00:00');
  await button(page, 'Today’s deal').waitFor();
  await page.clock.runFor(500);
  await button(page, 'Today’s deal').tap();
  await flipOnce(page);
  await page.reload();
  assert.deepEqual([(await gameOn(page)).seed, (await gameOn(page)).seen], ['2030-03-15', 1]);
});

test('a shared link resumes the next game while it is under way, and a rematch for good', async () => {
  const page = await open(PHONE);
  const seed = () => table(page).evaluate((game) => game.game.seed);
  for (const query of ['?way=race&deal=7b', '?players=3&deal=7']) {
    await go(page, query);
    const shared = await seed();
    await table(page).evaluate(
      (game) => (game.finish(), (game.newGame ?? game.newMatch).call(game), game.flip()),
    );
    const other = await seed();
    await go(page, query);
    assert.deepEqual([await seed(), other === shared], [other, false]);
    await finish(page);
    const last = await seed();
    await go(page, query);
    assert.equal(await seed(), query.includes('players') ? last : shared);
  }
});

test('tomorrow’s link scores on its day in a tab that was left open, and early play breaks no run', async () => {
  const page = await open(DESK, '?deal=2030-03-15');
  await titled(page, 'A day ahead');
  await page.clock.fastForward('24:00:00');
  await titled(page, 'Today’s deal');
  await finish(page);
  await go(page, '?deal=2030-03-16');
  await finish(page);
  const run = () => link(page, /in your run/).evaluateAll((days) => days.map(({ dataset }) => dataset.date));
  await link(page, `March 16: ${scoreOn('2030-03-16')} of 52 cards`).waitFor();
  assert.deepEqual(await run(), ['2030-03-15']);
  await page.clock.fastForward('24:00:00');
  await titled(page, 'Today’s deal');
  assert.deepEqual(await run(), ['2030-03-15', '2030-03-16']);
});

test('a link made by hand deals its cards, and the first of all months has a calendar', async () => {
  const page = await open(PHONE, '?seed=7b');
  assert.equal((await gameOn(page)).seed, '7b');
  await go(page, '?deal=0000-01-01');
  await button(page, 'Days').tap();
  assert.equal(await page.getByRole('grid').getByRole('link').count(), 31);
  assert.ok(await button(page, 'Earlier month').isDisabled());
  await link(page, /^January 1:/).press('ArrowUp');
  assert.match(await focused(page), /^January 1:/);
  assert.deepEqual(page.noise, []);
});

test('the calendar marks a half-played day, and the days of the run but not one played late', async () => {
  const page = await open(DESK, '', '2030-03-13T12:00Z');
  await finish(page);
  await page.clock.fastForward('24:00:00');
  await link(page, /^March 12/).click();
  await finish(page);
  await link(page, /^March 2:/).click();
  await flipOnce(page);
  await link(page, 'March 2: half played').waitFor();
  await go(page, '');
  await finish(page);
  const named = (name) => link(page, name).evaluateAll((days) => days.map(({ dataset }) => dataset.date));
  assert.deepEqual(await named(/half played/), ['2030-03-02']);
  assert.deepEqual(await named(/in your run/), ['2030-03-13', DAY]);
  assert.deepEqual(await named(/of 52 cards/), ['2030-03-12', '2030-03-13', DAY]);
});

test('with storage full, the result and the calendar agree, also after other games', async () => {
  const page = await open(DESK);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await finish(page);
  await button(page, 'Not saved').waitFor();
  await link(page, /^March 2:/).click();
  await flipOnce(page);
  await link(page, 'Classic').click();
  await link(page, 'March 2: half played').waitFor();
  await link(page, `Today, March 14: ${scoreOn(DAY)} of 52 cards`).click();
  assert.equal((await gameOn(page)).status, 'lost');
});

test('a day that another tab has played opens with its result', async () => {
  const page = await open(DESK, '?way=classic');
  await finish(await visit('play/', { context: page.context() }));
  await link(page, `Today, March 14: ${scoreOn(DAY)} of 52 cards`).click();
  assert.equal((await gameOn(page)).status, 'lost');
});
