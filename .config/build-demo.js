// Builds the demo as static files, beside a copy of dist/: in site/, or in the folder given.
// A second folder stands in for dist/.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';

const folder = process.argv[2] ?? 'site';
const demo = join(folder, 'demo');

const FRONT_PAGE = `<!doctype html>
<html lang="en">
<title>Clock Solitaire</title>
<script>if (!/\\/(index(\\.html)?)?$/.test(location.pathname)) history.replaceState(null, '', location.pathname + '/')</script>
<link rel="icon" href="demo/icon.svg">
<meta http-equiv="refresh" content="0; url=demo/">
<a href="demo/">Clock Solitaire</a>
`;

// A folder of the caller's may hold other things, so only our own is emptied.
if (!process.argv[2]) rmSync(folder, { recursive: true, force: true });
cpSync(process.argv[3] ?? 'dist', join(folder, 'dist'), { recursive: true });
cpSync('demo', demo, { recursive: true, filter: (path) => !/\.(ts|json)$/.test(path) });
writeFileSync(join(folder, 'index.html'), FRONT_PAGE);

await build({
  entryPoints: ['demo/playground/main.ts', 'demo/play/main.ts', 'demo/odds/main.ts', 'demo/odds/worker.ts'],
  outdir: demo,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  // The package's `sideEffects` lists only its own files, and so would drop the demo's waits.
  ignoreAnnotations: true,
  sourcemap: true,
});

const { code } = await transform(readFileSync('demo/newspaper/faces.ts'), { loader: 'ts' });
const { faces, sheet } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
mkdirSync(join(demo, 'newspaper/faces'), { recursive: true });
for (const [card, picture] of faces()) writeFileSync(join(demo, `newspaper/faces/${card}.svg`), picture);
writeFileSync(join(demo, 'newspaper-faces.svg'), sheet());

/** Gives the play page's files an address of this build's own, and tells its service worker which they are. */
function stampPlayPage() {
  const read = (file) => readFileSync(join(demo, 'play', file));
  const [page, worker] = ['index.html', 'offline.js'].map((file) => `${read(file)}`);
  const files = [...new Set(page.match(/[^"]+(?=\?build")/g))];
  const hash = createHash('sha256');
  for (const content of [page, worker, ...files.map(read)]) hash.update(content);
  const query = `?build=${hash.digest('hex').slice(0, 12)}`;
  // Some hosts recompress pictures, so only code must be exactly what was built.
  const integrityOf = (file) =>
    /\.(js|css)$/.test(file) ? `sha256-${createHash('sha256').update(read(file)).digest('base64')}` : '';
  const kept = files.map((file) => [file + query, integrityOf(file)]);
  // Most chats show a link's picture only from a whole address.
  const site = process.env.SITE_URL?.replace(/\/*$/, '/');
  const picture = site ? new URL('demo/play/preview.png', site) : 'preview.png';
  const stamped = page.replaceAll('?build"', `${query}"`).replace('preview.png', picture);
  writeFileSync(join(demo, 'play/index.html'), stamped);
  writeFileSync(
    join(demo, 'play/offline.js'),
    `const BUILD = '${query}';\nconst FILES = ${JSON.stringify(kept)};\n${worker}`,
  );
}
stampPlayPage();

console.log(`The demo is built in ${folder}`);
