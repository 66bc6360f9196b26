// Place mode under a real finger and a real mouse, neither of which lands and lifts on one spot.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { centreOf, SCRIPT, startPages } from '../helpers/pages.js';
import { stepped } from '../helpers/stepped.js';

const pages = await startPages();
afterEach(pages.closePages);
after(pages.close);

const PHONE = { hasTouch: true, isMobile: true, reducedMotion: 'reduce' };
const pileAt = (page, pile) => page.locator('[part~=pile]').nth(pile - 1);
const standing = (page) => page.evaluate('[game.game.seen, game.game.mistakes]');

async function swipe(page, { x, y }, [right, down]) {
  const session = await page.context().newCDPSession(page);
  const send = (type, share) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: type === 'touchEnd' ? [] : [{ x: x + right * share, y: y + down * share }],
    });
  await send('touchStart', 0);
  for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', share);
  await send('touchEnd');
}

async function slideMouse(page, { x, y }, [right, down]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 3 });
  await page.mouse.up();
}

const SLIDES = [0, 6, 18, 26, 70].flatMap((far) => [
  [far, 0],
  [-far, 0],
  [0, far],
  [0, -far],
]);

for (const variant of ['clock', 'travellers']) {
  for (const [name, slide, options] of [
    ['a finger', swipe, PHONE],
    ['a mouse', slideMouse, { reducedMotion: 'reduce' }],
  ]) {
    test(`${name} that comes down on the right pile places one card, however it slides: ${variant}`, async () => {
      const page = await stepped(pages, `seed="13" mode="place" variant="${variant}"`, [360, 640], options);
      await page.evaluate('game.flip(); pass(600)');
      for (const [at, way] of SLIDES.entries()) {
        await slide(page, await centreOf(pileAt(page, await page.evaluate('game.game.next'))), way);
        await page.evaluate('pass(0)');
        assert.deepEqual(
          [await standing(page), await page.locator('[data-ribbon]').count()],
          [[at + 2, 0], 0],
          `${way}`,
        );
        await page.evaluate('pass(600)');
      }
    });
  }

  test(`a right tap on another pile acts at once, however near the last one: ${variant}`, async () => {
    const page = await stepped(pages, `seed="13" mode="place" variant="${variant}"`, [360, 640], PHONE);
    await page.evaluate('game.flip(); pass(600)');
    const flips = await page.evaluate('{ const twin = game.cloneNode(); twin.finish(); twin.game.flips }');
    for (const [at, { to }] of flips.slice(0, -2).entries()) {
      // On the edge that faces the next pile.
      const [own, next] = [
        await pileAt(page, to).boundingBox(),
        await centreOf(pileAt(page, flips[at + 1].to)),
      ];
      const within = (value, start, length) => Math.max(start + 4, Math.min(value, start + length - 4));
      await page.touchscreen.tap(within(next.x, own.x, own.width), within(next.y, own.y, own.height));
      assert.deepEqual(await standing(page), [at + 2, 0]);
      await page.evaluate(`pass(${flips[at + 1].to === to ? 600 : 200})`);
    }
  });
}

test('a swipe from any other pile scrolls the page, and is no move', async () => {
  const page = await pages.open(
    `${SCRIPT}<clock-solitaire id="game" seed="42" mode="place"></clock-solitaire><p style="height:300vh">`,
    { ...PHONE, viewport: { width: 360, height: 640 } },
  );
  await page.evaluate('game.flip(); game.settled');
  await swipe(page, await centreOf(pileAt(page, 6)), [0, -120]);
  await page.waitForFunction('scrollY > 50');
  assert.deepEqual(await standing(page), [1, 0]);
});
