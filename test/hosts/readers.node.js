// What a player's own browser settings do to the built file.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { CHROMIUM_ARGS } from '../../.config/chromium.js';
import { SCRIPT, startPages, tapFlip } from '../helpers/pages.js';

const { open, closePages, close } = await startPages();
afterEach(closePages);
after(close);
const ALL = '<script src="/dist/clock-solitaire.all.min.js"></script>';
const devTools = (page) => page.context().newCDPSession(page);
const act = (page, step) =>
  page
    .locator('body > :last-child')
    .evaluate(step)
    .then(() => page.evaluate('document.body.lastChild.settled'));

/** How light each pixel of an element is, from 0 to 255, darkest first. */
async function lightness(locator) {
  const picture = (await locator.screenshot()).toString('base64');
  return locator.page().evaluate(async (picture) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    return [
      ...pen
        .getImageData(0, 0, image.width, image.height)
        .data.filter((_, at) => at % 4 === 1)
        .sort(),
    ];
  }, picture);
}

test('text follows the browser’s font size, and not the page’s', async () => {
  const sizes = async (standard) => {
    const page = await open(
      `<style>html { font-size: 10px }</style>${SCRIPT}<clock-solitaire style="width:730px;height:1100px"></clock-solitaire>`,
    );
    await (await devTools(page)).send('Page.setFontSizes', { fontSizes: { standard } });
    await page.reload();
    return Promise.all(
      ['Flip', 'More', 'Tap the cards'].map((words) =>
        page
          .getByText(words)
          .first()
          .evaluate((node) => parseFloat(getComputedStyle(node).fontSize)),
      ),
    );
  };
  assert.deepEqual(
    [await sizes(16), await sizes(32)],
    [
      [16, 12, 16],
      [32, 24, 32],
    ],
  );
});

test('a phone held sideways shows the whole game, and a frame keeps the height of its width', async () => {
  for (const tag of ['clock-solitaire', 'clock-solitaire-match']) {
    const page = await open(`${ALL}<${tag}></${tag}>`, { viewport: { width: 800, height: 360 } });
    assert.equal((await page.locator(tag).boundingBox()).height, 288);
    assert.ok((await page.getByRole('toolbar').boundingBox()).width > 260);
  }
  const page = await open(
    `<iframe width="416" height="330" srcdoc='${SCRIPT}<clock-solitaire></clock-solitaire>'></iframe>`,
  );
  assert.ok((await page.frameLocator('iframe').locator('clock-solitaire').boundingBox()).height > 600);
});

