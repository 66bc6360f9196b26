// Holds the table of browsers in docs/embedding.md against MDN's compatibility data.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { cssFeatures, firstVersion, scriptFeatures } from './features.js';

const BROWSERS = ['chrome', 'firefox', 'safari'];

/** The table's rows after the first, each with the features that the game can do without. */
const OPTIONAL = {
  '`light-dark()`': /\.light-dark$/,
  'Relative colours': /\.relative_syntax$/,
  '`contrast-color()`': /\.contrast-color$/,
  '`:state()`': /\.state$|ElementInternals\.states$/,
  '`commandfor`': /\.command(for|_event)$/,
  '`safe` alignment': /-(content|self)\.safe$/,
  '`checkVisibility()`': /\.checkVisibility$/,
  '`content-visibility`': /\.content-visibility\b/,
  '`print-color-adjust`': /\.print-color-adjust\b/,
};

const HARMLESS = [
  // Without these, lines are not balanced, and the scoreboard shows a scroll bar and perhaps part of a row.
  /\.(text-wrap|scrollbar-width)\b|types\.round$/,
  // Without these, the script and the first drawing are one task, and a King does not buzz.
  /\.scheduler$|Scheduler\.yield$|\.vibrate$/,
  // A browser that lacks these has no mouse, tap highlight, enlarged text or forced colours for them to act on.
  /^css\.properties\.(cursor|resize|-webkit-tap-highlight-color|text-size-adjust|forced-color-adjust)\b/,
  // Only phones and tablets are asked to share, and where one cannot, the text is copied.
  /^api\.Navigator\.share$/,
  // Every supported version has these, but for a corner: the data's notes say which.
  /^css\.properties\.accent-color$/,
  /^api\.(KeyboardEvent\.repeat|(Keyboard|Input)Event\.isComposing|CustomElementRegistry\.get|AudioParam\.exponentialRampToValueAtTime)$/,
];

/** What neither scan sees: what its TypeScript does not know, markup, hosts' own CSS, and the newest syntax that ES2022 allows. */
const UNSCANNED = [
  'api.Scheduler.yield',
  'html.global_attributes.inert',
  'html.elements.button.commandfor',
  'api.HTMLElement.command_event',
  'css.selectors.part',
  'css.selectors.state',
  'css.properties.rotate',
  'css.properties.scale',
  'javascript.classes.private_class_methods',
  'javascript.classes.private_class_fields_in',
  'javascript.classes.static.initialization_blocks',
  'javascript.regular_expressions.lookbehind_assertion',
];

const css = cssFeatures();
const scanned = [...css.used, ...scriptFeatures()];
const used = [...scanned, ...UNSCANNED];
const needed = used.filter(
  (key) => ![...Object.values(OPTIONAL), ...HARMLESS].some((rule) => rule.test(key)),
);

const rows = readFileSync('docs/embedding.md', 'utf8')
  .split('\n## Browsers\n')[1]
  .match(/^\|.*/gm)
  .slice(2)
  .map((row) => row.split('|').map((cell) => cell.trim()))
  .map(([, name, ...cells]) => [name, cells.slice(0, 3).map((cell) => Number(cell) || Infinity)]);
const [[, oldest], ...others] = rows;

const firstWith = (keys) =>
  BROWSERS.map((browser) => Math.max(...keys.map((key) => firstVersion(key, browser))));

test('the scans know every CSS name in the source, and find each kind of feature', () => {
  assert.deepEqual([...css.unknown], []);
  const kinds = ['css.properties', 'css.types.length', 'css.at-rules', 'css.selectors', 'api', 'javascript'];
  for (const kind of kinds)
    assert.ok(
      scanned.some((key) => key.startsWith(kind)),
      kind,
    );
});

test('the oldest browsers are the first with every feature that the game needs, on iOS too', () => {
  const versions = [...oldest, oldest[2]];
  const missing = [...BROWSERS, 'safari_ios'].flatMap((browser, at) =>
    needed
      .filter((key) => firstVersion(key, browser) > versions[at])
      .map((key) => `${key} needs ${browser} ${firstVersion(key, browser)}`),
  );
  assert.deepEqual(missing, []);
  assert.deepEqual(oldest, firstWith(needed));
});

test('each feature that degrades is in use, and has its versions', () => {
  assert.deepEqual(
    others,
    Object.entries(OPTIONAL).map(([name, rule]) => [name, firstWith(used.filter((key) => rule.test(key)))]),
  );
});
