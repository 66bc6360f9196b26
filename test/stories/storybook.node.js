import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { startPages } from '../helpers/pages.js';
import { expectRefusals } from '../helpers/refusals.js';

execSync('npm run storybook:build', { stdio: 'pipe', encoding: 'utf8' });
const { visit, close } = await startPages('storybook-static');
after(close);
const entries = Object.values(JSON.parse(readFileSync('storybook-static/index.json')).entries);
const EVERY_SCREEN = 'every-screen--every-screen';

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
// That one is slow to draw, and has a test of its own.
for (const { id, type } of entries.filter(({ id }) => id !== EVERY_SCREEN)) {
  test(`the ${type} ${id} loads`, { timeout: 60_000 }, async (t) => {
    if (['game--docs', 'game--bad-deck'].includes(id)) expectRefusals();
    const page = type === 'story' ? storyPreview : await openPreview();
    if (page !== storyPreview) t.after(() => page.context().close());
    await assertLoads(page, { id, type });
  });
}

const WIDE = { viewport: { width: 1400, height: 1400 } };
const styleOf = (locator, name) =>
  locator.first().evaluate((each, name) => getComputedStyle(each)[name], name);

test('each kind of control changes the element, and the events are logged', async (t) => {
  const manager = await visit('/?path=/story/game--dealt&globals=a11y.manual:!true', WIDE);
  t.after(() => manager.context().close());
  const preview = manager.frameLocator('#storybook-preview-iframe');
  const control = (name) => manager.locator(`[id="control-${name}"]`);
  /** A control with no value is a button, until it is pressed. */
  const unset = (name) => manager.locator(`[id="set-${name}"]`).click();
  const drawn = (selector) => preview.locator(`clock-solitaire${selector}`).waitFor();

  await control('seed').fill('13');
  await preview.getByText('Deal 13').waitFor();
  await control('timer').fill('1:30');
  await preview.locator('[part~="timer"]').getByText('1:30').waitFor();
  await control('variant').selectOption('sundial');
  await drawn('[variant="sundial"]');
  await unset('four-color');
  await manager.locator('label[for="control-four-color"]').click();
  await drawn('[four-color=""]');
  for (const name of ['flip', 'new']) await manager.getByRole('checkbox', { name, exact: true }).check();
  await drawn('[controls="flip new"]');

  await control('--clock-card-back').fill('#123456');
  await drawn('[style*="--clock-card-back: #123456"]');
  await unset('seed-part');
  await control('seed-part').fill('opacity: 0.5');
  await preview.locator('clock-solitaire > style').waitFor({ state: 'attached' });
  assert.equal(await styleOf(preview.locator('[part~="seed"]'), 'opacity'), '0.5');

  await manager.getByRole('tab', { name: /Actions/ }).click();
  await preview.getByRole('button', { name: 'Flip', exact: true }).click();
  await manager.getByText('clock-flip').last().waitFor();
});

test('all that can be set has a control of its own kind, and nothing else has one', async () => {
  const manifest = JSON.parse(readFileSync('dist/custom-elements.json'));
  for (const [at, storyId] of ['game--dealt', 'match--four-players'].entries()) {
    const { attributes, cssProperties, cssParts, slots } = manifest.modules[at].declarations[0];
    const rows = await storyPreview.evaluate(
      async (storyId) => Object.values((await window.__STORYBOOK_PREVIEW__.loadStory({ storyId })).argTypes),
      storyId,
    );
    const controlled = rows.filter(({ control }) => control && !control.disable);
    const namesOf = (items) => items.map(({ name }) => name).sort();
    const page = ['lang', 'width', 'height'].map((name) => ({ name }));
    assert.deepEqual(
      namesOf(controlled),
      namesOf([...attributes, ...cssProperties, ...cssParts, ...slots, ...page]),
    );
    const ofKind = (kind) => namesOf(controlled.filter(({ control }) => control.type === kind));
    assert.deepEqual(ofKind('object'), []);
    assert.equal(ofKind('color').length, 11);
    assert.deepEqual(ofKind('boolean'), namesOf(attributes.filter(({ type }) => type.text === 'boolean')));
    assert.deepEqual(ofKind('select'), ['lang', ...(at ? [] : ['layout']), 'mode', 'theme', 'variant']);
  }
});

test('every screen takes the viewer’s colours and words, and forgets a word that is taken out', async (t) => {
  const page = await openPreview();
  t.after(() => page.context().close());
  const storyId = EVERY_SCREEN;
  const set = (updatedArgs) =>
    page.evaluate((change) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', change), {
      storyId,
      updatedArgs,
    });
  const screen = (name) => page.getByRole('figure', { name, exact: true });
  await assertLoads(page, { id: storyId, type: 'story' });

  await set({ lang: 'nl', words: { flip: 'Draai', playerName: 'Speler {n}' }, '--clock-table': '#123456' });
  await screen('Dealt').getByRole('button', { name: 'Draai' }).waitFor();
  await screen('Four Players').getByText('Speler 2').first().waitFor({ state: 'attached' });
  const tables = await page
    .locator('figure > [id]')
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).getPropertyValue('--clock-table')));
  assert.ok(tables.length > 25);
  assert.deepEqual(new Set(tables), new Set(['#123456']));

  await screen('Scoreboard').getByRole('dialog').waitFor();
  await page.waitForFunction('!document.querySelector("figure > [inert]")');
  assert.deepEqual(await page.evaluate('[document.activeElement.localName, scrollY]'), ['body', 0]);

  await set({ words: { flip: 7 } });
  await page.getByRole('alert').getByText('"flip"').waitFor();
  await set({ words: {} });
  await screen('Dealt').getByRole('button', { name: 'Flip', exact: true }).waitFor();
});
