import { expect } from '@open-wc/testing';
import { boardStyles } from '../../src/elements/board/board.styles.ts';
import { cardStyles } from '../../src/elements/board/card.styles.ts';
import { pileStyles } from '../../src/elements/board/pile.styles.ts';
import { bannerStyles } from '../../src/elements/match/banner.styles.ts';
import { stakeStyles } from '../../src/elements/match/match-board.styles.ts';
import { podiumStyles } from '../../src/elements/match/podium.styles.ts';
import { messageStyles } from '../../src/elements/message/message.styles.ts';
import { panelStyles } from '../../src/elements/panel/panel.styles.ts';
import { resultStyles } from '../../src/elements/result/result.styles.ts';
import { scoreboardStyles } from '../../src/elements/scoreboard/scoreboard.styles.ts';
import { statusStyles } from '../../src/elements/status/status.styles.ts';
import { box } from '../helpers/fit.js';
import { findAll, LOSES, mainButton, mount, mountMatch, part, rest, shown, WINS } from '../helpers/table.js';

const size = (node) => parseFloat(getComputedStyle(node).fontSize);

describe('a view’s styles', () => {
  const STYLES = {
    board: [boardStyles, cardStyles, pileStyles],
    result: [resultStyles],
    status: [statusStyles],
    message: [messageStyles],
    panel: [panelStyles],
    banner: [bannerStyles],
    'match-board': [stakeStyles, podiumStyles],
    scoreboard: [scoreboardStyles],
  };
  /** Look back has the count. */
  const BORROWERS = { status: ', .replay .status' };
  /** Whatever the size, the focus or the pointer may be. */
  const selectorsIn = ({ selectorText, cssRules = [] }) =>
    selectorText?.replace(/::[\w-]+|:focus-\w+|:hover|\[data-tight~="\d"\](?!\))/g, ':is(*)') ??
    [...cssRules].flatMap(selectorsIn);
  const open = (name) => (el) => el.show(name);
  const click = (action) => (el) => findAll(el, `[data-action="${action}"]`)[0].click();
  const flips = (count) => (el) => Array.from({ length: count }, () => el.flip());
  const finish = (el) => el.finish();
  const TOURS = [
    [`seed="${LOSES}" persist timer`, flips(42), click('more'), click('restart'), finish, open('why')],
    [`seed="${LOSES}" persist`, finish, open('stats'), open('help'), click('more'), click('replay')],
    [`seed="${WINS}" variant="sundial" mode="place" timer="60"`, flips(1), (el) => el.place(0), finish],
    [`seed="${LOSES}" variant="travellers" four-color`, finish, open('why')],
    [`seed="${LOSES}" variant="watch"`, flips(43)],
    ['players="3" seed="1"', flips(70), open('stats'), open(null), finish, open('stats')],
    ['players="8" seed="4" winnable', flips(500), finish],
  ];

  it('reach nothing outside it, so no class name collides', async () => {
    const strays = new Set();
    for (const [attributes, ...steps] of TOURS) {
      const el = await (attributes.includes('players') ? mountMatch : mount)(attributes);
      for (const step of steps) {
        step(el);
        await shown(el);
        for (const [view, styles] of Object.entries(STYLES))
          for (const selector of styles.flatMap(({ styleSheet }) => selectorsIn(styleSheet)))
            if (
              findAll(el, selector).some(
                (node) => !node.closest(`[data-view="${view}"]${BORROWERS[view] ?? ''}`),
              )
            )
              strays.add(`${view}: ${selector}`);
      }
    }
    expect([...strays]).to.eql([]);
  });
});

describe('text', () => {
  const sizes = (el) => [part(el, 'status'), mainButton(el), part(el, 'message')].map(size);

  it('is the reader’s size in a box of the natural height, and grows with a large one, as the buttons do', async () => {
    const [usual, large] = [
      await mount('', { width: 900 }),
      await mountMatch('style="height:1080px"', { width: 1920 }),
    ];
    await rest(large);
    expect(sizes(usual)).to.eql([16, 16, 16]);
    expect(Math.min(...sizes(large))).to.be.above(24);
    expect(size(part(large, 'scoreboard'))).to.be.above(20);
    expect(box(mainButton(large)).height).to.be.above(80);
  });

  it('is set by --clock-font-size in any box', async () => {
    for (const [value, height, expected] of [
      ['20px', 720, 20],
      ['1.25rem', 1400, 20],
      ['14px', 1400, 14],
    ]) {
      const el = await mount(`style="--clock-font-size:${value};height:${height}px"`, { width: 1200 });
      expect(sizes(el)).to.eql([expected, expected, expected]);
    }
  });
});
