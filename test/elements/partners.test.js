// Each engine works out a partner in its own way. test/sweeps/colours.node.js reads the pixels, in Chromium.
import { expect } from '@open-wc/testing';
import { findAll, mount, part } from '../helpers/table.js';

function isPale(colour) {
  const pen = document.createElement('canvas').getContext('2d');
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return pen.getImageData(0, 0, 1, 1).data[1] > 128;
}

describe('a colour that is set alone', () => {
  const text = (el) => getComputedStyle(part(el, 'status')).color;
  const table = (el) => getComputedStyle(el.shadowRoot.firstElementChild).backgroundColor;
  const marks = (el) => getComputedStyle(findAll(el, 'b[data-pile]')[0]).color;

  for (const [name, partner] of Object.entries({ table: text, text: table, dial: marks }))
    it(`as the ${name} has a partner that suits it, in either theme`, async () => {
      for (const theme of ['light', 'dark'])
        for (const colour of ['#fff7f9', '#101418']) {
          const el = await mount(`theme="${theme}" style="--clock-${name}:${colour}"`);
          expect(isPale(partner(el)), `${colour}, ${theme}`).to.equal(!isPale(colour));
        }
    });

  it('leaves the text to the theme, where the table is clear or a picture', async () => {
    for (const theme of ['light', 'dark'])
      for (const value of ['transparent', '#0001', '#fff2', 'linear-gradient(red, blue)']) {
        const el = await mount(`theme="${theme}" style="--clock-table:${value}"`);
        expect(isPale(text(el)), `${value}, ${theme}`).to.equal(theme === 'dark');
      }
  });
});
