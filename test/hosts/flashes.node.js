// A cautious reading of WCAG 2.3.1: no more than a quarter of a 341 by 256 px field flashes over three times a second.
/* global game, pass */
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { startPages } from '../helpers/pages.js';
import { pixelsOf, stepped } from '../helpers/stepped.js';

const pages = await startPages();
afterEach(pages.closePages);
after(pages.close);
const [SIDE, SCALE, FRAMES] = [768, 0.125, 30];

const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
const luminance = (pixels, at) =>
  0.2126 * linear(pixels[at * 4]) + 0.7152 * linear(pixels[at * 4 + 1]) + 0.0722 * linear(pixels[at * 4 + 2]);

/** A flash is two opposite changes of a tenth or more, where the darker side is below 0.8. */
function flashesIn(values) {
  let [changes, direction, extreme] = [0, 0, values[0]];
  for (const value of values) {
    if ((value - extreme) * direction > 0) extreme = value;
    else if (Math.abs(value - extreme) >= 0.1 && Math.min(value, extreme) < 0.8)
      [changes, direction, extreme] = [changes + 1, Math.sign(value - extreme), value];
  }
  return changes / 2;
}

/** The largest share of a field that flashes in the second after `begin`. */
async function flashing(attributes, begin) {
  const page = await stepped(pages, `${attributes} seed="13" layout="board"`, [SIDE, SIDE], {
    deviceScaleFactor: SCALE,
  });
  await page.evaluate(begin);
  const frames = [];
  while (frames.length < FRAMES) {
    await page.evaluate((step) => pass(step), 1000 / FRAMES);
    frames.push(await pixelsOf(page, await page.screenshot()));
  }
  await page.context().close();
  const [side, width, height] = [SIDE, 341, 256].map((pixels) => Math.round(pixels * SCALE));
  const flashes = [...Array(side * side).keys()].map(
    (at) => flashesIn(frames.map((frame) => luminance(frame, at))) > 3,
  );
  let worst = 0;
  for (let top = 0; top + height <= side; top += 2) {
    for (let left = 0; left + width <= side; left += 2) {
      let count = 0;
      for (let y = top; y < top + height; y++)
        for (let x = left; x < left + width; x++) count += flashes[y * side + x];
      worst = Math.max(worst, count / (width * height));
    }
  }
  return worst;
}

const autoplay = () => (game.play(), pass(4000 / game.speed));

// Each way of drawing a flip at the fastest speed that has it, and the liveliest second of a win.
for (const [attributes, begin] of [
  ['speed="3"', autoplay],
  ['speed="8" variant="travellers"', autoplay],
  ['speed="20"', autoplay],
  ['speed="60"', autoplay],
  ['variant="clock"', () => (game.finish(), pass(1900))],
]) {
  test(`${attributes} stays under the limit for flashes`, async () => {
    const share = await flashing(attributes, begin);
    assert.ok(share <= 0.25, `${share} of a field flashes`);
  });
}

test('a board that does flash is found out', async () => {
  const blink = () =>
    void game.shadowRoot.firstElementChild.animate({ opacity: [0, 1, 0] }, { duration: 200, iterations: 9 });
  assert.ok((await flashing('', blink)) > 0.25);
});
