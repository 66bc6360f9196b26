import { expect, fixtureSync } from '@open-wc/testing';
import { css } from 'lit';
import { scoped } from '../../src/elements/scoped.ts';
import { box } from '../helpers/fit.js';
import { mainButton, mount, mountMatch, part, rest } from '../helpers/table.js';

const size = (node) => parseFloat(getComputedStyle(node).fontSize);

describe('a view’s styles', () => {
  it('reach nothing outside it, however they are written', () => {
    const inner = '<b><u></u></b><i></i><s></s>';
    const root = fixtureSync('<div></div>').attachShadow({ mode: 'open' });
    root.innerHTML = `<p class="decided"><clock-solitaire-own-v3>${inner}</clock-solitaire-own-v3><span>${inner}</span></p>`;
    const styles = css`
      /* A comment, with a comma. */
      .decided b,
      :is(q, b) > u {
        order: 1;
      }
      /* Another. */
      @media (min-width: 0) {
        i:not(a, q),
        s::before {
          content: 'a, b';
          order: 1;
        }
      }
    `;
    root.adoptedStyleSheets = [scoped('own', styles).styleSheet];
    const orders = [...root.querySelectorAll('b, u, i, s')].map(
      (node) => getComputedStyle(node, node.matches('s') ? '::before' : null).order,
    );
    expect(orders.join('')).to.equal('11110000');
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
