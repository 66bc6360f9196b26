// Builds the snippets in docs/frameworks.md into real apps.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { CHROMIUM_ARGS, findChromium } from '../../.config/chromium.js';
import { deal } from '../../dist/engine/index.js';
import { gameOn, startPages, tapFlip } from '../helpers/pages.js';
import { documented, hostProject, run, TOOLS } from './project.js';

const { folder, write, bundle } = hostProject();
const { open, close, url } = await startPages(folder);
after(close);
// Development builds, because only they mount twice and report a failed hydration.
const DEVELOPMENT = { minify: false, logLevel: 'error' };

const complaints = ({ noise }) =>
  noise.filter((line) => !/DevTools|development build of Vue|Feature flag|Angular is running/.test(line));

/** `code` defines `show(seed)`, which draws the app with that seed. */
async function expectToPlay(name, code, options, html = '') {
  await bundle(`${name}.js`, `${code}; window.show = show; show(42);`, { ...DEVELOPMENT, ...options });
  const page = await open(
    `<script>deals = []; addEventListener('clock-deal', (e) => deals.push(e.detail.seed))</script><div id="app">${html}</div><script src="/${name}.js"></script>`,
  );
  await tapFlip(page);
  await page.locator('output', { hasText: '3S' }).waitFor();
  await page.evaluate('show(42)');
  await tapFlip(page);
  assert.equal((await gameOn(page)).seen, 2);
  assert.deepEqual(await page.locator('clock-solitaire').evaluate((el) => [el.speed, el.timer]), [2, true]);
  await page.evaluate('show(13)');
  await page.locator('[part~=seed]', { hasText: '13' }).waitFor();
  assert.deepEqual(await page.evaluate('deals'), ['42', '13']);
  assert.deepEqual(complaints(page), []);
}

write('Game.tsx', documented('Game.tsx'));
const REACT_APP = `import { StrictMode } from 'react'; import Game from './Game.tsx';
  const app = <StrictMode><Game seed={42} /></StrictMode>;`;
const REACT_CLIENT = `${REACT_APP} import { createRoot, hydrateRoot } from 'react-dom/client';
  const box = document.getElementById('app');
  if (box.firstChild) hydrateRoot(box, app); else createRoot(box).render(app);`;
const reactPage = (name, html = '') => `<div id="app">${html}</div><script src="/${name}.js"></script>`;

for (const version of [18, 19]) {
  const alias = version === 18 ? { react: `${TOOLS}/react-18`, 'react-dom': `${TOOLS}/react-dom-18` } : {};

  test(`React ${version} in StrictMode, alone and rendered on a server, with its own score and buttons`, async () => {
    const server = `${REACT_APP} import { renderToString } from 'react-dom/server'; console.log(renderToString(app)); process.exit()`;
    await bundle('server.cjs', server, { ...DEVELOPMENT, alias, platform: 'node' });
    await bundle(`react${version}.js`, REACT_CLIENT, { ...DEVELOPMENT, alias });
    const rendered = run(folder, process.execPath, 'server.cjs').trim();
    assert.match(rendered, /<clock-solitaire seed="42"/);
    for (const html of ['', rendered]) {
      const page = await open(reactPage(`react${version}`, html));
      const score = (text) => page.getByTestId('score').getByText(text).waitFor();
      await page.getByRole('button', { name: 'Flip' }).click();
      await score('1 of 52: playing');
      await page.evaluate(`document.querySelector('clock-solitaire').flip()`);
      await score('2 of 52: playing');
      await page.getByRole('button', { name: 'Undo' }).click();
      await score('1 of 52: playing');
      assert.deepEqual(complaints(page), []);
    }
  });
}

test('React 19 takes listeners as props', () =>
  expectToPlay(
    'props',
    `import { StrictMode, useState } from 'react'; import { createRoot } from 'react-dom/client'; import 'clock-solitaire';
    function Game({ seed }) {
      const [card, setCard] = useState('');
      return <>
        <clock-solitaire seed={seed} speed={2} timer onclock-flip={(event) => setCard(event.detail.card)} />
        <output>{card}</output>
      </>;
    }
    const root = createRoot(document.getElementById('app'));
    const show = (seed) => root.render(<StrictMode><Game seed={seed} /></StrictMode>)`,
  ));

test('Playwright passes the documented test, and needs no sleep between the game’s own buttons', async () => {
  await bundle('app.js', REACT_CLIENT);
  write('index.html', reactPage('app'));
  write(
    'own.html',
    '<script src="/node_modules/clock-solitaire/dist/clock-solitaire.min.js"></script><clock-solitaire id="game"></clock-solitaire>',
  );
  write('game.spec.ts', documented('game.spec.ts'));
  write(
    'own.spec.ts',
    `import { expect, test } from '@playwright/test';
    test('Play again, and then Flip', async ({ page }) => {
      await page.goto('/own.html');
      await page.evaluate('game.newGame(42); game.finish()');
      for (const name of ['Play again', 'Flip']) await page.locator('#game').getByRole('button', { name }).click();
      expect(await page.evaluate('game.game.seen')).toBe(1);
    });`,
  );
  const use = { baseURL: url, launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS } };
  write('playwright.config.js', `export default ${JSON.stringify({ workers: 1, use })}`);
  // This process serves the pages, and so cannot block.
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [`${TOOLS}/@playwright/test/cli.js`, 'test'],
    { cwd: folder },
  );
  assert.match(stdout, /\b2 passed/);
});