test('cards stay readable where the browser darkens pages by force', async () => {
  for (const theme of ['light', 'auto', 'page']) {
    const page = await open(`${SCRIPT}<clock-solitaire seed="42" theme="${theme}"></clock-solitaire>`, {
      colorScheme: 'dark',
      reducedMotion: 'reduce',
    });
    await (await devTools(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
    await tapFlip(page);
    const pixels = await lightness(page.locator('[part~="3S"]'));
    const [ink, face] = [0.04, 0.6].map((share) => pixels[Math.floor(pixels.length * share)]);
    assert.ok(ink < 70 && face > 230, `${theme}: ${ink} on ${face}`);
  }
});

test('under reduced motion a win still looks like no loss', async () => {
  const looks = async (seed) => {
    const page = await open(`${SCRIPT}<clock-solitaire seed="${seed}"></clock-solitaire>`, {
      reducedMotion: 'reduce',
    });
    await act(page, (el) => el.finish());
    return page
      .locator('[part=result]')
      .evaluate((node) => [node.querySelector('b').textContent, getComputedStyle(node).backgroundColor]);
  };
  const [[won, gold], [lost, plain]] = [await looks(13), await looks(42)];
  assert.deepEqual([won, lost, gold === plain], ['You won!', '43 of 52 cards', false]);
});

test('a long match prints whole', async () => {
  const page = await open(
    `${ALL}<clock-solitaire-match players="8" rounds="40" style="height:300px"></clock-solitaire-match>`,
    { viewport: { width: 700, height: 600 } },
  );
  await page.emulateMedia({ media: 'print' });
  await act(page, (el) => el.finish());
  const outer = await page.locator('clock-solitaire-match').boundingBox();
  const cells = await page
    .getByRole('cell')
    .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
  assert.equal(new Set(cells.map(({ x, y }) => `${x} ${y}`)).size, 8 * 42);
  assert.ok(
    cells.every(
      ({ width, right, bottom }) =>
        width > 10 && right <= outer.x + outer.width && bottom <= outer.y + outer.height,
    ),
  );
});

const game = (attributes) => `${SCRIPT}<clock-solitaire ${attributes}></clock-solitaire>`;

/** The nodes of a role in the browser's own accessibility tree, which leaves out what is inert. */
async function exposed(page, role) {
  const { nodes } = await (await devTools(page)).send('Accessibility.getFullAXTree');
  return nodes.filter((node) => !node.ignored && node.role?.value === role);
}

test('the live region is there before it speaks, behind a panel too, and tells of a pause', async () => {
  const page = await open(game('seed="42" timer'), { reducedMotion: 'reduce' });
  const regions = [];
  const said = [];
  for (const step of [
    (el) => el.flip(),
    (el) => el.pause(),
    (el) => el.show('help'),
    (el) => (el.show(null), el.finish()),
  ]) {
    await act(page, step);
    regions.push((await exposed(page, 'status')).map((node) => node.backendDOMNodeId));
    said.push((await page.getByRole('status').first().textContent()).split(/[.·]/)[0].trim());
  }
  assert.deepEqual(
    regions.map((ids) => ids.includes(regions[0][0]) && ids.length),
    [1, 1, 1, 1],
  );
  assert.deepEqual(said, ['3 of spades', 'Paused', 'How to play', 'You lost']);
});

test('the timer’s name has its time, since TalkBack reads nothing else', async () => {
  const page = await open(game('timer="90"'));
  await page.getByRole('timer').waitFor();
  assert.equal((await exposed(page, 'timer'))[0].name.value, 'Time left 1:30');
});

test('English has the times of its region', async () => {
  for (const [lang, time] of [
    ['en-GB', /at 0?1:00$/m],
    ['en-US', /at 1:00\sAM$/m],
  ]) {
    const page = await open(game(`daily="utc" lang="${lang}"`), { timezoneId: 'Africa/Lagos' });
    await act(page, (el) => el.finish());
    assert.match((await page.locator('[part=result]').textContent()).trim(), time);
  }
});

test('the page’s text-size-adjust is kept', async () => {
  const page = await open(`<style>html { text-size-adjust: 100% }</style>${game('')}`);
  assert.equal(
    await page.locator('[part=message]').evaluate((node) => getComputedStyle(node).textSizeAdjust),
    '100%',
  );
});

test('the counts are whole in the smallest box, with a minimum font size of 24 px', async (t) => {
  const large = await startPages('.', { args: [...CHROMIUM_ARGS, '--blink-settings=minimumFontSize=24'] });
  t.after(large.close);
  for (const width of [240, 241, 300]) {
    const page = await large.open(game(`seed="42" timer style="width:${width}px;height:240px"`));
    await act(page, (el) => el.finish());
    const cut = await page.locator('[part=status]').evaluate((status) => {
      const outer = status.getBoundingClientRect();
      return [...status.querySelectorAll('b')].map((node) => {
        const { left, right, top, bottom } = node.getBoundingClientRect();
        const beyond = Math.max(
          outer.left - left,
          right - outer.right,
          outer.top - top,
          bottom - outer.bottom,
        );
        return right - left < 25 || beyond > 2.5;
      });
    });
    assert.deepEqual(cut, [false, false], `${width} px`);
  }
});

test('the browser takes every rule of the built styles', async () => {
  const page = await open(`${ALL}<clock-solitaire-match></clock-solitaire-match>`);
  const [written, taken] = await page.evaluate(() => {
    const { styles } = customElements.get('clock-solitaire-match');
    const count = ({ cssRules = [] }) => [...cssRules].reduce((sum, rule) => sum + 1 + count(rule), 0);
    return [
      styles.map(({ cssText }) => cssText.split('{').length - 1),
      styles.map(({ styleSheet }) => count(styleSheet)),
    ];
  });
  assert.deepEqual(taken, written);
});
