import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { gameOn, startPages, use, tapFlip } from '../helpers/pages.js';
import { emptyProject, run, scratch, TOOLS } from './project.js';

/** Packs a checkout with no `dist`, so that `prepare` must build it, as it must for a git URL. */
function packCheckout() {
  const checkout = scratch();
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
  for (const file of files.filter(existsSync)) cpSync(file, join(checkout, file));
  symlinkSync(resolve('node_modules'), join(checkout, 'node_modules'), 'junction');
  run(checkout, 'npm', 'pack');
  return join(
    checkout,
    readdirSync(checkout).find((file) => file.endsWith('.tgz')),
  );
}

const tarball = packCheckout();
const { folder, write, bundle, node, installed } = emptyProject();
run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', tarball);
const read = (file) => readFileSync(join(installed, file), 'utf8');
const fields = JSON.parse(read('package.json'));
const SINGLE_FILES = ['dist/clock-solitaire.min.js', 'dist/clock-solitaire.all.min.js', 'dist/embed.js'];

test('from a tarball, it plays in a bundle and from file://, and runs in Node', async () => {
  const script = `import 'clock-solitaire/match'; import { deal, play } from 'clock-solitaire/engine';
    console.log(play(deal(42)).revealed)`;
  assert.equal(node(script), '43');

  await bundle('app.js', 'import "clock-solitaire"; import "clock-solitaire/locales/de";');
  write(
    'single.html',
    '<script src="node_modules/clock-solitaire/dist/clock-solitaire.min.js"></script><clock-solitaire></clock-solitaire>',
  );
  const { open, visit, close } = await startPages(folder);
  after(close);
  const bundled = await open(
    '<script src="/app.js"></script><clock-solitaire seed="13" lang="de" controls="finish"></clock-solitaire>',
  );
  await use(bundled, 'Zum Ende');
  await bundled.getByRole('dialog').getByRole('button', { name: 'Zum Ende' }).click();
  assert.equal((await gameOn(bundled)).status, 'won');
  const fromFile = await visit(`file://${folder}/single.html`);
  await tapFlip(fromFile);
  assert.deepEqual([(await gameOn(fromFile)).seen, bundled.noise, fromFile.noise], [1, [], []]);
});

test('publint and attw find nothing', () => {
  assert.match(run('.', `${TOOLS}/.bin/publint`, '--strict', tarball), /All good/);
  // That rule says only that the package is made of ES modules, which Node 20.19 can `require`.
  // And a page has no types.
  const except = ['--ignore-rules', 'cjs-resolves-to-esm', '--exclude-entrypoints', './dist/embed.html'];
  run('.', `${TOOLS}/.bin/attw`, tarball, ...except);
  const script =
    "console.log(require('clock-solitaire/engine').deal(42)[0], require('clock-solitaire').ClockSolitaire.name)";
  assert.equal(run(folder, process.execPath, '--input-type=commonjs', '-e', script), '4H ClockSolitaire\n');
});

test('it depends on Lit alone, is ES2022, and has source maps that hold the source', async () => {
  const { parse } = await import('acorn');
  assert.deepEqual(Object.keys(fields.dependencies), ['@lit/context', 'lit']);
  const files = readdirSync(`${installed}/dist`, { recursive: true });
  assert.deepEqual(
    files.filter((file) => file.includes('node_modules')),
    [],
  );
  for (const file of files.filter((name) => name.endsWith('.js')))
    parse(read(`dist/${file}`), { ecmaVersion: 2022, sourceType: 'module' });
  for (const file of ['game/attempt.js', 'clock-solitaire.min.js']) {
    const { sourcesContent } = JSON.parse(read(`dist/${file}.map`));
    assert.ok(sourcesContent.includes(readFileSync('src/game/attempt.ts', 'utf8')), file);
  }
});

test('it holds what its README and its docs link to, and what its fields name', () => {
  const docs = readdirSync(join(installed, 'docs')).filter((name) => name.endsWith('.md'));
  const links = ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap((doc) =>
    [...read(doc).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => join(doc, '..', target)),
  );
  assert.ok(links.includes(join('docs', 'embedding.md')) && docs.length > 10);
  const named = ['unpkg', 'jsdelivr', 'customElements', 'web-types'].map((field) => fields[field]);
  assert.deepEqual(
    [...links, ...named].filter((file) => !existsSync(join(installed, file))),
    [],
  );
});

test('a bundler can reach the embed page and its script', () => {
  const [, script] = /<script src="(.*?)"/.exec(read('dist/embed.html'));
  for (const file of ['embed.html', script]) {
    const address = node(`console.log(import.meta.resolve('clock-solitaire/dist/${file}'))`);
    assert.ok(existsSync(new URL(address)), file);
  }
});

test('the licences of what the single files contain go with them, and each file says where', () => {
  const licences = read('dist/LICENSES.txt');
  for (const owner of ['.', 'node_modules/lit', 'node_modules/lit-html', 'node_modules/@lit/context'])
    assert.ok(licences.includes(readFileSync(`${owner}/LICENSE`, 'utf8').trim()), owner);
  for (const file of SINGLE_FILES) assert.match(read(file).slice(0, 200), /\/\*!.*Lit.*LICENSES\.txt/);
});
