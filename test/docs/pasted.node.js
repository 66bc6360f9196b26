// Every snippet of HTML in the manual, where a person would paste it: under a heading, in a file on their own disk.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { snippet, startPages } from '../helpers/pages.js';

const { visit, closePages, close } = await startPages();
const folder = mkdtempSync(join(tmpdir(), 'clock-solitaire-pasted-'));
afterEach(closePages);
after(() => close().then(() => rmSync(folder, { recursive: true })));

for (const file of ['clock-solitaire.min.js', 'clock-solitaire.all.min.js', 'embed.html', 'embed.js'])
  cpSync(join('dist', file), join(folder, file));
writeFileSync(join(folder, 'toolbar.js'), snippet('docs/recipes.md', 'toolbar.js'));

const SCRIPT = '<script src="clock-solitaire.min.js"></script>';
/** One needs a server, and says so. The other needs the host's own pictures. */
const NEEDS_MORE = /progress\.html|card-faces=/;

function paste(markup, [width, height]) {
  const file = join(folder, 'page.html');
  const script = /clock-solitaire\S*\.min\.js|<iframe/.test(markup) ? '' : SCRIPT;
  const heading = markup.includes('<body') ? '' : '<h1>My page</h1>';
  writeFileSync(file, `<!doctype html><meta charset="utf-8">${script}${heading}${markup}`);
  return visit(pathToFileURL(file).href, { viewport: { width, height }, reducedMotion: 'reduce' });
}

async function assertInView(page, locator) {
  const { y, height } = await locator.boundingBox();
  assert.ok(
    y >= -1 && y + height <= page.viewportSize().height + 1,
    `${locator} lies from ${y} to ${y + height}`,
  );
}

for (const doc of [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]) {
  for (const [, markup] of readFileSync(doc, 'utf8').matchAll(/^```html\n([^]*?)^```/gm)) {
    if (NEEDS_MORE.test(markup)) continue;
    test(`${doc}: ${markup.split('\n').slice(0, 2).join(' ').slice(0, 70)}`, async () => {
      const page = await paste(markup, [1280, 720]);
      const scope = markup.includes('<iframe') ? page.frameLocator('iframe') : page;
      await assertInView(page, scope.locator('[part~=board]'));
      const own = scope.getByRole('button', { name: /^(Flip|Aufdecken|Next)$/ });
      await own.first().waitFor();
      await assertInView(page, own.first());
      await own.first().click();
      assert.equal(
        await scope.locator('clock-solitaire, clock-solitaire-match').evaluate(({ game }) => game.seen),
        1,
      );
      // Chromium on Linux has no share sheet, and says so.
      assert.deepEqual(
        page.noise.filter((line) => !line.includes('web-share')),
        [],
      );
    });
  }
}

test('the classroom’s verdict is in view after the twelfth card', async () => {
  const page = await paste(snippet('docs/recipes.md', 'classroom.html'), [1024, 768]);
  await page.getByRole('button', { name: 'Flip' }).click();
  for (let cards = 0; cards < 12; cards++)
    await page
      .locator('[part~=pile]')
      .nth((await page.evaluate('game.game.next')) - 1)
      .click();
  await assertInView(page, page.getByText('All correct!'));
});

test('the README’s listeners hear the deal, when pasted below its two lines', async () => {
  const listeners = snippet('README.md', 'const game').replace('game.play();', '');
  const page = await paste(`${snippet('README.md', '<script')}<script>${listeners}</script>`, [1280, 720]);
  await page.getByRole('button', { name: 'Flip' }).click();
  assert.deepEqual(page.noise, ['42', '3S']);
});
