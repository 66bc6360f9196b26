// Every button and the board, in every state, under a real double tap.
import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { fakeClock } from '../helpers/clock.js';
import { reach, readyButtons, STATES } from '../helpers/states.js';
import { centre, findAll, isDisabled, nameOf, pile, shown, types } from '../helpers/table.js';

/** What keeps its meaning, and so takes both taps. */
const REPEATS = /^(Flip|Undo|Slower|Faster|Share|Hint|the board)$/;

let clock;
beforeEach(() => void (clock = fakeClock()));

/** Each button that can be pressed; and the pile in play, or what lies over it. */
function targetsIn(el) {
  return new Map([
    ...readyButtons(el).map((node) => [nameOf(node), node]),
    ['the board', pile(el, el.game.next ?? 5)],
  ]);
}

/** Taps, and says what came of it: the events, and whatever else has changed. */
async function effectOfTap(el, position) {
  const state = () => ({
    panel: el.offers.panel,
    buttons: `${findAll(el, '[role="dialog"] button').map(nameOf)}`,
    field: findAll(el, '[type="text"]:focus').length,
    speed: el.speed,
    sound: el.sound,
  });
  const before = state();
  el.heard.length = 0;
  await sendMouse({ type: 'click', position });
  await shown(el);
  return [...types(el), ...Object.keys(before).filter((name) => state()[name] !== before[name])].join(' ');
}

describe('a double tap acts once, or twice with the same meaning, in', () => {
  for (const [name, state] of Object.entries(STATES)) {
    it(name, async function () {
      this.timeout(60_000);
      const faults = [];
      let el = await reach(state, clock);
      for (const [at, target] of [...targetsIn(el).keys()].entries()) {
        if (at) el = await reach(state, clock);
        const position = centre(targetsIn(el).get(target));
        const buttonThere = () => el.shadowRoot.elementFromPoint(...position).closest('button');
        const labelThere = () => buttonThere() && nameOf(buttonThere());
        const [label, placing] = [labelThere(), el.mode === 'place'];
        const first = await effectOfTap(el, position);
        clock.tick(150);
        await shown(el);
        const saysReady = buttonThere() && !isDisabled(buttonThere());
        const keepsMeaning = REPEATS.test(label ?? target) && labelThere() === label && (label || !placing);
        const second = await effectOfTap(el, position);
        if (second && !(keepsMeaning && second === first))
          faults.push(`${target}: “${first}”, and then “${second}”`);
        if (saysReady && !second && label !== 'Hint') faults.push(`${target}: a ready button did nothing`);
      }
      expect(faults).to.eql([]);
    });
  }
});
