import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BASE, button, expectAccessible, overflowOf, pages, PHONE, shows, visit } from './site.js';

const WORKER = `${BASE}/demo/odds/worker.js`;

const rowsOf = (page, name) => page.getByRole('table', { name }).getByRole('row');

async function rateAfter(page, ending) {
  const summary = page.getByRole('status').filter({ hasText: new RegExp(`^Finished: .* in ${ending}`) });
  return Number(/or ([\d.]+)%/.exec(await summary.textContent())[1]);
}

test('it plays Clock, and gives small chances their digits', async () => {
  const page = await visit('odds.html', PHONE);
  // Either margin is more than six standard deviations.
  assert.ok(Math.abs((await rateAfter(page, '100,000 games of Clock')) - 100 / 13) < 0.6);
  await shows(page, 'logarithmic');
  await page.getByText('The figures as tables').click();
  assert.equal(await rowsOf(page, 'Win rate').count(), 1 + 5);
  assert.equal(await rowsOf(page, 'Cards revealed').count(), 1 + 49);
  assert.equal(
    await rowsOf(page, 'Cards revealed').nth(1).getByRole('cell').last().textContent(),
    '0.000369%',
  );
  await expectAccessible(page);
  assert.deepEqual(page.noise, []);

  // Letters far wider than any real font's, at twice the size.
  await page.addStyleTag({
    content:
      'html { font-size: 200% } * { font-family: monospace !important; letter-spacing: 0.3em !important }',
  });
  assert.equal(await overflowOf(page), 0);
});

test('under Watch, nothing of Clock’s is shown, and the figures follow each choice', async () => {
  const page = await visit('odds.html');
  await rateAfter(page, '100,000 games of Clock');
  await page.getByText('The figures as tables').click();
  const exact = async () => [
    await page.getByText(/exact/i).filter({ visible: true }).count(),
    await page
      .locator('path.exact')
      .evaluateAll((lines) => lines.filter((line) => line.checkVisibility()).length),
    await rowsOf(page, 'Cards revealed').last().getByRole('cell').count(),
  ];
  assert.deepEqual(await exact(), [4, 2, 3]);

  await page.getByRole('radio', { name: 'Watch' }).check();
  assert.doesNotMatch(await page.getByRole('status').textContent(), /Clock/);
  const watch = await rateAfter(page, '100,000 games of Watch');
  assert.ok(watch > 27 && watch < 34, `${watch}`);
  assert.deepEqual(await exact(), [0, 0, 2]);
  assert.ok((await rowsOf(page, 'Win rate').last().textContent()).includes(`${watch.toFixed(1)}%`));

  await page.getByRole('combobox', { name: 'Games' }).selectOption('1,000');
  await rateAfter(page, '1,000 games of Watch');
});

test('it counts during a run, and a cancelled run tells only of games that were played', async (context) => {
  context.after(() => pages.routes.delete(WORKER));
  // Workers that stall, so that a run is under way on a machine of any speed.
  const useWorker = (body) => pages.routes.set(WORKER, { body, headers: { 'cache-control': 'no-store' } });
  useWorker(';');
  const page = await visit('odds.html');
  await button(page, 'Cancel').click();
  await shows(page, 'Cancelled before any game was counted.');

  const report = { games: 10, wins: 1, histogram: Object.assign(Array(53).fill(0), { 40: 9, 52: 1 }) };
  useWorker(`onmessage = () => postMessage(${JSON.stringify(report)})`);
  await button(page, 'Run').click();
  await shows(page, '10 of 100,000 games played');
  await button(page, 'Cancel').click();
  assert.match(
    await page.getByRole('status').textContent(),
    /^Cancelled: 1 win in 10 games of Clock, or 10.0%/,
  );
});
