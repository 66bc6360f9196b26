// Contrast, read from the pixels of one page that shows every state, as it is given one palette after another.
/* global dress, keep, words, changed */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startPages } from '../helpers/pages.js';
import { pixelsOf } from '../helpers/stepped.js';
import { expectRefusals } from '../helpers/refusals.js';

/** Each has the reader's colour scheme that suits it least. */
const PALETTES = [
  ['light', ''],
  ['dark', ''],
  ['dark', 'dial:#f6e7ec marks:#1a1a1a table:#fff7f9'],
  ['dark', 'dial:#fde2e4 marks:#5b3a4a accent:#f7b7c8 table:#fff7f9 text:#4a3540'],
  ['dark', 'dial:#d9e8f5 marks:#16324f accent:#1f62b8 table:#fff text:#16324f'],
  ['dark', 'dial:#fdf6e3'],
  ['dark', 'dial:#ffd400 accent:#ffd400 text:#222'],
  ['light', 'dial:#e8f1fa table:#101418'],
  ['light', 'dial:#000 accent:#1f3fa8 text:#eee'],
  ['light', 'dial:#c8102e accent:#c8102e table:#c8102e'],
  ['dark', 'dial:#808080 accent:#777 table:#777'],
  ['dark', 'dial:#0a8f8f accent:#7a5cff table:#e4572e'],
  ['light', 'accent:#1d2438 table:transparent'],
];

/** A number is so many flips. In seed 42 the third King comes at the 39th. */
const STATES = {
  clock: ['seed="42"', 38],
  'clock, three Kings': ['seed="42"', 40],
  sundial: ['seed="42" variant="sundial" timer', 38],
  'sundial, three Kings': ['seed="42" variant="sundial"', 40],
  travellers: ['seed="42" variant="travellers"', 38],
  'travellers, three Kings': ['seed="42" variant="travellers"', 40],
  mistake: ['seed="42" mode="place" timer="9"', 9, 'mistake'],
  choice: ['seed="42" variant="watch"', 43],
  lost: ['seed="42"', 'finish'],
  won: ['seed="13"', 'finish'],
  why: ['seed="42"', 'finish', 'why'],
  replay: ['seed="42"', 'finish', 'undo'],
  statistics: ['seed="42" persist', 'finish', 'stats'],
  'bad deck': ['deck="AS"'],
  turn: ['seed="1" players="3"', 40],
  'end of a turn': ['seed="42" players="3"', 34],
  scores: ['seed="1" players="Al, Bo, Cy"', 150, 'stats'],
  podium: ['seed="1" players="3"', 'finish'],
};

