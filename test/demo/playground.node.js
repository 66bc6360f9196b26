import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal } from '../../dist/engine/index.js';
import { centreOf, gameOn } from '../helpers/pages.js';
import { code, codeAs, field, press, seedOn, snippet, table, type } from './playground.js';
import {
  button,
  CLIPBOARD,
  expectAccessible,
  expectInView,
  overflowOf,
  pages,
  part,
  PHONE,
  SHORT_PHONE,
  shows,
  sizeOf,
  styleOf,
  visit,
} from './site.js';

const log = (page) => page.getByRole('list', { name: 'Events, latest first' }).getByRole('listitem');
const query = (page) => page.evaluate(() => Object.fromEntries(new URLSearchParams(location.search)));
const ways = (page) => page.getByRole('navigation', { name: 'Ways to play' }).getByRole('link');
const noteOn = async (page, name) =>
  page.locator(`[id="${await field(page, name).getAttribute('aria-describedby')}"]`);
const unfolded = (locator) =>
  locator.evaluate(async (note) => {
    await Promise.all(note.getAnimations().map(({ finished }) => finished));
    await new Promise(requestAnimationFrame);
  });

/** The table, the form, the snippet and the address all have this value, or none of them has any. */
async function expectAgreed(page, name, value) {
  const [, inSnippet] = new RegExp(` ${name}="(.*?)"`).exec(await code(page)) ?? [];
  assert.deepEqual(
    {
      table: (await table(page).getAttribute(name)) ?? undefined,
      form: (await field(page, name).inputValue()) || undefined,
      snippet: inSnippet,
      address: (await query(page))[name],
    },
    { table: value, form: value, snippet: value, address: value },
  );
}

test('the game, the main attributes, the snippet and the latest event share one screen', async () => {
  const page = await visit('?seed=42');
  await press(page, 'flip');
  assert.match(await log(page).first().textContent(), /^clock-flip .*"3S"/);
  const main = ['seed', 'speed', 'timer', 'mode', 'variant'].map((name) => field(page, name));
  for (const each of [table(page), ...main, snippet(page), log(page).first()]) await expectInView(page, each);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 800);
});

test('on a phone the game stays in sight, and covers no field that has the focus', async () => {
  const page = await visit('', PHONE);
  for (const name of ['share-url', 'speed']) {
    await field(page, name).focus();
    await expectInView(page, table(page));
    await expectInView(page, field(page, name));
    const { x, y } = await centreOf(field(page, name));
    assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).name, [x, y]), name);
  }
});

test('the main button is in view without scrolling, on a tablet and on a phone', async () => {
  const page = await visit('');
  for (const [width, height] of [
    [1024, 768],
    [768, 1024],
    [800, 600],
    [1440, 900],
    [375, 553],
  ]) {
    await page.setViewportSize({ width, height });
    await expectInView(page, table(page));
    await expectInView(page, part(page, 'button flip'));
  }
});

/** How much of something's height is on the screen with nothing over it, in pixels. */
const seenOf = (locator) =>
  locator.evaluate((each) => {
    const { left, width, top, bottom } = each.getBoundingClientRect();
    let seen = 0;
    for (let y = top + 2; y < bottom; y += 4)
      if (each.contains(document.elementFromPoint(left + width / 2, y))) seen += 4;
    return seen;
  });
const nextFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

