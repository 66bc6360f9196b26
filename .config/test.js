// Runs the suites, and ends with their total. `--all` adds Firefox, WebKit, the package and Storybook.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from './chromium.js';

const all = process.argv.includes('--all');
const scratch = mkdtempSync(join(tmpdir(), 'clock-solitaire-'));
const TALLY = join(scratch, 'tally');
const total = { passed: 0, failed: 0 };

try {
  process.env.CHROME_PATH = findChromium();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

function run(title, args, env = {}) {
  console.log(`\n== ${title}`);
  writeFileSync(TALLY, '');
  const { status } = spawnSync(process.execPath, args, {
    stdio: 'inherit',
    env: { ...process.env, ...env, TALLY },
  });
  const [passed = 0, failed = 0] = readFileSync(TALLY, 'utf8').split(' ').map(Number);
  // A run that broke down, or found no test, is a failure too.
  const failures = failed || (status === 0 && passed ? 0 : 1);
  console.log(`${title}: passed ${passed}, failed ${failures}`);
  total.passed += passed;
  total.failed += failures;
}

const inBrowser = (ENGINE) =>
  run(ENGINE, ['node_modules/@web/test-runner/dist/bin.js', '--config', '.config/test-runner.js'], {
    ENGINE,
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
  run(title, ['--test', '--test-concurrency=1', ...reporters, ...files]);
}

inBrowser('chromium');
fromNode('game and storage', 'game', 'storage');
fromNode('whole pages', 'hosts', 'demo', 'docs', 'bench');
if (all) {
  inBrowser('firefox');
  inBrowser('webkit');
  fromNode('package and stories', 'package', 'stories');
}

rmSync(scratch, { recursive: true });
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;
