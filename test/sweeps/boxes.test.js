import { expect, fixtureCleanup } from '@open-wc/testing';
import fc from 'fast-check';
import { box, clearanceIn, faultsOf, setType } from '../helpers/fit.js';
import {
  findAll,
  isShown,
  LOSES,
  mainButton,
  mount,
  mountMatch,
  nameOf,
  part,
  parts,
  REGIONS,
  text,
  WINS,
} from '../helpers/table.js';

// Only the layout is read, and painting it would take a fifth of the time.
document.body.style.opacity = 0;

const NAMES = 'Christoph Oberhuber; Christopher Unterberger; Zoë; 南; ليلى; Player 6; Player 7; Player 8';
const press = (name) => (el) => parts(el, `button ${name}`).pop().click();
const close = (el) => el.show(null);
const flips = (count) => (el) => [...Array(count)].forEach(() => el.flip());

/** Each game's attributes, and the steps that lead through its states. */
const GAMES = [
  [
    `seed="${LOSES}" timer persist`,
    [
      flips(12),
      press('more'),
      press('new'),
      close,
      (el) => el.finish(),
      press('more'),
      close,
      (el) => el.show('why'),
      close,
      ...['stats', 'help'].flatMap((panel) => [(el) => el.show(panel), close]),
      (el) => el.seek(20),
      (el) => el.press('replay'),
    ],
  ],
  [
    `seed="${LOSES}" mode="place" timer="600" variant="travellers"`,
    [flips(2), (el) => el.place(13), (el) => el.pause(), (el) => el.finish(), (el) => el.show('help')],
  ],
  [
    `seed="${LOSES}" variant="watch" speed="0.1"`,
    [(el) => el.play(), flips(43), (el) => el.pause(), (el) => el.resume()],
  ],
  ['daily variant="sundial" winnable', [(el) => el.finish()]],
  [
    `seed="1" rounds="20" players="${NAMES}"`,
    [press('more'), press('finish'), press('next'), (el) => el.finish(), press('scores')],
  ],
];

/** Words are fitted after layout, within the frame. */
async function drawn(el) {
  for (let passes = 0; passes < 2; passes++) {
    await el.updateComplete;
    for (const animation of el.shadowRoot.getAnimations()) animation.finish();
    await new Promise(requestAnimationFrame);
  }
}

async function expectToFit({ size: [width, height], game, lang, font, type }) {
  const [attributes, steps] = GAMES[game];
  const isMatch = attributes.includes('players');
  const style = `height:${height}px;--clock-font:${font}`;
  localStorage.clear();
  const el = await (isMatch ? mountMatch : mount)(`${attributes} lang="${lang}" style="${style}"`, { width });
  setType(el, type);
  await drawn(el);
  const place = () =>
    [el, part(el, 'board')].flatMap((node) => [
      box(node).width,
      box(node).height,
      box(node).x - box(el).x,
      box(node).y - box(el).y,
    ]);
  const before = place();
  expect(before.slice(0, 2)).to.eql([width, height]);
  expect(box(part(el, 'board')).width).to.be.at.least(Math.min(width, height) * (isMatch ? 0.7 : 0.8) - 0.1);
  for (const [at, step] of [() => {}, ...steps].entries()) {
    step(el);
    await drawn(el);
    expect(faultsOf(el).join('; '), `step ${at}`).to.equal('');
    expect(isShown(mainButton(el))).to.equal(true);
    expect(place()).to.eql(before);
  }
}

