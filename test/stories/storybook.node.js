import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { startPages } from '../helpers/pages.js';

execSync('npm run storybook:build', { stdio: 'pipe', encoding: 'utf8' });
const { visit, close } = await startPages('storybook-static');
after(close);
const entries = Object.values(JSON.parse(readFileSync('storybook-static/index.json')).entries);

async function openPreview() {
  // No test reads the accessibility addon's slow report.
  const page = await visit('/iframe.html?globals=a11y.manual:!true');
  await page.locator('body.sb-show-nopreview').waitFor({ state: 'attached' });
  return page;
}

/** Shows a story or a page of docs, and says how that ended. It runs in the page. */
const show = ({ id, type }) =>
  new Promise((resolve) => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    const faults = ['storyMissing', 'storyErrored', 'storyThrewException', 'playFunctionThrewException'];
    for (const event of faults) channel.once(event, () => resolve(event));
    channel.once('docsRendered', () => resolve('success'));
    channel.on(
      'storyFinished',
      ({ storyId, status }) => type === 'story' && storyId === id && resolve(status),
    );
    channel.emit('setCurrentStory', { storyId: id, viewMode: type });
  });

async function assertLoads(page, { id, type }) {
  assert.equal(await page.evaluate(show, { id, type }), 'success');
  const root = page.locator(type === 'docs' ? '#storybook-docs' : '#storybook-root');
  await root.locator('[part="pile"]').nth(12).waitFor();
  if (type === 'docs') await root.getByText('A card is turned.').first().waitFor();
  assert.deepEqual(
    page.noise.splice(0).filter((line) => !/is not accepted|Lit is in dev mode/.test(line)),
    [],
  );
}

// Storybook reloads a preview that leaves a story unfinished. So stories, whose end it reports, can
// share one preview, but a page of docs, which may still be drawing its many stories, needs its own.
const storyPreview = await openPreview();
for (const { id, type } of entries) {
  test(`the ${type} ${id} loads`, { timeout: 60_000 }, async (t) => {
    const page = type === 'story' ? storyPreview : await openPreview();
    if (page !== storyPreview) t.after(() => page.context().close());
    await assertLoads(page, { id, type });
  });
}

test('a control sets its attribute, and the events are logged', async () => {
  const manager = await visit('/?path=/story/game--dealt', { viewport: { width: 1400, height: 1400 } });
  const preview = manager.frameLocator('#storybook-preview-iframe');
  await manager.locator('#control-seed').fill('13');
  await preview.getByText('Deal 13').waitFor();
  await manager.getByRole('tab', { name: /Actions/ }).click();
  await preview.getByRole('button', { name: 'Flip', exact: true }).click();
  await manager.getByText('clock-flip').last().waitFor();
});
