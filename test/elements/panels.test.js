import { expect } from '@open-wc/testing';
import { button, dialog, find, mount, text, use } from '../helpers/table.js';

describe('a panel', () => {
  it('shows the speed before it changes, and speaks a change from inside', async () => {
    const el = await mount();
    await use(el, 'More');
    const region = dialog(el).querySelector('[role=status]');
    expect([text(dialog(el).querySelector('header')), text(region)]).to.eql(['More Speed 1×', '']);
    button(el, 'Faster').click();
    await el.updateComplete;
    expect([text(region), find(el, '[role=status]').getAttribute('aria-live')]).to.eql(['Speed 2×', 'off']);
  });

  it('promises a day in the run only where the game can add one', async () => {
    for (const [attributes, promises] of [
      ['daily', true],
      ['daily day="2020-01-01"', false],
    ]) {
      const el = await mount(attributes);
      await use(el, 'How to play');
      expect(text(dialog(el)).includes('add a day'), attributes).to.equal(promises);
    }
  });
});
