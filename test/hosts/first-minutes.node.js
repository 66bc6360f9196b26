// What a new host tries first.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, test } from 'node:test';
import { SCRIPT, snippet, startPages } from '../helpers/pages.js';
import { expectRefusals } from '../helpers/refusals.js';

const { open, routes, closePages, close } = await startPages();
afterEach(closePages);
after(close);

const FILE = '/dist/clock-solitaire.min.js';
const TAG = '<clock-solitaire seed="42" speed="brisk"></clock-solitaire>';
const LISTENER = `window.heard = [];
  for (const type of ['clock-deal', 'clock-error'])
    document.querySelector('clock-solitaire').addEventListener(type, () => heard.push(type));`;
routes.set('/listener.js', { body: LISTENER });

const LOADINGS = [
  SCRIPT,
  `<script defer src="${FILE}"></script>`,
  `<script async src="${FILE}"></script>`,
  `<script type="module" src="${FILE}"></script>`,
];
const LISTENINGS = [
  `<script>${LISTENER}</script>`,
  '<script src="/listener.js"></script>',
  '<script defer src="/listener.js"></script>',
  `<script type="module">${LISTENER}</script>`,
  `<script>document.addEventListener('DOMContentLoaded', () => { ${LISTENER} })</script>`,
];

test('the first events are heard, whichever way the two scripts are loaded', async () => {
  expectRefusals();
  for (const loading of LOADINGS) {
    for (const listening of LISTENINGS) {
      const page = await open(loading + TAG + listening);
      await page.locator('clock-solitaire').evaluate((el) => el.updateComplete);
      assert.deepEqual(await page.evaluate('heard'), ['clock-error', 'clock-deal'], loading + listening);
      await page.context().close();
    }
  }
});

test('a slow script below the tag does not delay the drawing', async () => {
  const drawn = new Promise((resolve) => routes.set('/drawn', (koa) => resolve((koa.status = 204))));
  routes.set('/slow.js', (koa) => drawn.then(() => Object.assign(koa, { type: 'js', body: LISTENER })));
  const page = await open(`${SCRIPT}<clock-solitaire id="game"></clock-solitaire>
    <script>game.updateComplete.then(() => game.shadowRoot.querySelector('[part~=pile]') && fetch('/drawn'))</script>
    <script src="/slow.js"></script>`);
  assert.deepEqual(await page.evaluate('heard'), ['clock-deal']);
});

for (const [width, height] of [
  [1280, 720],
  [1366, 657],
  [1920, 940],
  [844, 390],
  [360, 640],
]) {
  test(`under a heading at ${width} × ${height} the clock is whole, and its place was held`, async () => {
    const page = await open(
      `<style>${snippet('docs/embedding.md', 'placeholder.css')}</style><h1>Clock</h1><clock-solitaire></clock-solitaire><p>After</p>`,
      { viewport: { width, height } },
    );
    const before = await page.getByText('After').boundingBox();
    await page.addScriptTag({ url: FILE });
    const board = await page.locator('[part~=board]').boundingBox();
    assert.ok(board.y + board.height <= height, `The clock ends at ${board.y + board.height}.`);
    assert.deepEqual(await page.getByText('After').boundingBox(), before);
  });
}

test('a slotted component gets its host’s contexts, whatever they are called', async () => {
  const names = [...readFileSync('src/elements/contexts.ts', 'utf8').matchAll(/const (\w+)Context/g)].map(
    ([, name]) => name,
  );
  const page = await open(
    `${SCRIPT}<clock-solitaire id="game" seed="13"><b id="own" slot="won">Won</b></clock-solitaire>`,
  );
  const given = await page.evaluate(async (names) => {
    window.game.finish();
    await window.game.settled;
    const given = [];
    document.addEventListener('context-request', ({ callback }) => callback('the host’s'));
    for (const context of names) {
      const request = new Event('context-request', { bubbles: true, composed: true });
      window.own.dispatchEvent(
        Object.assign(request, { context, callback: (value) => given.push(`${value}`) }),
      );
    }
    return given;
  }, names);
  assert.ok(names.includes('state'));
  assert.deepEqual(
    given,
    names.map(() => 'the host’s'),
  );
});

test('the console names what HTML has cut, what only Chrome knows, and what a card cannot hold', async () => {
  expectRefusals();
  const zones = 'JST AET AGT CAT CNT CTT EAT IET NET PLT PNT PRT'.split(' ');
  for (const [markup, advice, count = 1] of [
    ['<clock-solitaire controls=”flip undo”></clock-solitaire>', /straight quotes/],
    ['<clock-solitaire seed=“class 3”></clock-solitaire>', /straight quotes/],
    [
      zones.map((zone) => `<clock-solitaire daily="${zone}"></clock-solitaire>`).join(''),
      /not accepted.*city/,
      zones.length,
    ],
    ...['one', '14:00'].map((index) => [
      `<script>customElements.get('clock-solitaire').registerLocale('en', { indices: '${index},2,3,4,5,6,7,8,9,10,J,Q,K' })</script>`,
      /card-faces/,
    ]),
  ]) {
    const page = await open(SCRIPT + markup);
    await page.evaluate('new Promise(requestAnimationFrame)');
    assert.deepEqual(
      page.noise.map((line) => advice.test(line)),
      Array(count).fill(true),
      `${page.noise}`,
    );
  }
});