/** What the page does for the test. A picture is kept there as the luminance of each pixel. */
function tools() {
  const pictures = {};
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.frame, button {}');
  const games = [...document.body.children].filter(({ shadowRoot }) => shadowRoot);
  for (const { shadowRoot } of games) shadowRoot.adoptedStyleSheets.push(sheet);
  const LINEAR = Array.from({ length: 256 }, (_, byte) =>
    byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
  function pixelsIn({ left, top, right, bottom }, margin = 0) {
    const list = [];
    for (let y = Math.round(top - margin); y < bottom + margin; y++)
      for (let x = Math.round(left - margin); x < right + margin; x++) list.push(y * innerWidth + x);
    return list;
  }

  window.dress = (palette, rules = '') => {
    document.documentElement.style = palette.replace(/\S+/g, '--clock-$&;');
    sheet.cssRules[0].style.cssText = rules;
  };

  window.keep = async (name, png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const picture = (pictures[name] = new Float32Array(data.length / 4));
    for (let at = 0; at < picture.length; at++)
      picture[at] =
        0.2126 * LINEAR[data[at * 4]] + 0.7152 * LINEAR[data[at * 4 + 1]] + 0.0722 * LINEAR[data[at * 4 + 2]];
  };

  /** Every text that shows, and the pixels of its letters: those that differ when it is black and when white. */
  const findTexts = ({ black, white }) =>
    games.flatMap(({ id, shadowRoot }) =>
      [...shadowRoot.querySelectorAll('*')].flatMap((node) => {
        const text = node.dataset.text ?? (node.children.length ? '' : node.textContent.trim());
        // WCAG asks nothing of what is out of use.
        if (!text || node.closest('.spoken, [inert], [aria-disabled]:not([data-main])')) return [];
        const pixels = pixelsIn(node.getBoundingClientRect()).filter(
          (at) => Math.sqrt(white[at]) - Math.sqrt(black[at]) > 0.2,
        );
        return pixels.length ? { state: id, text, pixels } : [];
      }),
    );
  let texts;

  /** Each text's contrast at the worst twentieth of its pixels. */
  window.words = () =>
    (texts ??= findTexts(pictures)).map(({ state, text, pixels }) => {
      const ratios = Float32Array.from(pixels, (at) =>
        contrast(pictures.ink[at], pictures.ground[at]),
      ).sort();
      return { state, text, ratio: ratios[Math.floor(ratios.length / 20)] };
    });

  /** The share of a part, and a margin round it, that differs by `ratio` from that place in another state. */
  window.changed = (state, other, selector, margin, ratio) => {
    const [one, two] = [state, other].map((id) => document.getElementById(id));
    const shift = (two.offsetTop - one.offsetTop) * innerWidth + two.offsetLeft - one.offsetLeft;
    const box = one.shadowRoot.querySelector(selector).getBoundingClientRect();
    const { ground } = pictures;
    const inside = new Set(margin ? pixelsIn(box) : []);
    const pixels = pixelsIn(box, margin).filter((at) => !inside.has(at));
    return pixels.filter((at) => contrast(ground[at], ground[at + shift]) >= ratio).length / pixels.length;
  };
}

/** Time stands still, so that every picture is of the same moment. */
async function pose(states) {
  window.setTimeout = performance.now = () => 0;
  for (const [id, [, ...steps]] of Object.entries(states)) {
    const game = document.getElementById(id);
    for (const step of steps) {
      if (step > 0) for (let flips = 0; flips < step; flips++) game.flip();
      else if (step === 'mistake') game.place((game.game.next % 13) + 1);
      else if (typeof game[step] === 'function') game[step]();
      else game.show(step);
    }
  }
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  for (const { shadowRoot } of document.body.children)
    shadowRoot.getAnimations().forEach((move) => move.finish());
}

const pages = await startPages();
after(pages.close);
const tags = Object.entries(STATES).map(([id, [attributes]]) => {
  const tag = attributes.includes('players') ? 'clock-solitaire-match' : 'clock-solitaire';
  return `<${tag} id="${id}" ${attributes} style="width:300px;height:460px"></${tag}>`;
});
const page = await pages.open(`<body style="display:flex;flex-wrap:wrap;margin:0">${tags.join('')}`, {
  viewport: { width: 6 * 300, height: Math.ceil(tags.length / 6) * 460 },
  reducedMotion: 'reduce',
});
await page.addScriptTag({ url: '/dist/clock-solitaire.all.min.js' });
await page.evaluate(pose, STATES);
await page.evaluate(tools);
const devtools = await page.context().newCDPSession(page);

async function photograph(name, palette, rules) {
  await page.evaluate((given) => dress(...given), [palette, rules]);
  const { data } = await devtools.send('Page.captureScreenshot', { optimizeForSpeed: true });
  await page.evaluate((given) => keep(...given), [name, data]);
}

// The first picture only lets the layout settle.
for (const colour of ['white', 'black', 'white'])
  await photograph(colour, '', `-webkit-text-fill-color: ${colour}`);

async function check(colorScheme, palette) {
  // One of the states is a bad deck.
  expectRefusals();
  await page.emulateMedia({ colorScheme });
  // Thickened, a letter has its full colour even at its edges.
  await photograph('ink', palette, '-webkit-text-stroke-width: 3px');
  await photograph('ground', palette, '-webkit-text-fill-color: transparent');

  const texts = await page.evaluate(() => words());
  assert.deepEqual([...new Set(texts.map(({ state }) => state))], Object.keys(STATES));
  const faults = texts
    .filter(({ ratio }) => ratio < 4.5)
    .map(({ state, text, ratio }) => `${state}: “${text}” has ${ratio.toFixed(2)}`);

  for (const [what, least, ...where] of [
    ['dusk', 0.08, 'clock, three Kings', 'clock', '[part=dial]', 0, 1.5],
    ['dusk', 0.08, 'sundial, three Kings', 'sundial', '[part=dial]', 0, 1.5],
    ['dusk', 0.08, 'travellers, three Kings', 'travellers', '[part=dial]', 0, 1.5],
    ['the pile pointed out', 0.15, 'clock', 'lost', '[part=pile][data-pile="10"]', 4, 3],
    ['the pile pointed out', 0.15, 'clock, three Kings', 'choice', '[part=pile][data-pile="1"]', 4, 3],
  ]) {
    const share = await page.evaluate((where) => changed(...where), where);
    if (share < least) faults.push(`${where[0]}: ${what} changes only ${share.toFixed(2)} of its place`);
  }
  assert.deepEqual(faults, []);
}

for (const [scheme, palette] of PALETTES)
  test(`every state is plain to read in ${palette || 'its own colours'}, on a ${scheme} system`, () =>
    check(scheme, palette));

test('a quiet dial has a quiet dusk', async () => {
  for (const dial of ['#fdf6e3', '#fffaf0', '#f5f5dc', '#fde2e4', '#d9e8f5', '#e8f5e9', '#eee', '#22252b']) {
    await page.evaluate((dial) => dress(`dial:${dial}`), dial);
    const picture = await page.locator('[id="clock, three Kings"] [part=board]').screenshot();
    const pixels = await pixelsOf(page, picture);
    // Near the rim, between two piles, where the dusk is deepest.
    const side = picture.readUInt32BE(16);
    const at = (Math.round(side * 0.175) * side + Math.round(side * 0.825)) * 4;
    const colour = pixels.slice(at, at + 3);
    assert.ok(Math.max(...colour) - Math.min(...colour) < 90, `${dial} turns to ${colour}`);
  }
});

test('a colour that is worked out is plain rgb(), since html2canvas fails on any other', async () => {
  await page.evaluate(() => dress('dial:#fde2e4 accent:#1f62b8 table:#e4572e card-face:#111'));
  const newer = await page.evaluate(() =>
    [...document.body.children]
      .flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll('.outer, .outer *')])
      .map((node) => getComputedStyle(node))
      .flatMap((style) =>
        ['color', 'backgroundColor', 'backgroundImage', 'borderColor', 'boxShadow'].map(
          (name) => style[name],
        ),
      )
      // It skips conic gradients, which come last.
      .filter((value) => /(color|lch|lab)\(/.test(value.split('conic')[0])),
  );
  assert.deepEqual(newer, []);
});

test('every state is plain to read in a browser that has relative colours, but no contrast-color()', async () => {
  const removed = await page.evaluate(
    () =>
      document.querySelector('clock-solitaire').shadowRoot.adoptedStyleSheets.flatMap((sheet) => {
        const at = [...sheet.cssRules].findIndex((rule) => rule.conditionText?.includes('contrast-color'));
        return at < 0 ? [] : [sheet.deleteRule(at)];
      }).length,
  );
  assert.equal(removed, 1);
  await check('dark', 'dial:#fde2e4 accent:#1f62b8 table:#e4572e');
});
