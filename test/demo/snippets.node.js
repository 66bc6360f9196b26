// Each kind of snippet, pasted into a page of another folder that holds only the files which its note links to.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { snippet as documented } from '../helpers/pages.js';
import { code, codeAs, field, table, type } from './playground.js';
import { overflowOf, pages, part, PHONE, shows, sizeOf, styleOf, visit } from './site.js';

const SEED = 'café "Zoë" & {🂡} <b>';
const EVERYTHING = new URLSearchParams({
  seed: SEED,
  timer: '',
  hint: 'off',
  lang: 'de',
  'four-color': '',
  'card-faces': 'newspaper-faces.svg#{card}',
  dial: '#14543c',
  width: '350',
  height: '400',
});

/** The page's charset is not UTF-8. */
async function paste(playground, markup, { files = {}, ...options } = {}) {
  const folder = `/blog-${pages.routes.size}/`;
  const links = await playground
    .locator('#where a[download]')
    .evaluateAll((all) => all.map(({ href }) => href));
  for (const link of links) files[link.split('/').pop()] = await (await fetch(link)).text();
  for (const [name, body] of Object.entries(files))
    pages.routes.set(folder + name, (koa) => Object.assign(koa, { body, type: name.split('.').pop() }));
  pages.routes.set(`${folder}post.html`, {
    body: `<!doctype html><meta name="viewport" content="width=device-width">${markup}`,
    headers: { 'content-type': 'text/html; charset=windows-1252' },
  });
  return visit(`${folder}post.html`, options);
}

async function expectSettings(scope) {
  await part(scope, 'button flip').click();
  const read = ({ game, timer, hint, fourColor }) => [game.seed, game.seen, timer, hint, fourColor];
  assert.deepEqual(await table(scope).evaluate(read), [SEED, 1, true, false, true]);
  assert.equal(await part(scope, 'board').evaluate((board) => board.closest('[lang]').lang), 'de');
}

async function expectEverything(page) {
  await expectSettings(page);
  assert.deepEqual(await sizeOf(table(page)), [350, 400]);
  assert.equal(await styleOf(part(page, 'dial'), 'backgroundColor'), 'rgb(20, 84, 60)');
  const card = await table(page).evaluate(({ game }) => game.flips[0].card);
  await part(page, card).locator(`img[src$="#${card}"]`).first().waitFor();
  assert.deepEqual(page.noise, []);
}

test('the HTML keeps every setting, and its note links to the pictures', async () => {
  const playground = await visit(`?${EVERYTHING}`);
  await expectEverything(await paste(playground, await code(playground)));
});

test('the file of pictures shows each card as the newspaper does', async () => {
  const page = await visit('icon.svg');
  const unlike = await page.evaluate(async () => {
    async function pixels(src) {
      const picture = Object.assign(new Image(), { src });
      await picture.decode();
      const canvas = new OffscreenCanvas(50, 70).getContext('2d');
      canvas.drawImage(picture, 0, 0, 50, 70);
      return canvas.getImageData(0, 0, 50, 70).data;
    }
    const unlike = [];
    for (const card of ['AC', '2D', 'TH', 'KS']) {
      const [one, other] = [
        await pixels(`newspaper-faces.svg#${card}`),
        await pixels(`newspaper/faces/${card}.svg`),
      ];
      if (one.filter((value, at) => Math.abs(value - other[at]) > 100).length > 100) unlike.push(card);
    }
    return unlike;
  });
  assert.deepEqual(unlike, []);
});

