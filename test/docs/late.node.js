// The manual's recipe for a game far down an article.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { gameOn, snippet, startPages, tapFlip } from '../helpers/pages.js';

const { open, routes, close } = await startPages();
after(close);

const FILE = '/clock-solitaire.min.js';
const ARTICLE = `<p style="height: 4000px">Before</p>
  ${snippet('docs/embedding.md', 'late.html')}
  <p id="after" style="height: 4000px">After</p>
  <clock-solitaire></clock-solitaire>`;

/** Scrolls until the first game is that far below the screen, and lets every observer report. */
const scrollTo = (page, distance) =>
  page.evaluate(async (distance) => {
    const game = document.querySelector('clock-solitaire');
    scrollBy(0, game.getBoundingClientRect().top - innerHeight - distance);
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(game));
    await new Promise(requestAnimationFrame);
  }, distance);

const placesOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, clock-solitaire, #after')].map((each) =>
      each.getBoundingClientRect().toJSON(),
    ),
  );

for (const [width, height] of [
  [360, 640],
  [667, 331],
  [1280, 800],
]) {
  test(`at ${width} × ${height}, nothing is fetched until the game is near, and nothing shifts`, async (t) => {
    // The script is held back until the game's place is on the screen, where a shift would count.
    let send;
    const sent = new Promise((resolve) => (send = resolve));
    routes.set(FILE, async (koa) => {
      await sent;
      Object.assign(koa, { type: 'js', body: readFileSync(`dist${FILE}`) });
    });
    const page = await open(ARTICLE, { viewport: { width, height } });
    t.after(() => (send(), page.context().close()));

    await scrollTo(page, 700);
    assert.equal(await page.locator('script[src]').count(), 0);
    assert.deepEqual(
      page.requests.filter((path) => !/\.(html|ico)$/.test(path)),
      [],
    );
    await Promise.all([page.waitForRequest(`**${FILE}`), scrollTo(page, 500)]);

    await scrollTo(page, -height - 100);
    const before = await placesOn(page);
    send();
    await page.locator('[part~="board"]').first().waitFor();
    await page
      .locator('clock-solitaire')
      .first()
      .evaluate(({ settled }) => settled);
    assert.deepEqual(await placesOn(page), before);
    const shifts = await page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    assert.deepEqual(shifts, []);

    await tapFlip(page);
    assert.equal((await gameOn(page)).flips.length, 1);
    await scrollTo(page, -5000);
    assert.equal(await page.locator('script[src]').count(), 1);
    assert.deepEqual(page.noise, []);
  });
}
