// A shared link deals the same cards to anyone, on any day.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deal } from '../../dist/engine/index.js';
import { SCRIPT, startPages } from '../helpers/pages.js';

const { open, visit, browser, closePages, close } = await startPages();
afterEach(closePages);
after(close);

const INVITATION = /Play the same cards/;
const table = (page) => page.locator('clock-solitaire, clock-solitaire-match');

async function on(day) {
  const context = await browser.newContext({ reducedMotion: 'reduce' });
  await context.clock.setFixedTime(`${day}T12:00Z`);
  return { context };
}

/** Plays to the end, and gives the cards that came up and what Share gives out. */
const playAndShare = (page) =>
  table(page).evaluate((game) => {
    let shared;
    game.addEventListener('clock-share', (event) => ((shared = event.detail), event.preventDefault()));
    game.finish();
    game.share();
    return { ...shared, cards: game.game.flips.map(({ card }) => card) };
  });

/** A script's click, which does not wait for the ending. */
const pressAfterEnding = async (page, name) => {
  await table(page).evaluate((game) => game.finish());
  await page.getByRole('button', { name, exact: true }).dispatchEvent('click');
};

for (const [what, query, button] of [
  ['a random deal', ''],
  ['a winnable deal', 'winnable&mode=place&timer=60'],
  ['Play again', 'seed=42', 'Play again'],
  ['Play again among winnable deals', 'winnable&seed=42', 'Play again'],
  ['a given deck', `deck=${deal('7').join('+')}`],
  ['Watch', 'variant=watch'],
  ['the day’s deal', 'daily&persist'],
  ['the day’s winnable deal', 'daily=Asia/Tokyo&winnable'],
  ['a past day', 'day=2029-12-31'],
  ['a practice deal', 'daily&persist', 'Practice'],
  ['a match', 'players=2&rounds=1'],
]) {
  test(`the embed page’s link for ${what} deals the same cards to a friend the next day`, async () => {
    const page = await visit(`/dist/embed.html?${query}`, await on('2030-01-15'));
    if (button) await pressAfterEnding(page, button);
    const { text, url, cards } = await playAndShare(page);
    assert.match(text, INVITATION);
    const friend = await visit(url, await on('2030-01-16'));
    assert.deepEqual((await playAndShare(friend)).cards, cards);
    assert.deepEqual([...page.noise, ...friend.noise], []);
  });
}

test('a day’s link is that day’s game for the friend too, and its text carries the run of days', async () => {
  const { text, url } = await playAndShare(await visit('/dist/embed.html?daily', await on('2030-01-15')));
  assert.match(text, /1 day in a row[^]*Jan 15, 2030/);
  const friend = await visit(url, await on('2030-01-15'));
  assert.equal((await playAndShare(friend)).text, text);
});

test('where no link can deal the cards, the text invites nobody', async () => {
  for (const page of [
    await open(`${SCRIPT}<clock-solitaire></clock-solitaire>`),
    await visit(pathToFileURL('dist/embed.html').href),
  ]) {
    const { text, url } = await playAndShare(page);
    assert.equal(url, null);
    assert.doesNotMatch(text, INVITATION);
  }
});

test('the shared grid stands as the board does, in a chat of either direction', async () => {
  for (const lang of ['en', 'ar']) {
    const page = await open(
      `<script src="/dist/clock-solitaire.all.min.js"></script><clock-solitaire seed="42" lang="${lang}"></clock-solitaire>`,
    );
    const { text } = await playAndShare(page);
    for (const dir of ['ltr', 'rtl', 'auto']) {
      const lefts = await page.evaluate(
        ([textContent, dir]) => {
          const chat = document.body.appendChild(
            Object.assign(document.createElement('pre'), { textContent, dir }),
          );
          return [...textContent.matchAll(/[🟨🟦👑⬜]/gu)].map(({ 0: square, index }) => {
            const range = new Range();
            range.setStart(chat.firstChild, index);
            range.setEnd(chat.firstChild, index + square.length);
            return range.getBoundingClientRect().left;
          });
        },
        [text, dir],
      );
      const mirrored = lefts.filter((left, at) => at % 4 && left <= lefts[at - 1]);
      assert.deepEqual([lefts.length, mirrored], [16, []], `${lang} in ${dir}`);
    }
  }
});
