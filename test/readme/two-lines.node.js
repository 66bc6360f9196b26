// The README's two lines, as they stand, in a plain page beside the built file.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { deal, play } from '../../dist/engine/index.js';
import { centreOf, snippet, startPages } from '../helpers/pages.js';

const { open, close } = await startPages('dist');
after(close);

test('they play a whole game by the Flip button, and fire every flip', async () => {
  const page = await open(snippet('README.md', '<script'), { reducedMotion: 'reduce' });
  const game = page.locator('clock-solitaire');
  const { flips, outcome } = play(deal(await game.getAttribute('seed')));
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener('clock-flip', ({ detail }) => window.heard.push(detail.card));
    document.addEventListener('clock-end', ({ detail }) => window.heard.push(detail.outcome));
  });
  const { x, y } = await centreOf(page.getByRole('button', { name: 'Flip', exact: true }).first());
  for (let left = flips.length; left; left--) {
    await page.mouse.click(x, y);
    await game.evaluate((el) => el.settled);
  }
  await page.locator('[part~="result"]').waitFor();
  assert.deepEqual(await page.evaluate('heard'), [...flips.map(({ card }) => card), outcome]);
  assert.deepEqual(page.noise, []);
});
