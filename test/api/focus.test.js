// Where the focus is after every button, in every state.
import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { fakeClock } from '../helpers/clock.js';
import { reach, readyButtons, STATES } from '../helpers/states.js';
import { centre, dialog, focused, mainButton, nameOf, part, press, shown } from '../helpers/table.js';

let clock;
beforeEach(() => void (clock = fakeClock()));

const keysPlay = (el) => focused() === mainButton(el) || part(el, 'board').contains(focused());
const isInPanel = (el) => Boolean(dialog(el)?.contains(focused()));

/** Presses each button afresh. `faultOf` presses one, and says what is wrong. */
async function walk(state, faultOf) {
  const faults = [];
  let el = await reach(state, clock);
  for (const [at, name] of readyButtons(el).map(nameOf).entries()) {
    if (at) el = await reach(state, clock);
    const fault = await faultOf(el, readyButtons(el)[at], name);
    if (fault) faults.push(`${name}: ${fault} ${nameOf(focused()).slice(0, 20)}`);
  }
  expect(faults).to.eql([]);
}

async function after(el, action) {
  await action;
  await shown(el);
  clock.tick(600);
  await shown(el);
}

describe('after a click of the mouse the keys play, or will once the panel has closed, in', () => {
  for (const [name, state] of Object.entries(STATES))
    it(name, () =>
      walk(state, async (el, button) => {
        if (!dialog(el)) button.focus();
        await after(el, sendMouse({ type: 'click', position: centre(button) }));
        if (dialog(el) && !isInPanel(el)) return 'the panel is open, and the focus on';
        if (dialog(el)) await after(el, press('Escape'));
        return !keysPlay(el) && 'the focus is on';
      }),
    );
});

describe('after Enter the focus stays, unless its button has gone, in', () => {
  for (const [name, state] of Object.entries(STATES))
    it(name, () =>
      walk(state, async (el, button, label) => {
        const [wasInPanel, wasMain] = [Boolean(dialog(el)), button === mainButton(el)];
        button.focus();
        await after(el, press('Enter'));
        if (dialog(el) && !wasInPanel) {
          // As when a reader has read on past the last line.
          focused().blur();
          await after(el, press('Escape'));
        }
        const isThere = button.isConnected && nameOf(button) === label && !button.closest('[inert]');
        // Autoplay hands over to Pause, and Flip to the piles.
        const handsOver = wasMain || /^(Autoplay|Flip)$/.test(label);
        if (isThere && !handsOver) return focused() !== button && 'the focus has left it for';
        return !keysPlay(el) && !isInPanel(el) && !(isThere && focused() === button) && 'the focus is on';
      }),
    );
});
