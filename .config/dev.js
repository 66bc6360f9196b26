// Serves the demo, and reloads its pages after each edit to src/ or demo/. It leaves dist/ and site/ alone.
import { execFile } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { serveDemo } from './serve-demo.js';

const scratch = mkdtempSync(join(tmpdir(), 'clock-solitaire-dev-'));
const [dist, next, root] = ['dist', 'next', 'site'].map((name) => join(scratch, name));
const remove = (path) => rmSync(path, { recursive: true, force: true });
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
process.on('exit', () => remove(scratch));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
mkdirSync(root);

let latest = '';

/** A page keeps asking for the latest build, since open streams would use up the browser's six connections to a host. */
const reloader = (shown) => `<script>setInterval(async () => {
  const latest = await fetch('/build').then((answer) => answer.text(), () => '');
  if (latest && latest !== '${shown}') location.reload();
}, 400);</script>`;

/** What the demo loads from dist/, under the same names, but straight from the source and with Lit's warnings. */
async function buildDemo() {
  const options = {
    outdir: dist,
    bundle: true,
    target: 'es2022',
    sourcemap: true,
    conditions: ['development'],
    logLevel: 'silent',
  };
  await build({
    ...options,
    entryPoints: {
      'clock-solitaire.min': 'src/index.ts',
      'clock-solitaire.all.min': 'src/all.ts',
      embed: 'src/embed/index.ts',
    },
  });
  await build({ ...options, entryPoints: { 'engine/index': 'src/engine/index.ts' }, format: 'esm' });
  cpSync('src/embed/embed.html', join(dist, 'embed.html'));
  remove(next);
  await promisify(execFile)(process.execPath, ['.config/build-demo.js', next, dist]);
  // The play page's service worker would go on showing the build before.
  remove(join(next, 'demo/play/offline.js'));
  const stamp = `${Date.now()}`;
  for (const file of filesIn(join(next, 'demo')))
    if (file.endsWith('.html')) appendFileSync(file, reloader(stamp));
  remove(root);
  renameSync(next, root);
  latest = stamp;
}

async function answerWithBuild(context, next) {
  if (context.path === '/build') context.body = latest;
  else await next();
  context.set('Cache-Control', 'no-store');
}

/** Files are polled, because Node 20's watcher loses one that an editor saves by renaming. */
const stateOfSources = () =>
  ['src', 'demo']
    .flatMap(filesIn)
    .map((path) => `${path} ${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`)
    .join();

let built;
async function buildIfEdited() {
  const state = stateOfSources();
  if (state === built) return;
  built = state;
  const started = Date.now();
  try {
    await buildDemo();
    console.log(`Built in ${Date.now() - started} ms.`);
  } catch ({ message }) {
    console.error(`${message}\nThe pages stay as they were until this is mended.`);
  }
}

await buildIfEdited();
// Not the port of `npm start`, whose service worker stays with its address.
await serveDemo({ root, usualPort: 8001, command: 'npm run dev', middleware: [answerWithBuild] });
for (;;) await sleep(300).then(buildIfEdited);
