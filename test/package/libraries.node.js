// The game in a page that another library runs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { centreOf, gameOn, startPages, tapFlip, use } from '../helpers/pages.js';
import { hostProject, TOOLS } from './project.js';

const { folder, write, bundle } = hostProject();
const { open, close } = await startPages(folder);
after(close);

const script = (address) => `<script src="/${address}"></script>`;
const SINGLE = script('node_modules/clock-solitaire/dist/clock-solitaire.min.js');
const ALL = script('node_modules/clock-solitaire/dist/clock-solitaire.all.min.js');
const call = (page, code) =>
  page.evaluate(
    `(async (game) => { ${code}; await game.settled })(document.querySelector('clock-solitaire'))`,
  );

await bundle(
  'swiper.js',
  `import Swiper from 'swiper'; import 'swiper/css'; window.swiper = new Swiper('.swiper'); window.moves = 0; swiper.on('sliderMove', () => moves++)`,
);

/** Each presses, moves and lets go, as the browser's own input. */
const HANDS = {
  mouse: async ({ mouse }) => ({
    down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
    move: ({ x, y }) => mouse.move(x, y),
    up: () => mouse.up(),
  }),
  async finger(page) {
    const session = await page.context().newCDPSession(page);
    const touch = (type) => (point) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
    return { down: touch('touchStart'), move: touch('touchMove'), up: touch('touchEnd') };
  },
};

