// @web/test-runner's settings, for test.js. ENGINE picks the browser, FILES and GREP the tests; TALLY names a file for the counts.
import { writeFileSync } from 'node:fs';
import { defaultReporter } from '@web/test-runner';
import { build } from 'esbuild';
import { freePort, LAUNCHERS } from './launchers.js';

const { ENGINE, FILES, GREP, TALLY } = process.env;

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

const tally = {
  stop({ sessions }) {
    const tests = sessions.flatMap(({ testResults }) => testsOf(testResults));
    const skipped = tests.filter((test) => test.skipped);
    const passed = tests.filter((test) => test.passed).length;
    const failed =
      tests.filter((test) => test.error).length + sessions.flatMap(({ errors }) => errors).length;
    for (const { name } of skipped) console.log(`Skipped: ${name}`);
    writeFileSync(TALLY, JSON.stringify([passed, failed]));
  },
};

/** Serves each test file as one bundle, which loads far sooner than its hundreds of modules. */
const maps = new Map();
const bundles = {
  name: 'bundles',
  async serve({ path }) {
    if (!path.endsWith('.test.js')) return maps.get(path);
    const { outputFiles } = await build({
      entryPoints: [`.${path}`],
      outfile: `.${path}`,
      allowOverwrite: true,
      write: false,
      bundle: true,
      format: 'esm',
      target: 'es2022',
      sourcemap: true,
      sourcesContent: false,
      // The helpers have side effects, though package.json does not list them.
      ignoreAnnotations: true,
      conditions: ['development'],
      external: ['util', '/__web-dev-server__*'],
      logLevel: 'error',
    });
    const [map, code] = outputFiles.map(({ text }) => text);
    maps.set(`${path}.map`, map);
    return code;
  },
};

export default {
  rootDir: process.cwd(),
  files: JSON.parse(FILES),
  hostname: '127.0.0.1',
  port: await freePort(),
  plugins: [bundles],
  // Tests of frames and keys need their page in front.
  concurrency: 1,
  filterBrowserLogs: ({ args }) => !/dev-mode|The host’s own fault/.test(args.join()),
  browsers: [await LAUNCHERS[ENGINE]()],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000, ...(GREP && { grep: GREP }) } },
  reporters: [defaultReporter({ reportTestProgress: false }), tally],
};