test('a game of any size is in view with its events, and has its 240 px', async () => {
  const page = await visit('');
  const events = page.getByRole('list', { name: 'Events, latest first' });
  for (const [width, height] of [
    [1024, 768],
    [375, 553],
    [320, 640],
    [667, 331],
  ]) {
    await page.setViewportSize({ width, height });
    for (const size of ['Auto', 'Phone', 'Column', 'Tile', 'dragged']) {
      const where = `${size} at ${width} × ${height}`;
      if (size === 'dragged') {
        await page.getByRole('button', { name: /^Resize/ }).hover();
        await page.mouse.down();
        await page.mouse.move(0, 0);
        await page.mouse.up();
      } else await button(page, size).click();
      await nextFrames(page);
      const shown = await table(page).boundingBox();
      assert.ok(Math.min(shown.width, shown.height) > 239.5, where);

      await page.locator('#stage').evaluate((stage) => stage.scrollIntoView());
      // Only a phone on its side is too low for a whole upright game.
      assert.ok(
        (await seenOf(table(page))) >= Math.min(shown.height, height > 331 ? Infinity : 270) - 4,
        where,
      );
      assert.ok((await seenOf(events)) >= 40, where);
      if (width < 600) continue;
      await button(page, 'Copy').focus();
      assert.ok((await seenOf(table(page))) >= 236 && (await seenOf(events)) >= 40, where);
      assert.ok((await seenOf(button(page, 'Copy'))) >= 28, where);
    }
  }
  assert.deepEqual(page.noise, []);
});

test('the narrowest second column does not widen the page, and a size under 240 px has a note', async () => {
  const page = await visit('?width=200', { viewport: { width: 568, height: 320 } });
  assert.equal(await overflowOf(page), 0);
  assert.match(await (await noteOn(page, 'width')).textContent(), /made for 240/);
});

test('on a phone a size’s button stays where it is, and a tall game leaves the form its room', async () => {
  const page = await visit('', SHORT_PHONE);
  for (const name of ['Tile', 'Column', 'Phone']) {
    const before = await button(page, name).boundingBox();
    await button(page, name).tap();
    await nextFrames(page);
    assert.deepEqual(await button(page, name).boundingBox(), before);
  }
  await field(page, 'timer').tap();
  await expectInView(page, field(page, 'timer'));
  assert.deepEqual(page.noise, []);
});

test('the page does not move when the pinned game opens a panel or takes the focus', async () => {
  const page = await visit('', SHORT_PHONE);
  await page.evaluate('scrollTo(0, 600)');
  const { x, y } = await centreOf(part(page, 'button more'));
  await page.touchscreen.tap(x, y);
  await part(page, 'panel').waitFor();
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate('scrollY'), 600);
});

test('each way to play opens on a fresh game, and keeps what is not a rule', async () => {
  const kept = { theme: 'dark', hint: 'off', 'share-url': '/play' };
  const page = await visit(`?${new URLSearchParams(kept)}`);
  assert.equal(await ways(page).count(), 9);
  for (const way of [...(await ways(page).all()), ways(page).first(), ways(page).first()]) {
    await table(page).evaluate((game) => {
      game.finish();
      addEventListener('clock-deal', () => (window.opening = document.querySelector('#holder > *').game), {
        once: true,
      });
      window.opening = null;
    });
    await way.click();
    assert.equal(await page.evaluate('opening?.seen'), 0, await way.textContent());
    assert.equal(await way.getAttribute('aria-current'), 'true');
    const asked = [...new URLSearchParams(await way.getAttribute('href'))];
    for (const [name, value] of [...asked, ...Object.entries(kept)])
      assert.equal(await table(page).getAttribute(name), value);
  }
  assert.deepEqual(page.noise, []);
});

test('what was typed stays through every way to play, and what a way set leaves with it', async () => {
  const page = await visit('?mode=place&timer=60&winnable');
  const choose = (name) => ways(page).getByText(name).click();
  const rules = async () => ({ ...(await query(page)), deal: undefined });
  await type(page, 'timer', '90');
  await choose('Sit and watch');
  await choose('Sundial');
  assert.deepEqual(await rules(), { variant: 'sundial', timer: '90', deal: undefined });

  const typed = { seed: '42', speed: '2', timer: '90', persist: 'club', players: 'Ann, Bo' };
  for (const [name, value] of Object.entries(typed)) await type(page, name, value);
  for (const way of await ways(page).all()) {
    await way.click();
    const now = await query(page);
    const daily = 'daily' in now;
    for (const [name, value] of Object.entries(typed))
      assert.equal(now[name], daily && /seed|players/.test(name) ? undefined : value, name);
    assert.equal(await way.getAttribute('aria-current'), 'true');
  }
  await page.getByRole('link', { name: 'Classic' }).click();
  assert.deepEqual(await rules(), { ...typed, deal: undefined });
  for (const [name, value] of Object.entries(typed)) await expectAgreed(page, name, value);
});