for (const [name, handOn] of Object.entries(HANDS)) {
  test(`Swiper: a ${name} drags the card and the slider, and elsewhere the slide`, async () => {
    const page = await open(
      `<link rel="stylesheet" href="/swiper.css">
      <div class="swiper" style="width: 480px"><div class="swiper-wrapper">
        <div class="swiper-slide"><clock-solitaire mode="place" seed="42"></clock-solitaire></div>
        <div class="swiper-slide">Next</div>
      </div></div>${SINGLE}${script('swiper.js')}`,
      { hasTouch: name === 'finger' },
    );
    const hand = await handOn(page);
    async function drag(from, to) {
      await hand.down(from);
      for (const share of [0.2, 0.4, 0.6, 0.8, 1])
        await hand.move({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      await hand.up();
    }
    const pile = (hour) => centreOf(page.locator('[part~=pile]').nth(hour - 1));

    await call(page, 'game.flip()');
    await drag(await centreOf(page.locator('[part~="3S"]')), await pile(3));
    const { flips, mistakes } = await gameOn(page);
    assert.deepEqual([flips.length, mistakes, await page.evaluate('moves')], [2, 0, 0]);

    await call(page, 'game.finish()');
    const slider = await page.getByRole('slider').boundingBox();
    const along = (share) => ({ x: slider.x + (slider.width - 8) * share, y: slider.y + slider.height / 2 });
    await drag(along(1), along(0.2));
    const replayed = await gameOn(page);
    assert.ok(replayed.flips.length < replayed.seen / 2, 'the slider went back');
    assert.equal(await page.evaluate('moves'), 0);

    await drag(await pile(3), await pile(9));
    await page.waitForFunction('swiper.activeIndex === 1');
    assert.deepEqual([(await gameOn(page)).flips.length, page.noise], [replayed.flips.length, []]);
  });
}

test('reveal.js: the controls keep their keys, and the slides get all others', async () => {
  await bundle(
    'reveal.js',
    `import Reveal from 'reveal.js'; import 'reveal.js/reveal.css'; window.deck = new Reveal({ transition: 'none' });
    deck.initialize().then(() => { deck.slide(1); window.ready = true })`,
  );
  const page = await open(`<link rel="stylesheet" href="/reveal.css">
    <div class="reveal"><div class="slides">
      <section>Before</section>
      <section><clock-solitaire seed="42" style="height: 600px"></clock-solitaire></section>
      <section>After</section>
    </div></div>${SINGLE}${script('reveal.js')}`);
  await page.waitForFunction('window.ready');
  const state = async () => [
    (await gameOn(page)).flips.length,
    ...(await page.evaluate('[deck.getIndices().h, deck.isOverview()]')),
  ];

  await page.getByRole('button', { name: 'Flip', exact: true }).press('Space');
  assert.deepEqual(await state(), [1, 1, false]);

  await call(page, 'game.show("help")');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  assert.deepEqual(await state(), [1, 1, false]);

  await call(page, 'game.finish()');
  const { seen } = await gameOn(page);
  await page.getByRole('slider').press('ArrowLeft');
  assert.deepEqual(await state(), [seen - 1, 1, false]);

  await page.getByRole('button', { name: 'More' }).press('ArrowRight');
  assert.deepEqual([await state(), page.noise], [[seen - 1, 2, false], []]);
});

test('focus-trap reaches the controls with getShadowRoot, and only with it', async () => {
  await bundle('trap.js', `import { createFocusTrap } from 'focus-trap'; window.trap = createFocusTrap`);
  for (const getShadowRoot of [true, false]) {
    const page = await open(
      `<div id="box"><button id="first">Close</button><clock-solitaire></clock-solitaire></div>${SINGLE}${script('trap.js')}`,
    );
    await call(
      page,
      `await game.settled; trap('#box', { tabbableOptions: { getShadowRoot: ${getShadowRoot} } }).activate()`,
    );
    await page.waitForFunction('document.activeElement === first');
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate('document.activeElement.matches("clock-solitaire")'), getShadowRoot);
  }
});

const PROTOTYPE = readFileSync(`${TOOLS}/prototype-js-core/prototype.js`, 'utf8');
// npm has only the build without DOM helpers, which changes the same built-ins of the language.
const MOOTOOLS = readFileSync(`${TOOLS}/mootools/lib/mootools-core-1.5.2-server.js`, 'utf8');
const OLD_LIBRARIES = {
  'Prototype.js 1.7': PROTOTYPE,
  // npm has no 1.6, which also did these.
  'Prototype.js with the toJSON and reduce of 1.6': `${PROTOTYPE};
    Array.prototype.toJSON = function () { return '[' + this.map((item) => JSON.stringify(item)).join(', ') + ']' };
    String.prototype.toJSON = function () { return this.inspect(true) };
    Array.prototype.reduce = function () { return this.length > 1 ? this : this[0] }`,
  'MooTools 1.5, with the Event of its compatibility builds': `${MOOTOOLS};
    window.Event = function (event) { this.isKey = event.type.indexOf('key') === 0 }`,
  'a polyfill that puts a plain function in place of CustomEvent': `${MOOTOOLS};
    window.CustomEvent = function (type, { bubbles = false, cancelable = false, detail } = {}) {
      const event = document.createEvent('CustomEvent');
      event.initCustomEvent(type, bubbles, cancelable, detail);
      return event;
    }`,
};

/** Plays both tags through every view, and reports what they showed, saved and stored. It runs in the page. */
async function tour() {
  const report = [];
  for (const element of document.querySelectorAll('clock-solitaire, clock-solitaire-match')) {
    const look = async () => {
      await element.settled;
      const { status, flips, piles, mistakes } = element.game;
      const cards = element.shadowRoot.querySelectorAll('[part~=card]').length;
      report.push({ status, flips, piles, mistakes, cards, text: element.shadowRoot.textContent });
    };
    const find = (part) => element.shadowRoot.querySelector(`[part~=${part}]`);
    await look();
    find('flip').click();
    await look();
    find('pile').dispatchEvent(new KeyboardEvent('keydown', { key: '5', bubbles: true }));
    find('more').click();
    await look();
    element.show(null);
    element.finish();
    element.addEventListener('clock-share', (event) => {
      report.push(event.detail);
      event.preventDefault();
    });
    element.share();
    for (const panel of ['why', 'help', 'stats', null]) {
      element.show(panel);
      await look();
    }
    const record = element.save();
    (element.newGame ?? element.newMatch).call(element, 'another');
    report.push(
      element.restore(record),
      element.stats?.lengths,
      element.standings?.map(({ name }) => name),
    );
    await look();
  }
  return report;
}

const TAGS = `<clock-solitaire id="solo" seed="42" persist></clock-solitaire>
  <clock-solitaire seed="7" mode="place" variant="watch" lang="de" controls="flip, undo"></clock-solitaire>
  <clock-solitaire-match id="match" seed="1" players="Ann, Bo" rounds="2" persist></clock-solitaire-match>`;

/** Playwright's `evaluate` relies on the page's built-ins, so the browser is asked directly. */
async function visitWith(library) {
  write('library.js', library);
  const page = await open(`${script('library.js')}${ALL}${TAGS}`, { reducedMotion: 'reduce' });
  const session = await page.context().newCDPSession(page);
  async function evaluate(expression) {
    const reply = await session.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    assert.equal(reply.exceptionDetails?.exception.description, undefined);
    return reply.result.value;
  }
  const first = await evaluate(`(${tour})()`);
  await evaluate('solo.restart(); solo.flip(); solo.flip()');
  await page.reload();
  const stored = await evaluate('[solo.game.flips.length, solo.stats.played, match.turn.round]');
  const replaced = await evaluate(`!/native code/.test(Array.from)`);
  await page.close();
  return { replaced, seen: { first, stored, noise: page.noise } };
}

let undisturbed;
for (const [name, library] of Object.entries(OLD_LIBRARIES)) {
  test(`${name}: both tags play, save and store as they do without it`, async () => {
    undisturbed ??= (await visitWith('')).seen;
    const { replaced, seen } = await visitWith(library);
    assert.deepEqual([replaced, seen.noise, seen.stored], [true, [], [2, 1, 2]]);
    assert.deepEqual(seen, undisturbed);
  });
}

const FIRST_COPIES = {
  'a single file has loaded': ALL,
  'an older copy has taken its tags': `<script>
    for (const name of ['', '-match', '-board', '-controls', '-message', '-panel', '-status']) customElements.define('clock-solitaire' + name, class extends HTMLElement {});
  </script>`,
};

for (const [name, first] of Object.entries(FIRST_COPIES)) {
  test(`a subclass from the package plays after ${name}`, async () => {
    await bundle(
      'subclass.js',
      `import { ClockSolitaire } from 'clock-solitaire'; import { ClockSolitaireMatch } from 'clock-solitaire/match';
      import { css } from 'lit'; import 'clock-solitaire/locales/de';
      customElements.define('my-match', class extends ClockSolitaireMatch { language = 'mine' });
      customElements.define('my-game', class extends ClockSolitaire {
        static properties = { tableName: { attribute: 'table-name' } };
        static styles = [...ClockSolitaire.styles, css\`:host { margin-top: 7px }\`];
        store = 'mine';
      });`,
    );
    const page = await open(`${first}${script('subclass.js')}
      <my-game seed="13" table-name="Oak"></my-game><my-match players="2" lang="de"></my-match>`);
    await tapFlip(page);
    for (const name of ['Finish', 'Finish']) await use(page, name);
    await page.locator('my-game [part~=result]').waitFor();
    assert.deepEqual(
      await page
        .locator('my-game')
        .evaluate((el) => [el.game.status, el.tableName, el.store, getComputedStyle(el).marginTop]),
      ['won', 'Oak', 'mine', '7px'],
    );
    await page.getByRole('button', { name: 'Aufdecken' }).click();
    await page.locator('my-match [part~=face]').waitFor();
    assert.deepEqual(page.noise, []);
  });
}
