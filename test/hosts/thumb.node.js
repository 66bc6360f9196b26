// A seeded thumb drums through the moments that matter, by the browser's own touch, on a clock that it moves.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import fc from 'fast-check';
import { centreOf, startPages } from '../helpers/pages.js';
import { stepped } from '../helpers/stepped.js';

const pages = await startPages();
afterEach(pages.closePages);
after(pages.close);

const TAPS = 24;
const wobble = fc.integer({ min: -20, max: 20 });
/** Mostly a beat, with double taps and hesitations among it. */
const gap = fc.oneof(
  { weight: 3, arbitrary: fc.integer({ min: 200, max: 500 }) },
  fc.integer({ min: 100, max: 160 }),
  fc.integer({ min: 900, max: 2000 }),
);

const pileAt = (page, pile) => centreOf(page.locator('[part~=pile]').nth(pile - 1));
const SPOTS = {
  'the button': (page) => centreOf(page.locator('[part~=controls] > button')),
  'the centre': (page) => pileAt(page, 13),
  async 'the gap between two piles'(page) {
    const [five, six] = [await pileAt(page, 5), await pileAt(page, 6)];
    return { x: (five.x + six.x) / 2, y: (five.y + six.y) / 2 };
  },
};

function watch() {
  const { game } = window;
  window.heard = [];
  for (const type of ['deal', 'flip', 'end', 'swap', 'mistake', 'play', 'pause', 'resume', 'match-end'])
    game.addEventListener(`clock-${type}`, ({ detail }) =>
      window.heard.push({ type, at: performance.now(), outcome: detail.outcome }),
    );
  const root = game.shadowRoot;
  window.state = () => `${window.heard.length} ${game.offers.panel}`;
  let renamed = -Infinity;
  let label = root.querySelector('[data-main]').title;
  new MutationObserver(() => {
    const { title } = root.querySelector('[data-main]');
    if (title !== label) [label, renamed] = [title, performance.now()];
  }).observe(root, { subtree: true, attributeFilter: ['title'] });
  window.aim = ({ x, y }) => ({
    before: window.state(),
    isNew: performance.now() - renamed < 500,
    // Until a card has landed, the button must look as it did, whatever that card is.
    lit:
      !root.querySelector('[data-flight]') &&
      Boolean(root.elementFromPoint(x, y).closest('[part~=controls] > button:not([aria-disabled])')),
    onBoard: Boolean(root.elementFromPoint(x, y).closest('[part~=board]')),
  });
  window.answer = async () => {
    const after = window.state();
    await window.pass(99);
    const turning = root.querySelector('[data-flight]');
    return { after, answered: Boolean(turning || root.querySelector('[data-ribbon]')) };
  };
}

/** Brings a table to a moment, drums there, and returns all that it told of. No tap may be swallowed. */
async function drum(attributes, approach, spot, seed) {
  const page = await stepped(pages, attributes, [360, 640], { hasTouch: true, isMobile: true });
  await page.evaluate(`${approach}; pass(1000)`);
  await page.evaluate(watch);
  const { x, y } = await SPOTS[spot](page);
  for (const [wait, right, down] of fc.sample(fc.tuple(gap, wobble, wobble), { seed, numRuns: TAPS })) {
    const point = { x: x + right, y: y + down };
    const { before, lit, isNew, onBoard } = await page.evaluate(
      `pass(${wait - 99}).then(() => aim(${JSON.stringify(point)}))`,
    );
    await page.touchscreen.tap(point.x, point.y);
    const { after, answered } = await page.evaluate('answer()');
    if (lit && !before.endsWith('new'))
      assert.ok(after !== before || (isNew && answered), 'a lit button was tapped in vain');
    if (onBoard) assert.ok(after !== before || answered, 'a tap on the board was swallowed');
  }
  const heard = await page.evaluate('heard');
  assert.deepEqual(page.noise, []);
  await page.context().close();
  return heard;
}

const count = (heard, wanted) => heard.filter(({ type }) => type === wanted).length;

function assertResultsSeen(heard) {
  assert.ok(count(heard, 'end'), 'the thumb reached an ending');
  for (const [at, { type, outcome, at: ended }] of heard.entries()) {
    const next = type === 'end' && heard.slice(at).find(({ type }) => type === 'deal');
    if (next) assert.ok(next.at - ended >= (outcome === 'won' ? 4000 : 2000), 'a result went unseen');
  }
}

const flips = (times) => `for (let flips = 0; flips < ${times}; flips++) game.flip()`;
const NEAR_CHOICE = `while (game.game.status !== 'choosing') game.flip(); game.seek(game.game.seen - 3)`;

for (const [seed, spot] of Object.keys(SPOTS).entries()) {
  test(`on ${spot}, it never spends Watch’s choice`, async () => {
    const heard = await drum('variant="watch" seed="24"', NEAR_CHOICE, spot, seed);
    assert.deepEqual([count(heard, 'flip'), count(heard, 'swap'), count(heard, 'mistake')], [3, 0, 0]);
  });

  test(`on ${spot}, it sees a win and a loss`, async () => {
    assertResultsSeen(await drum('seed="13"', flips(48), spot, seed + 10));
    assertResultsSeen(await drum('seed="42"', flips(39), spot, seed + 20));
  });

  test(`on ${spot}, it never begins a rematch`, async () => {
    const lastTurn = `const twin = game.cloneNode(); twin.finish();
      while (game.turn.player === 1 || game.game.seen < twin.game.seen - 3) game.flip()`;
    const heard = await drum('players="2" rounds="1" seed="1" speed="8"', lastTurn, spot, seed + 30);
    assert.deepEqual([count(heard, 'match-end'), count(heard, 'deal')], [1, 0]);
  });
}
