// Runs the suites, and ends with their total. `--all` adds Firefox, WebKit, the package and Storybook.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from './chromium.js';

/** Much of a suite's time is spent waiting for frames and pages, so two run at once. */
const LANES = 2;

const scratch = mkdtempSync(join(tmpdir(), 'clock-solitaire-'));
const total = { passed: 0, failed: 0 };

try {
  process.env.CHROME_PATH = findChromium();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

/** A suite's output is held until it ends, so that two do not mix. */
async function run({ title, args, env }) {
  const TALLY = join(scratch, title);
  const started = Date.now();
  writeFileSync(TALLY, '');
  console.log(`Started: ${title}`);
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env, TALLY } });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => output.push(data));
  const [status] = await once(child, 'close');
  const [passed = 0, failed = 0] = readFileSync(TALLY, 'utf8').split(' ').map(Number);
  // A run that broke down, or found no test, is a failure too.
  const failures = failed || (status === 0 && passed ? 0 : 1);
  const seconds = Math.round((Date.now() - started) / 1000);
  console.log(
    `\n== ${title}\n${Buffer.concat(output)}${title}: passed ${passed}, failed ${failures}, in ${seconds} s\n`,
  );
  total.passed += passed;
  total.failed += failures;
}

const inBrowser = (ENGINE) => ({
  title: ENGINE,
  args: ['node_modules/@web/test-runner/dist/bin.js', '--config', '.config/test-runner.js'],
  env: { ENGINE },
});

function fromNode(title, ...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(`test/${folder}`)
      .filter((name) => name.endsWith('.node.js'))
      .map((name) => `test/${folder}/${name}`),
  );
  const reporters = ['spec', './.config/tally.js'].flatMap((name) => [
    `--test-reporter=${name}`,
    '--test-reporter-destination=stdout',
  ]);
  return { title, args: ['--test', '--test-concurrency=1', ...reporters, ...files] };
}

// The longest come first, so that the lanes end together.
const suites = [fromNode('whole pages', 'hosts', 'demo', 'docs', 'bench'), inBrowser('chromium')];
if (process.argv.includes('--all'))
  suites.push(
    inBrowser('firefox'),
    inBrowser('webkit'),
    fromNode('package', 'package'),
    fromNode('stories', 'stories'),
  );
suites.push(fromNode('game and storage', 'game', 'storage'));

await Promise.all(
  Array.from({ length: LANES }, async () => {
    while (suites.length) await run(suites.shift());
  }),
);

rmSync(scratch, { recursive: true });
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;
