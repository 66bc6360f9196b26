// npm test -- [files or folders] [--all] [--browser <name>] [--grep <pattern>]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { findChromium } from './chromium.js';
import { DURATIONS } from './durations.js';
import { isLogic, isQuick, needsDemo, needsEveryEngine, runsInBrowser, testsAt } from './suites.js';

const ENGINES = ['webkit', 'firefox', 'chromium'];
/** Much of a test's time is spent waiting for frames and pages, so there is one lane more than there are cores. */
const LANES = Number(process.env.LANES) || Math.min(6, availableParallelism() + 1);

function readRequest() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      all: { type: 'boolean' },
      browser: { type: 'string' },
      grep: { type: 'string' },
    },
  });
  const { all, browser, grep } = values;
  if (browser && !ENGINES.includes(browser))
    throw new Error(`--browser is "${browser}", but must be one of: ${ENGINES.join(', ')}.`);
  // npm runs this in the project's root, wherever it was called from.
  const fromRoot = (path) => relative('.', resolve(process.env.INIT_CWD ?? '.', path)).replaceAll(sep, '/');
  const files = positionals.length
    ? [...new Set(positionals.flatMap((path) => testsAt(fromRoot(path) || '.')))]
    : testsAt('test').filter((file) => all || isQuick(file));
  if (!files.every(isLogic)) process.env.CHROME_PATH = findChromium();
  return { files, all, browser, grep };
}

let request;
try {
  request = readRequest();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
const { files, all, browser, grep } = request;
const scratch = mkdtempSync(join(tmpdir(), 'clock-solitaire-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

/** Runs Node. The output is held until the end, so that two do not mix. */
async function node(args, env) {
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env } });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => chunks.push(chunk));
  const [status] = await once(child, 'close');
  const output = stripVTControlCharacters(`${Buffer.concat(chunks)}`);
  return { ok: status === 0, output: output.replace(/^Running \d+ test files\.+/m, '').trim() };
}

const inBrowsers = files.filter(runsInBrowser);
const inNode = files.filter((file) => !runsInBrowser(file));
const total = { passed: 0, failed: 0 };
const failures = [];

function fail(title, count, details) {
  total.failed += count;
  failures.push(`== ${title}\n${details}`);
}

/** Builds no more than the files in Node need. Those in a browser run on the source. */
async function build() {
  const steps = [['.config/build.js', '--if-stale', ...(inNode.every(isLogic) ? ['--modules'] : [])]];
  if (inNode.some(needsDemo)) steps.push(['.config/build-demo.js', join(scratch, 'demo')]);
  for (const step of steps) {
    const { ok, output } = await node(step);
    if (!ok) return fail('The build, without which no *.node.js file ran', 1, output);
  }
  return true;
}

let runs = 0;
async function run(title, args, env) {
  const TALLY = join(scratch, `tally-${runs++}`);
  const started = Date.now();
  const { ok, output } = await node(args, { ...env, TALLY });
  const [passed, counted] = existsSync(TALLY) ? JSON.parse(readFileSync(TALLY)) : [0, 0];
  // A run that broke down, or found no test, is a failure too. A browser's status also counts what --grep left out.
  const isWhole = grep ? existsSync(TALLY) : ok && passed;
  const failed = counted || (isWhole ? 0 : 1);
  const seconds = Math.round((Date.now() - started) / 1000);
  if (output && (failed || files.length === 1 || env.ENGINE)) console.log(output);
  console.log(`${failed ? '✖' : '✔'} ${title}: ${passed} passed, ${failed} failed, in ${seconds} s`);
  total.passed += passed;
  if (failed) fail(title, failed, output.split('✖ failing tests:').at(-1).trim());
}

function browserJobs(ENGINE) {
  const own = ENGINE === 'chromium' || browser ? inBrowsers : inBrowsers.filter(needsEveryEngine);
  const args = ['node_modules/@web/test-runner/dist/bin.js', '--config', '.config/test-runner.js'];
  // A browser runs one file at a time, and Chromium has the most, so two of it share them.
  const shares = ENGINE === 'chromium' && own.length > 4 ? 2 : 1;
  return Array.from({ length: shares }, (_, share) => own.filter((_, at) => at % shares === share))
    .filter((files) => files.length)
    .map((files) => () => {
      const title = `${files.length === 1 ? files[0] : `${files.length} files`} in ${ENGINE}`;
      return run(title, args, { ENGINE, FILES: JSON.stringify(files), GREP: grep });
    });
}

let built;
const buildOnce = () => (built ??= build());

const nodeJob = (file) => async () => {
  const reporters = ['spec', './.config/tally.js'].flatMap((name) => [
    `--test-reporter=${name}`,
    '--test-reporter-destination=stdout',
  ]);
  const args = [
    '--import=./test/helpers/node-hooks.js',
    ...reporters,
    ...(grep ? [`--test-name-pattern=${grep}`] : []),
    file,
  ];
  if (await buildOnce()) await run(file, args, { BUILT_DEMO: join(scratch, 'demo') });
};

const secondsOf = (file) => DURATIONS[file] ?? (isLogic(file) ? 1 : 10);

// The browsers take longest. They come first, and then the longest files, so that the lanes end together.
const jobs = [
  ...(inNode.length ? [buildOnce] : []),
  ...(browser ? [browser] : all ? ENGINES : ['chromium']).flatMap(browserJobs),
  ...inNode.sort((a, b) => secondsOf(b) - secondsOf(a)).map(nodeJob),
];
console.log(`Running ${files.length === 1 ? files[0] : `${files.length} test files`}…`);
await Promise.all(
  Array.from({ length: LANES }, async () => {
    while (jobs.length) await jobs.shift()();
  }),
);

if (!total.passed && !total.failed) fail('No test ran', 1, `No test’s name matches "${grep}".`);
if (failures.length) console.log(`\nFailures\n\n${failures.join('\n\n')}`);
console.log(`\n${total.passed} passed, ${total.failed} failed, in ${Math.round(process.uptime())} s`);
process.exitCode = total.failed ? 1 : 0;
