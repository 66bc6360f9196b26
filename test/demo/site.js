// The demo, built afresh and served as plain files from a sub-path, as any host might.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, afterEach } from 'node:test';
import { startPages } from '../helpers/pages.js';

export const BASE = '/games/clock';
export const PHONE = { viewport: { width: 320, height: 640 } };
export const SHORT_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

// `npm test` builds it for all the files that it runs.
const { BUILT_DEMO } = process.env;
const root = mkdtempSync(join(tmpdir(), 'clock-solitaire-demo-'));
export const folder = join(root, BASE);
mkdirSync(dirname(folder));
if (BUILT_DEMO) symlinkSync(BUILT_DEMO, folder, 'junction');
else execFileSync(process.execPath, ['.config/build-demo.js', folder]);

export const pages = await startPages(root);
afterEach(pages.closePages);
after(async () => {
  await pages.close();
  rmSync(root, { recursive: true });
});

/** Opens a page of the demo, in a browser that has stored nothing. */
export const visit = (address, options) =>
  pages.visit(new URL(address, `${pages.url}${BASE}/demo/`).href, {
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    ...options,
  });

/** A browser of its own, whose clock stands at `time` until a test moves it. */
export async function browserOn(time, options) {
  const context = await pages.browser.newContext({ reducedMotion: 'reduce', ...options });
  await context.clock.install({ time: Date.parse(time) - 60_000 });
  await context.clock.pauseAt(time);
  return { context };
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const part = (scope, names) => scope.locator(names.replace(/(\S+) ?/g, '[part~="$1"]'));
export const styleOf = (locator, name) =>
  locator.first().evaluate((each, name) => getComputedStyle(each)[name], name);
export const sizeOf = (locator) =>
  locator.evaluate(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
export const shows = (scope, text) => scope.getByText(text).first().waitFor();
export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

export async function expectInView(page, locator) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height + 1, `${locator} is at ${y}`);
}

export async function expectAccessible(page) {
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.equal(await overflowOf(page), 0);
}
