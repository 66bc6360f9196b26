// @web/test-runner's settings. ENGINE picks the browser, FILES the tests; TALLY names a file for the counts.
import { appendFileSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { buildSync } from 'esbuild';
import { freePort, LAUNCHERS } from './launchers.js';

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

const tally = {
  stop({ sessions }) {
    const tests = sessions.flatMap(({ testResults }) => testsOf(testResults));
    const skipped = tests.filter((test) => test.skipped);
    const passed = tests.filter((test) => test.passed).length;
    for (const { name } of skipped) console.log(`Skipped: ${name}`);
    const failed = tests.length - skipped.length - passed;
    if (process.env.TALLY) appendFileSync(process.env.TALLY, `${passed} ${failed}\n`);
  },
};

/** The fake timers are CommonJS, which a browser cannot import. */
const fakeTimers = {
  name: 'fake-timers',
  resolveImport: ({ source }) => (source === '@sinonjs/fake-timers' ? '/fake-timers.js' : undefined),
  serve: ({ path }) =>
    path === '/fake-timers.js'
      ? buildSync({
          entryPoints: ['@sinonjs/fake-timers'],
          bundle: true,
          external: ['util'],
          format: 'esm',
          write: false,
        }).outputFiles[0].text
      : undefined,
};

const { ENGINE = 'chromium', FILES } = process.env;

/** These try the game's own logic at length, which no browser changes, so one engine is enough. */
const LOGIC = 'any-order daily fuzz host-api match match-turns methods offers time'.split(' ');
const leftOut = FILES || ENGINE === 'chromium' ? [] : LOGIC.map((name) => `!test/elements/${name}.test.js`);

export default {
  rootDir: process.cwd(),
  files: [FILES ?? 'test/**/*.test.js', '!**/node_modules/**', ...leftOut],
  hostname: '127.0.0.1',
  port: await freePort(),
  nodeResolve: { exportConditions: ['development'] },
  plugins: [fakeTimers, esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json', target: 'es2022' })],
  // Tests of frames and keys need their page in front.
  concurrency: 1,
  filterBrowserLogs: ({ args }) => !/dev-mode|The host’s own fault/.test(args.join()),
  browsers: [await LAUNCHERS[ENGINE]()],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
  reporters: [defaultReporter({ reportTestProgress: false }), tally],
};
