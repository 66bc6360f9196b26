import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { startPages } from '../helpers/pages.js';

execSync('npm run storybook:build', { stdio: 'pipe', encoding: 'utf8' });
const { visit, close } = await startPages('storybook-static');
after(close);
const entries = Object.values(JSON.parse(readFileSync('storybook-static/index.json')).entries);
const page = await visit('about:blank');

for (const { id, type } of entries) {
  test(`the ${type} ${id} loads`, async () => {
    const story = await visit(`/iframe.html?id=${id}&viewMode=${type}`, { context: page.context() });
    await story.locator('[part="pile"]').nth(12).waitFor();
    if (type === 'docs') await story.getByText('A card is turned.').first().waitFor();
    assert.deepEqual(
      story.noise.filter((line) => !/is not accepted|Lit is in dev mode/.test(line)),
      [],
    );
    await story.close();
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
