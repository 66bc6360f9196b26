// What a host's own tools make of the game: a library that takes the wheel, and two that take pictures.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { centreOf, startPages } from '../helpers/pages.js';
import { pixelsOf } from '../helpers/stepped.js';
import { hostProject } from './project.js';

const { folder, bundle } = hostProject();
const { open, close } = await startPages(folder);
after(close);

await bundle(
  'tools.js',
  `import Lenis from 'lenis'; import html2canvas from 'html2canvas'; import { toCanvas } from 'html-to-image';
  Object.assign(window, { Lenis, html2canvas, toCanvas })`,
);

const pageWith = (attributes, [width, height], below = '') =>
  open(
    `<style>body { margin: 0; background: white }</style>
    <script src="/node_modules/clock-solitaire/dist/clock-solitaire.min.js"></script><script src="/tools.js"></script>
    <clock-solitaire id="game" ${attributes} style="height: ${height}px"></clock-solitaire>${below}`,
    { viewport: { width, height }, reducedMotion: 'reduce' },
  );

test('Lenis: the wheel scrolls Help while it can, and then the page', async () => {
  const page = await pageWith('mode="place"', [300, 300], '<div style="height: 3000px"></div>');
  await page.evaluate(`window.lenis = new Lenis({ autoRaf: true }); game.show('help'); game.settled`);
  const help = page.getByRole('group', { name: 'How to play' });
  const { x, y } = await centreOf(help);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 2000);
  await page.waitForFunction(
    ({ scrollTop, scrollHeight, clientHeight }) => scrollTop && scrollHeight - clientHeight - scrollTop < 1,
    await help.elementHandle(),
  );
  assert.equal(await page.evaluate('lenis.targetScroll'), 0);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction('scrollY > 50');
});

/** The share of a picture's 8 px squares whose mean colour is far from that of the browser's own picture. */
function difference(drawn, real, width) {
  const sums = new Map();
  for (let at = 0; at < real.length; at++) {
    const pixel = at >> 2;
    const square = `${(pixel % width) >> 3} ${Math.floor(pixel / width) >> 3} ${at % 4}`;
    sums.set(square, (sums.get(square) ?? 0) + drawn[at] - real[at]);
  }
  const far = new Set(
    [...sums].filter(([, sum]) => Math.abs(sum) > 64 * 56).map(([name]) => name.slice(0, -2)),
  );
  return far.size / (sums.size / 4);
}

// html2canvas draws neither rays nor a slider, and sets type a little off.
for (const [name, tool, allowed] of [
  ['html2canvas', 'html2canvas', 0.03],
  ['html-to-image', 'toCanvas', 0.002],
]) {
  for (const [attributes, steps] of [
    ['seed="42"', 'for (let flips = 0; flips < 9; flips++) game.flip()'],
    ['seed="13" theme="dark"', 'game.finish()'],
  ]) {
    test(`${name} takes a true picture of <${attributes}>`, async () => {
      const page = await pageWith(attributes, [360, 600]);
      await page.evaluate(`${steps}; game.settled`);
      await page.locator('[data-main]:not([aria-disabled])').waitFor();
      const address = await page.evaluate(`${tool}(document.body).then((canvas) => canvas.toDataURL())`);
      const drawn = Buffer.from(address.split(',')[1], 'base64');
      const real = await page.screenshot();
      const share = difference(await pixelsOf(page, drawn), await pixelsOf(page, real), 360);
      assert.ok(share < allowed, `${(share * 100).toFixed(1)}% of it is wrong`);
    });
  }
}