test('a mode or a variant from the form stays through each way that names no other', async () => {
  const page = await visit('');
  await field(page, 'mode').selectOption('place');
  await field(page, 'variant').selectOption('travellers');
  for (const [way, mode, variant] of [
    ['Sundial', 'place', 'sundial'],
    ['Four Players', 'place', 'travellers'],
    ['Classic', 'flip', 'clock'],
    ['Daily deal', 'place', 'travellers'],
  ]) {
    await ways(page).getByText(way).click();
    assert.deepEqual(await table(page).evaluate((game) => [game.mode, game.variant]), [mode, variant], way);
  }
});

test('colours that cannot be read together get a note that names the field to clear', async () => {
  const page = await visit('');
  const notes = page.getByText('hard to read');
  for (const palette of ['Plum', 'Frost', 'Neon', 'Baize']) {
    await button(page, palette).click();
    assert.equal(await notes.count(), 0, palette);
  }
  await field(page, 'Dial').fill('#fbe4ec');
  await field(page, 'Table').fill('#ffffff');
  for (const name of ['Marks', 'Text']) {
    await notes.getByText(`Clear ${name}`).waitFor();
    await button(page, `Clear ${name}`).click();
  }
  assert.equal(await notes.count(), 0);
});

test('there is a field for every attribute', async () => {
  const page = await visit('');
  const missing = await page.evaluate(() =>
    ['clock-solitaire', 'clock-solitaire-match']
      .flatMap((tag) => customElements.get(tag).observedAttributes)
      .filter((name) => !document.getElementsByName(name).length),
  );
  assert.deepEqual(missing, []);
  for (const [name, value] of [
    ['day', '2030-01-15'],
    ['hint', 'off'],
  ]) {
    await type(page, name, value);
    await expectAgreed(page, name, value);
  }
});

test('Pin fills an empty seed, and leaves a typed one, entered or not', async () => {
  const page = await visit('');
  const first = await seedOn(page);
  await expectAgreed(page, 'seed', undefined);
  await button(page, 'Pin').click();
  await expectAgreed(page, 'seed', first);

  const pin = page.locator('#pin');
  // A script's click leaves the focus in the field, as a tap may.
  for (const [seed, click] of [
    ['birthday', () => pin.click()],
    ['wedding', () => pin.dispatchEvent('click')],
  ]) {
    await field(page, 'seed').fill(seed);
    await click();
    await pin.dispatchEvent('click');
    await expectAgreed(page, 'seed', seed);
    assert.equal(await seedOn(page), seed);
  }
});

test('another game leaves the typed cards in the snippet, and the address follows the table', async () => {
  const page = await visit('');
  for (const [name, value] of [
    ['daily', 'local'],
    ['day', '2030-01-15'],
    ['seed', '42'],
  ]) {
    await type(page, name, value);
    await table(page).evaluate((game) => game.newGame());
    await expectAgreed(page, name, value);
  }
  assert.match(await (await noteOn(page, 'daily')).textContent(), /seed outranks it/);
  await button(page, 'Deal it').click();
  assert.equal(await seedOn(page), '42');

  await table(page).evaluate((game) => (game.finish(), game.newGame()));
  const second = await seedOn(page);
  assert.notEqual(second, '42');
  await page.goBack();
  assert.equal(await seedOn(page), '42');
  await page.goForward();
  assert.equal(await seedOn(page), second);
  await page.reload();
  assert.equal(await seedOn(page), second);
  assert.equal(await log(page).count(), 1);
  await expectAgreed(page, 'seed', '42');
});