test('the iframe keeps the attributes and colours, has what the manual’s has, and says what it leaves out', async () => {
  const playground = await visit(`?${EVERYTHING}`);
  const page = await paste(playground, await codeAs(playground, 'iframe'));
  await shows(playground, 'A frame takes no faces.');
  await expectSettings(page.frameLocator('iframe'));
  assert.equal(
    await styleOf(part(page.frameLocator('iframe'), 'dial'), 'backgroundColor'),
    'rgb(20, 84, 60)',
  );
  const frame = page.locator('iframe');
  assert.deepEqual(await sizeOf(frame), [350, 400]);
  const manual = documented('docs/iframes.md', 'frame.html');
  for (const name of ['allow', 'loading'])
    assert.ok(manual.includes(`${name}="${await frame.getAttribute(name)}"`), name);
  assert.equal(await styleOf(frame, 'colorScheme'), 'light dark');
  // Chromium on Linux has no share sheet, and says so.
  assert.deepEqual(
    page.noise.filter((line) => !line.includes('web-share')),
    [],
  );
});

test('the iframe says that it cannot follow the page’s theme, and keeps any other', async () => {
  const playground = await visit('?theme=page&font-size=20&card-faces=newspaper-faces.svg%23{card}');
  assert.doesNotMatch(await codeAs(playground, 'iframe'), /theme/);
  await shows(playground, 'no font size or faces. A frame cannot follow your page’s theme');
  await field(playground, 'theme').selectOption('dark');
  assert.match(await code(playground), /embed\.html\?theme=dark"/);
  assert.equal(await playground.getByText('cannot follow').count(), 0);
});

test('an iframe is the same from any window, and it and the tag fit a reader’s phone', async () => {
  const playground = await visit('?width=900');
  const pasted = [await code(playground), await codeAs(playground, 'iframe')];
  await type(playground, 'width', '');
  await type(playground, 'players', '4');
  pasted.push(await code(playground));
  await playground.setViewportSize(PHONE.viewport);
  await playground.reload();
  assert.equal(await codeAs(playground, 'iframe'), pasted[2]);

  const files = { 'clock-solitaire.min.js': readFileSync('dist/clock-solitaire.min.js') };
  const page = await paste(playground, pasted.join(''), { files, ...PHONE });
  for (const scope of [page, ...[0, 1].map((at) => page.locator('iframe').nth(at).contentFrame())])
    assert.ok((await sizeOf(part(scope, 'board')))[0] > 260);
  assert.equal(await overflowOf(page), 0);
});

const TOOLS = resolve('test/package/node_modules');
const tool = createRequire(resolve('test/package/package.json'));
const skip = !existsSync(TOOLS) && 'the frameworks are installed by npm test -- --all';

/** Each turns a snippet into a module that draws it in #app. */
const APPS = {
  React: (source) => `${source}
    import { createRoot } from 'react-dom/client';
    createRoot(document.getElementById('app')).render(<Game />);`,
  Vue(source) {
    const { compileScript, parse } = tool('vue/compiler-sfc');
    const compilerOptions = { isCustomElement: (tag) => tag.startsWith('clock-') };
    const { descriptor } = parse(source, { templateParseOptions: compilerOptions });
    const options = {
      id: 'game',
      genDefaultAs: 'Game',
      inlineTemplate: true,
      templateOptions: { compilerOptions },
    };
    return `${compileScript(descriptor, options).content}
      import { createApp } from 'vue';
      createApp(Game).mount('#app');`;
  },
  Svelte: (source) => `${tool('svelte/compiler').compile(source, { name: 'Game' }).js.code}
    import { mount } from 'svelte';
    mount(Game, { target: document.getElementById('app') });`,
};

for (const [name, app] of Object.entries(APPS)) {
  test(`the ${name} snippet builds, and keeps every setting`, { skip }, async () => {
    const playground = await visit(`?${EVERYTHING}`);
    const { outputFiles } = await build({
      stdin: { contents: app(await codeAs(playground, name)), resolveDir: 'test/package', loader: 'jsx' },
      alias: { 'clock-solitaire': './dist/index.js', 'clock-solitaire/locales': './dist/locales' },
      bundle: true,
      minify: true,
      write: false,
      jsx: 'automatic',
    });
    const files = { 'app.js': outputFiles[0].text };
    await expectEverything(
      await paste(playground, '<div id="app"></div><script src="app.js"></script>', { files }),
    );
  });
}