describe('any box, in any font', () => {
  const side = fc.oneof(fc.integer({ min: 240, max: 330 }), fc.integer({ min: 240, max: 900 }));
  const reader = {
    lang: fc.constantFrom(...REGIONS),
    font: fc.constantFrom('sans-serif', 'serif', 'monospace'),
    type: fc.record({ size: fc.constantFrom(16, 16, 24, 32), spaced: fc.boolean() }),
  };
  const sweep = (size, game, numRuns) =>
    fc.assert(
      fc
        .asyncProperty(fc.record({ size, game: fc.constant(game), ...reader }), expectToFit)
        .afterEach(fixtureCleanup),
      { seed: 11 + game, numRuns, endOnFailure: true, includeErrorInReport: true },
    );

  GAMES.forEach(([attributes], game) => {
    it(`holds <${attributes.slice(0, 50)}>`, async function () {
      this.timeout(200_000);
      await sweep(fc.constantFrom([240, 240], [241, 240], [300, 250], [360, 600]), game, 3);
      await sweep(fc.tuple(side, side), game, 6);
    });
  });

  it('has a Look back that shows the count, and a slider that lies flat wherever there is room', async () => {
    for (const [width, height, size] of [
      [740, 360, 16],
      [1280, 720, 16],
      [1280, 720, 24],
      [360, 600, 16],
      [360, 600, 24],
      [240, 400, 32],
      [250, 250, 16],
      [300, 250, 16],
    ]) {
      const el = await mount(`seed="${LOSES}" style="height:${height}px"`, { width });
      setType(el, { size });
      el.finish();
      el.press('replay');
      el.seek(12);
      await drawn(el);
      const isSeen = (node) => isShown(node) && getComputedStyle(node).visibility === 'visible';
      const sliders = findAll(el, '[type="range"]').filter(isSeen).map(box);
      const count = findAll(el, 'b').find((node) => isSeen(node) && text(node) === '12 of 52 cards');
      expect(
        [
          faultsOf(el),
          findAll(el, 'button').filter(isSeen).map(nameOf),
          box(count).width > 20,
          sliders.map((each) => each.width > each.height),
        ],
        `${width} by ${height}`,
      ).to.eql([[], ['Close'], true, [width !== 300]]);
    }
  });

  it('puts beside the board what a daily’s result cannot hold in large type', async () => {
    for (const lang of REGIONS) {
      const el = await mount(`daily timer lang="${lang}" style="height:640px"`, { width: 360 });
      setType(el, { size: 24 });
      el.finish();
      await drawn(el);
      const seen = ['result', 'message'].map((name) => part(el, name).innerText).join('\n');
      const lines = [...part(el, 'result').querySelectorAll('i')].map(({ textContent }) => textContent);
      expect([faultsOf(el), lines.map((line) => seen.split(line).length - 1)], lang).to.eql([[], [1, 1]]);
      fixtureCleanup();
    }
  });

  it('keeps every word of More in a small box, clear of its button’s edge', async () => {
    for (const lang of REGIONS) {
      for (const [width, step] of [300, 250].flatMap((width) => [
        [width, flips(3)],
        [width, (el) => el.finish()],
      ])) {
        localStorage.clear();
        const el = await mount(`seed="${LOSES}" persist lang="${lang}" style="height:250px"`, { width });
        step(el);
        el.press('more');
        await drawn(el);
        const isTight = (label) => {
          const range = new Range();
          range.selectNodeContents(label);
          const [ink, own] = [range.getBoundingClientRect(), box(label.parentElement)];
          return !isShown(label) || Math.min(ink.left - own.left, own.right - ink.right) < 2;
        };
        expect(
          findAll(el, '[role="dialog"] button span').filter(isTight).map(text),
          `${lang} ${width}`,
        ).to.eql([]);
        fixtureCleanup();
      }
    }
  });

  it('is still playable at 160 px', async () => {
    const el = await mount(`seed="${WINS}" timer`, { width: 160 });
    await drawn(el);
    expect([box(el).width, box(part(el, 'board')).width, faultsOf(el)]).to.eql([160, 160, []]);
  });

  it('keeps its words where there is room for them', async () => {
    const el = await mount(`seed="${LOSES}"`, { width: 480 });
    await drawn(el);
    const labels = findAll(el, '[part~="controls"] button span').filter(isShown).map(text);
    expect(labels).to.eql(['Flip', 'Undo', 'Autoplay', 'More']);
    expect(['message', 'seed', 'progress'].map((name) => isShown(part(el, name)))).to.eql([true, true, true]);
  });

  it('keeps the result’s words clear of its curved rim', async function () {
    this.timeout(60_000);
    const touching = [];
    for (const [font, size] of [
      ['sans-serif', 16],
      ['serif', 16],
      ['monospace', 16],
      ['sans-serif', 24],
    ]) {
      const el = await mount(`seed="${LOSES}" timer style="--clock-font:${font}"`);
      setType(el, { size });
      el.finish();
      for (let side = 240; side <= 440; side += 10) {
        el.style.cssText += `;width:${side}px;height:${side}px`;
        await drawn(el);
        if (clearanceIn(part(el, 'result')) < 1) touching.push(`${side} px, ${font} ${size}`);
      }
      fixtureCleanup();
    }
    expect(touching).to.eql([]);
  });
});