test('a match, refused or not, wipes nothing that only a game takes', async () => {
  const solo = {
    loop: '',
    winnable: '',
    daily: 'local',
    day: '2030-01-15',
    layout: 'board',
    controls: 'flip',
    deck: deal('42').join(' '),
  };
  const page = await visit(`?${new URLSearchParams(solo)}`);
  const before = await code(page);
  assert.ok(Object.keys(solo).every((name) => before.includes(name)));
  for (const name of ['players', 'rounds']) {
    await type(page, name, '100');
    assert.equal(await field(page, name).getAttribute('aria-invalid'), 'true');
    assert.equal(await code(page), before);
    assert.equal(await table(page).getAttribute('deck'), solo.deck);

    await type(page, name, '3');
    assert.match(await code(page), new RegExp(`<clock-solitaire-match ${name}="3">`));
    assert.match(await (await noteOn(page, name)).textContent(), /leaves out loop, .* and deck/);
    await page.reload();
    await type(page, name, '');
    assert.equal(await code(page), before);
  }
});

test('a loop keeps its first seed, and adds nothing for Back to undo', async () => {
  const context = await pages.browser.newContext({ reducedMotion: 'reduce' });
  await context.clock.install();
  const page = await visit('?seed=42&autoplay&loop&speed=instant', { context });
  const entries = await page.evaluate('history.length');
  await context.clock.runFor(4000);
  await page.waitForURL(/deal=/);
  await expectAgreed(page, 'seed', '42');
  assert.equal(await page.evaluate('history.length'), entries);
});

test('nothing that a player does changes a snippet', async () => {
  const page = await visit('?seed=42&controls=speed+sound+new&persist=x');
  const all = async () => {
    const codes = [];
    for (const format of ['HTML', 'iframe', 'React', 'Vue', 'Svelte']) codes.push(await codeAs(page, format));
    return codes;
  };
  const before = await all();
  for (const [control, name] of [
    ['sound', 'sound'],
    ['speed', 'speed'],
    ['new', 'seed'],
  ]) {
    const read = () => table(page).evaluate((game, name) => (name === 'seed' ? game.game : game)[name], name);
    const was = await read();
    if (!(await part(page, `button ${control}`).count())) await press(page, 'more');
    await press(page, control);
    assert.notEqual(await read(), was, name);
  }
  await page.setViewportSize({ width: 700, height: 500 });
  await page.reload();
  assert.deepEqual(await all(), before);

  await type(page, 'speed', 'fast');
  assert.equal(await table(page).evaluate(({ speed }) => speed), 3);
  await expectAgreed(page, 'speed', 'fast');
});

