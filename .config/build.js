// Builds dist/. `--if-stale` keeps what is newer than its sources, and `--modules` stops after the modules.
import { execFile } from 'node:child_process';
import { readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';

const { values: asked } = parseArgs({
  options: { 'if-stale': { type: 'boolean' }, modules: { type: 'boolean' } },
});

const SOURCES = [
  'src',
  ...readdirSync('src', { recursive: true }).map((path) => join('src', path)),
  '.config/build.js',
  '.config/manifest.js',
  'LICENSE',
  'package.json',
  'package-lock.json',
  'rollup.config.js',
  'tsconfig.json',
];
/** These modules are only steps towards the single files, so they are there only between the two stages. */
const STEPS = ['dist/all.js', 'dist/all.js.map', 'dist/all.d.ts', 'dist/embed'];
const RESULTS = [
  'dist/clock-solitaire.min.js',
  'dist/clock-solitaire.all.min.js',
  'dist/embed.js',
  'dist/custom-elements.json',
];

const started = new Date();
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const lastEdit = Math.max(...SOURCES.map(changed));
const areFresh = (paths) => asked['if-stale'] && paths.every((path) => changed(path) > lastEdit);
const remove = (paths) => paths.forEach((path) => rmSync(path, { recursive: true, force: true }));
/** A source that is saved during a build must count as newer than that build. */
const backdate = (paths) => paths.forEach((path) => utimesSync(path, started, started));

// Rollup and TypeScript take a second to load, which a fresh build need not wait for.
const settings = () => import('../rollup.config.js');
async function write(options) {
  const { rollup } = await import('rollup');
  const bundle = await rollup({ ...options, logLevel: 'silent' });
  await bundle.write(options.output);
  await bundle.close();
}

async function buildModules() {
  remove(['dist']);
  await write((await settings()).modules);
  backdate(STEPS);
}

async function buildTheRest() {
  const analyzer = 'node_modules/@custom-elements-manifest/analyzer/cem.js';
  await Promise.all([
    promisify(execFile)(process.execPath, [analyzer, 'analyze', '--config', '.config/manifest.js']),
    ...(await settings()).singleFiles.map(write),
  ]);
  remove(STEPS);
  backdate(RESULTS);
}

try {
  if (!areFresh(RESULTS)) {
    if (!areFresh(STEPS)) await buildModules();
    if (!asked.modules) await buildTheRest();
  }
} catch ({ message, frame = '' }) {
  console.error(`The build failed. ${message}\n${frame}`);
  process.exit(1);
}