/** Opens a page that React 19 has rendered in Node and, after the tags have dealt, hydrated. */
async function hydrated(name, code) {
  const app = `import 'clock-solitaire/match'; import { useEffect } from 'react'; ${code};`;
  const server = `${app} import { renderToString } from 'react-dom/server'; console.log(renderToString(<App />)); process.exit()`;
  const client = `${app} import { hydrateRoot } from 'react-dom/client';
    const Page = () => (useEffect(() => { window.hydrated = true }, []), <App />);
    hydrateRoot(document.getElementById('app'), <Page />)`;
  await bundle(`${name}.cjs`, server, { ...DEVELOPMENT, platform: 'node' });
  await bundle(`${name}.js`, client, DEVELOPMENT);
  const page = await open(
    `<div id="app">${run(folder, process.execPath, `${name}.cjs`).trim()}</div><script src="/${name}.js"></script>`,
  );
  await page.waitForFunction('window.hydrated');
  return page;
}

const DECK = deal(13);
const settingsOn = (page) =>
  page.evaluate(() => {
    const { deck, controls } = document.getElementById('game');
    return [deck, controls, document.getElementById('match').players];
  });

test('hydration keeps lists that are passed as text, and an effect reads the first deal', async () => {
  const page = await hydrated(
    'as-text',
    `import Game from './Game.tsx';
    const App = () => <>
      <Game seed={42} />
      <clock-solitaire id="game" deck={${JSON.stringify(DECK)}.join(' ')} controls="none" />
      <clock-solitaire-match id="match" players={['Ann', 'Bo'].join()} />
    </>`,
  );
  await page.getByText('0 of 52: ready').waitFor();
  assert.deepEqual(await settingsOn(page), [DECK.join(' '), 'none', 'Ann, Bo']);
  assert.deepEqual(complaints(page), []);
});

test('hydration loses what the docs warn of', async () => {
  const page = await hydrated(
    'as-values',
    `function App() {
      useEffect(() => {
        window.heard = [];
        for (const type of ['clock-deal', 'clock-flip']) addEventListener(type, () => heard.push(type));
      }, []);
      return <>
        <clock-solitaire id="game" deck={${JSON.stringify(DECK)}} controls={false} onclock-flip={() => heard.push('prop')} />
        <clock-solitaire-match id="match" players={['Ann', 'Bo']} />
      </>;
    }`,
  );
  await tapFlip(page);
  assert.deepEqual(await settingsOn(page), [null, null, 4]);
  assert.deepEqual(
    (await page.evaluate('heard')).filter((type) => type !== 'clock-deal'),
    ['clock-flip'],
  );
});

test('Vue 3', async () => {
  const { compileScript, parse } = await import('vue/compiler-sfc');
  const compilerOptions = { isCustomElement: (tag) => tag.startsWith('clock-') };
  const { descriptor } = parse(documented('Game.vue'), { templateParseOptions: compilerOptions });
  write(
    'vue-game.js',
    compileScript(descriptor, { id: 'game', inlineTemplate: true, templateOptions: { compilerOptions } })
      .content,
  );
  await expectToPlay(
    'vue',
    `import { h, render } from 'vue'; import Game from './vue-game.js';
    const show = (seed) => render(h(Game, { seed }), document.getElementById('app'))`,
  );
});

test('Svelte 5', async () => {
  const { compile } = await import('svelte/compiler');
  write('svelte-game.js', compile(documented('Game.svelte'), {}).js.code);
  await expectToPlay(
    'svelte',
    `import { mount } from 'svelte'; import { SvelteMap } from 'svelte/reactivity'; import Game from './svelte-game.js';
    const state = new SvelteMap([['seed', 42]]);
    mount(Game, { target: document.getElementById('app'), props: { get seed() { return state.get('seed'); } } });
    const show = (seed) => state.set('seed', seed)`,
  );
});

test('Angular', async () => {
  write('game.component.ts', documented('game.component.ts'));
  await expectToPlay(
    'angular',
    `import '@angular/compiler'; import { Component, signal } from '@angular/core';
    import { bootstrapApplication } from '@angular/platform-browser'; import { Game } from './game.component.ts';
    const seed = signal();
    const template = '<app-game [seed]="seed()" />';
    bootstrapApplication(Component({ selector: '#app', imports: [Game], template })(class { seed = seed }));
    const show = (value) => seed.set(value)`,
    { tsconfigRaw: { compilerOptions: { experimentalDecorators: true } } },
  );
});