test('a link gives the same cards to a friend who has a saved game, and a reload keeps the progress', async () => {
  const page = await visit('?persist=club', CLIPBOARD);
  await press(page, 'flip');
  await button(page, 'Copy link').click();
  await shows(page, 'Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const { seed } = await gameOn(page);
  await page.reload();
  assert.deepEqual([await seedOn(page), (await gameOn(page)).flips.length], [seed, 1]);

  const friend = await visit('?persist=club');
  await press(friend, 'flip');
  await friend.goto(link);
  assert.deepEqual([await seedOn(friend), (await gameOn(friend)).flips.length], [seed, 0]);
});

test('a match’s address deals the same match, and the game’s own Share keeps the attributes', async () => {
  const page = await visit('?players=2');
  assert.match(await code(page), /all\.min\.js[^]*<clock-solitaire-match players="2">/);
  assert.ok(await field(page, 'loop').isDisabled());
  const seed = await seedOn(page);
  await page.reload();
  assert.equal(await seedOn(page), seed);

  await page.getByRole('link', { name: 'Daily deal' }).click();
  await table(page).evaluate((game) => game.share());
  assert.ok((await log(page).first().textContent()).includes(`"${page.url()}"`));
});

test('a wrong value stays marked and named, and out of the snippet, until it is mended', async () => {
  const page = await visit('?variant=<b>&card-faces=elsewhere/{card}.png&dial=url(x)');
  await type(page, 'speed', 'brisk');
  await type(page, 'width', '12');
  await type(page, 'timer', '90');
  const wrong = {
    variant: 'sundial',
    'card-faces': 'own pictures',
    Dial: 'a colour',
    speed: 'fast',
    width: '120',
  };
  for (const [name, words] of Object.entries(wrong)) {
    assert.equal(await field(page, name).getAttribute('aria-invalid'), 'true', name);
    assert.ok((await (await noteOn(page, name)).textContent()).includes(words), name);
  }
  assert.match(await code(page), /<clock-solitaire timer="90">/);
  assert.ok(!page.requests.some((path) => path.includes('elsewhere')));
  await expectAccessible(page);

  await type(page, 'speed', 'fast');
  assert.equal(await field(page, 'speed').getAttribute('aria-invalid'), null);
  assert.equal(await page.getByRole('alert').filter({ hasText: 'speed' }).count(), 0);
  await expectAgreed(page, 'speed', 'fast');
});

test('each wrong value’s message is in view under its field, in words for a form', async () => {
  const wrong = {
    speed: 'brisk',
    timer: 'soon',
    height: '9',
    'font-size': '200',
    daily: 'Mars',
    day: '1/2/30',
    hint: 'soon',
    rounds: '0',
    deck: 'AS',
    'share-url': 'ftp://a',
  };
  for (const options of [{}, SHORT_PHONE]) {
    const page = await visit('', options);
    for (const [name, text] of Object.entries(wrong)) {
      await type(page, name, text);
      const note = await noteOn(page, name);
      await unfolded(note);
      const [input, under] = [await field(page, name).boundingBox(), await note.boundingBox()];
      const gap = under.y - input.y - input.height;
      assert.ok(gap >= 0 && gap < 16 && under.height > 16, `${name}: ${gap}`);
      await expectInView(page, note);
      assert.doesNotMatch(await note.textContent(), /\bbare\b|="/);
      await type(page, name, '');
    }
  }
});

test('a value with two readings stays in the snippet, and its field names both', async () => {
  const page = await visit('');
  await type(page, 'hint', '1.30');
  await expectAgreed(page, 'hint', '1.30');
  assert.equal(await field(page, 'hint').getAttribute('aria-invalid'), null);
  assert.match(await (await noteOn(page, 'hint')).textContent(), /1\.3\b.*\b90\b/);
  // A countdown is refused instead, with both readings.
  await type(page, 'timer', '1.30');
  assert.match(await (await noteOn(page, 'timer')).textContent(), /Write 1\.3s or 90s/);
});

test('a message comes and goes without moving what is being pressed', async () => {
  const page = await visit('');
  for (const [text, messages] of [
    ['soon', 1],
    ['90', 0],
  ]) {
    await field(page, 'timer').fill(text);
    const box = field(page, 'winnable');
    await box.hover();
    const before = await box.boundingBox();
    await page.mouse.down();
    // Longer than a message takes to unfold.
    await page.evaluate(() => document.body.animate([], 250).finished.then(() => {}));
    assert.deepEqual(await box.boundingBox(), before);
    await page.mouse.up();
    assert.equal(await box.isChecked(), Boolean(messages));
    assert.equal(await page.getByRole('alert').count(), messages);
    await unfolded(await noteOn(page, 'timer'));
  }
});

test('Copy stays under the pointer while a field commits, and “Copied” goes when the snippet changes', async () => {
  for (const options of [{}, PHONE]) {
    const page = await visit('', { ...options, ...CLIPBOARD });
    for (const [name, text] of [
      ['players', 'North, East, South, West'],
      ['speed', 'brisk'],
    ]) {
      await field(page, name).fill(text);
      await button(page, 'Copy').hover();
      const before = await button(page, 'Copy').boundingBox();
      await page.mouse.down();
      assert.deepEqual(await button(page, 'Copy').boundingBox(), before);
      await page.mouse.up();
      await shows(page, name === 'speed' ? /^Copied, without speed/ : /^Copied$/);
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await code(page));
    }
    await field(page, 'sound').check();
    assert.equal(await page.getByText('Copied').count(), 0);
  }
});

test('presets, the handle and the colours change the game and the snippet together', async () => {
  const page = await visit('');
  await button(page, 'Tile').click();
  assert.deepEqual(await sizeOf(table(page)), [300, 250]);
  const handle = page.getByRole('button', { name: /^Resize/ });
  const { x, y } = await centreOf(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 50, { steps: 3 });
  await page.mouse.up();
  await handle.press('ArrowRight');
  await button(page, 'Baize').click();
  await field(page, 'Backs').fill('#123456');
  await type(page, 'font-size', '21');
  await page.reload();

  assert.deepEqual(await sizeOf(table(page)), [350, 350]);
  assert.equal(await styleOf(part(page, 'dial'), 'backgroundColor'), 'rgb(20, 84, 60)');
  assert.match(
    await code(page),
    /width: 350px;\s+height: 350px;\s+--clock-font-size: 21px;[^]*--clock-card-back: #123456/,
  );
  assert.equal(await styleOf(part(page, 'board'), 'fontSize'), '21px');
});

test('the six colours stand together, and each is cleared by itself', async () => {
  const page = await visit('');
  await button(page, 'Baize').click();
  const labels = ['Dial', 'Marks', 'Accent', 'Backs', 'Table', 'Text'];
  const tops = [];
  for (const label of labels) tops.push((await field(page, label).boundingBox()).y);
  assert.equal(new Set(tops).size, 2);
  assert.ok(tops[5] - tops[0] < 64);

  for (const [at, label] of labels.entries()) {
    const name = await field(page, label).getAttribute('name');
    await button(page, `Clear ${label}`).click();
    const style = (await table(page).getAttribute('style')) ?? '';
    for (const text of [style, await code(page)]) {
      assert.ok(!text.includes(`--clock-${name}:`), name);
      assert.equal(text.split('--clock-').length - 1, 5 - at);
    }
  }
  assert.equal(await button(page, 'Default').getAttribute('aria-pressed'), 'true');
});

test('a palette can be seen at three Kings and at the end, in any order, and the snippet stays', async () => {
  for (const address of [
    '?dial=%23d9e8f5',
    '?players=2&rounds=1',
    '?daily&persist=x',
    '?mode=place&variant=watch',
  ]) {
    const page = await visit(address);
    const before = await code(page);
    const after = async (moment) => {
      await button(page, moment).click();
      return table(page).evaluate(({ game }) => [
        game.flips.at(-1)?.kings,
        game.status.replace('won', 'lost'),
      ]);
    };
    assert.deepEqual(await after('The end'), [4, 'lost'], address);
    assert.deepEqual(await after('Three Kings'), [3, 'playing'], address);
    assert.deepEqual(await after('The start'), [undefined, 'ready'], address);
    assert.equal(await code(page), before);
    await page.close();
  }
});

test('the table is what the snippet deals, after a match has come and gone', async () => {
  const page = await visit('');
  await page.getByRole('link', { name: 'Daily deal' }).click();
  const day = await seedOn(page);
  for (const players of ['2', '']) await type(page, 'players', players);
  assert.deepEqual([await seedOn(page), (await code(page)).includes('daily')], [day, true]);
});

test('a preview of the colours stores nothing, and spends no day', async () => {
  const page = await visit('?daily&persist');
  await button(page, 'The end').click();
  await page.waitForFunction(() => document.querySelector('clock-solitaire').game.seen);
  await page.reload();
  assert.deepEqual(
    [(await gameOn(page)).seen, await table(page).evaluate(({ stats }) => stats.played)],
    [0, 0],
  );
});