describe('the scoreboard', () => {
  const scores = (el) => parts(el, 'scoreboard').findLast(isShown);

  for (const [lang, width, height] of [
    ['en', 360, 600],
    ['ar-EG', 360, 600],
    ['de', 420, 900],
    ['ar', 1000, 600],
  ]) {
    it(`follows the round with whole scores and its totals in view: ${lang}, ${width} by ${height}`, async () => {
      const el = await mountMatch(
        `seed="1" rounds="20" lang="${lang}" players="${NAMES}" style="height:${height}px"`,
        { width },
      );
      const finishTurn = async () => {
        for (const name of ['more', 'finish']) {
          press(name)(el);
          await el.updateComplete;
        }
      };
      await finishTurn();
      while (el.turn.round < 9) {
        press('next')(el);
        await el.updateComplete;
        await finishTurn();
      }
      await drawn(el);
      if (!scores(el)) el.show('stats');
      await drawn(el);
      await drawn(el);
      const cells = [...scores(el).querySelector('[aria-current]').parentElement.cells];
      const [name, wins, cards] = [cells[0], ...cells.slice(-2)].map(box);
      const [from, to] = lang.startsWith('ar') ? [wins.right, name.left] : [name.right, wins.left];
      const shown = ({ left, right, width }) =>
        Math.max(0, Math.min(right, to) - Math.max(left, from)) / width;
      const digits = cells.slice(1, 10).map((cell) => box(cell.firstElementChild));
      expect(digits.map(shown).filter((share) => share > 0.01 && share < 0.99)).to.eql([]);
      expect(shown(digits[8])).to.be.above(0.99);
      for (const edge of [cards.left, cards.right])
        expect(edge).to.be.within(box(scores(el)).left - 1, box(scores(el)).right + 1);
    });
  }

  it('has short names whole at 320 px, with the tails of their letters', async () => {
    for (const attributes of [
      ...REGIONS.map((lang) => `players="3" lang="${lang}"`),
      'players="Peggy, Gregory, Maggie Young"',
    ]) {
      for (const rounds of [1, 5, 6, 20]) {
        const el = await mountMatch(`${attributes} seed="1" rounds="${rounds}" style="height:568px"`, {
          width: 320,
        });
        flips(50)(el);
        el.show('stats');
        await drawn(el);
        const isCut = (node) =>
          node.scrollWidth > node.clientWidth + 1 || getComputedStyle(node).overflowY !== 'visible';
        expect(
          [...scores(el).querySelectorAll('bdi span')].filter(isCut).map(text),
          `${attributes} ${rounds}`,
        ).to.eql([]);
        fixtureCleanup();
      }
    }
  });

  it('stands by the board where there is room, and is otherwise one tap away', async () => {
    for (const [width, height, beside] of [
      [900, 500, true],
      [400, 900, true],
      [240, 240, false],
      [300, 250, false],
    ]) {
      const el = await mountMatch(`style="height:${height}px"`, { width });
      await drawn(el);
      expect([Boolean(scores(el)), isShown(part(el, 'button scores'))]).to.eql([beside, !beside]);
    }
  });
});
