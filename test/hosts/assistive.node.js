// A screen reader that sends no key: each press is made through the system's accessibility bus.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { CHROMIUM_ARGS } from '../../.config/chromium.js';
import { startPages } from '../helpers/pages.js';
import { stepped } from '../helpers/stepped.js';
import { pressAsReader, startDesktop } from '../listen/desktop.js';

const desktop = await startDesktop();
const pages = await startPages('.', {
  headless: false,
  env: desktop.env,
  args: [...CHROMIUM_ARGS, '--force-renderer-accessibility'],
});
afterEach(pages.closePages);
after(() => pages.close().then(desktop.close));

/** Notes each control that is called unavailable, though the game has nothing against a press of it. */
function watch() {
  const { game } = window;
  Object.assign(window, { clicks: 0, unavailable: new Set() });
  addEventListener('click', () => window.clicks++, true);
  new MutationObserver((records) => {
    const offers = [game.offers.main, ...game.offers.others];
    for (const { target } of records.filter(({ target }) => target.ariaDisabled))
      if (!offers.some((offer) => offer?.label === target.title && offer.disabled))
        window.unavailable.add(target.title || target.getAttribute('part'));
  }).observe(game.shadowRoot, { subtree: true, attributeFilter: ['aria-disabled'] });
}

async function open(attributes, steps = '') {
  const page = await stepped(pages, attributes, [480, 640], { reducedMotion: 'reduce' });
  await page.evaluate(`${steps}; pass(9000)`);
  await page.evaluate(watch);
  async function press(name, pause = 600) {
    const clicks = await page.evaluate('clicks');
    await pressAsReader(name, desktop.env);
    await page.waitForFunction((before) => window.clicks > before, clicks);
    await page.evaluate(`pass(${pause})`);
  }
  return { page, press, read: (expression) => page.evaluate(expression) };
}

const FOCUS = 'game.shadowRoot.activeElement?.title';

test('no button is called unavailable after a reader’s press, and the focus stays with it', async () => {
  const { press, read } = await open('seed="42"', 'game.finish()');
  for (const name of ['Play again', 'Flip', 'Flip', 'Undo']) await press(name);
  assert.deepEqual(await read(`[game.game.flips.length, ${FOCUS}]`), [1, 'Undo']);
  for (const name of ['More', 'How to play', 'Close']) await press(name);
  assert.deepEqual(await read('[game.offers.panel, ...unavailable]'), [null]);
});

test('nor is any pile, from card to card', async () => {
  const { press, read } = await open('seed="42" mode="place" timer="600"');
  for (let cards = 0; cards < 8; cards++) {
    const pile = await read('game.game.next');
    await press(pile === 13 ? 'Kings’ pile' : `${pile} o’clock`);
  }
  assert.deepEqual(await read('[game.game.seen, game.game.mistakes, ...unavailable]'), [8, 0]);
});

test('a reader’s double press acts once, as a key’s does', async () => {
  const { press, read } = await open('seed="42"', 'game.finish()');
  await press('Play again', 100);
  await press('Flip');
  assert.equal(await read('game.game.seen'), 0);
  await press('Flip');
  assert.deepEqual(await read('[game.game.seen, ...unavailable]'), [1]);
});

test('a mouse, and so a test tool, is still told to wait', async () => {
  const { page, read } = await open('seed="42"', 'game.finish()');
  await page.getByRole('button', { name: 'Play again' }).click();
  assert.ok(await read('unavailable.has("Flip")'));
});

test('no button turns into a toggle or out of one, since a reader remembers its first role', async () => {
  for (const attributes of ['seed="42"', 'seed="42" mode="place" timer="600"', 'daily']) {
    const { read } = await open(attributes);
    const changed = await read(`(async () => {
      const changed = [];
      new MutationObserver((records) => {
        for (const { target, oldValue } of records) if (!oldValue || !target.ariaPressed) changed.push(target.title);
      }).observe(game.shadowRoot, { subtree: true, attributeFilter: ['aria-pressed'], attributeOldValue: true });
      for (const step of [() => game.finish(), () => game.show('why'), () => game.newGame(42)]) {
        step();
        await pass(9000);
      }
      return changed;
    })()`);
    assert.deepEqual(changed, [], attributes);
  }
});
