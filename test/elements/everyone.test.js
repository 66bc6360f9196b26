import { expect, waitUntil } from '@open-wc/testing';
import 'axe-core/axe.min.js';
import { fakeClock } from '../helpers/clock.js';
import {
  button,
  centre,
  part,
  ringed,
  topCard,
  use,
  find,
  flip,
  flying,
  launched,
  shown,
  flipToChoice,
  focused,
  frames,
  LOSES,
  mount,
  mountMatch,
  nameOf,
  pile,
  press,
  replace,
  rest,
  spoken,
  text,
  WINS,
} from '../helpers/table.js';
import { expectRefusals } from '../helpers/refusals.js';

const open = (name) => (el) => flip(el, 52).then(() => use(el, name));

async function askToReset(el) {
  await open('Statistics')(el);
  await el.updateComplete;
  button(el, 'Reset').click();
  await waitUntil(() => button(el, 'Erase'));
}

async function shareByHand(el) {
  for (const name of ['share', 'clipboard']) replace(navigator, name, { value: undefined });
  await open('Share')(el);
  await waitUntil(() => find(el, 'textarea'));
}

const STATES = {
  dealt: ['timer'],
  'mid-game': [`seed="${LOSES}" variant="sundial" four-color`, (el) => flip(el, 35)],
  'a race': [`seed="${LOSES}" variant="travellers" mode="place" timer="9"`, (el) => (el.flip(), el.place(1))],
  'a paused race': ['mode="place" timer="60"', (el) => (el.flip(), el.pause())],
  'a time-out': [`seed="${LOSES}" mode="place" timer="2"`, (el) => (el.flip(), el.place(1))],
  replay: [`seed="${LOSES}"`, (el) => (el.finish(), el.seek(20))],
  choosing: [`seed="${LOSES}" variant="watch"`, flipToChoice],
  won: [`seed="${WINS}" lang="ar"`, (el) => el.finish()],
  'why it was lost': [`seed="${LOSES}"`, open('Why was it lost?')],
  help: ['', open('How to play')],
  statistics: ['persist', open('Statistics')],
  'a reset that asks': ['persist', askToReset],
  'text to share': ['', shareByHand],
  more: ['persist', open('More')],
  'a restart that asks': ['', (el) => flip(el, 3).then(() => use(el, 'Restart'))],
  'damaged storage': ['persist="torn"', (el) => use(el, 'Not saved')],
  'a bad deck': ['deck="AS"'],
  'a match': ['players="3"', () => {}, mountMatch],
  'an ended match': ['seed="1"', (el) => el.finish(), mountMatch],
};

describe('axe', () => {
  for (const [name, [attributes, reach, start = mount]] of Object.entries(STATES)) {
    it(`finds nothing in ${name}, light or dark`, async () => {
      if (name === 'a bad deck') expectRefusals();
      localStorage.setItem('clock-solitaire:game:torn', '{');
      const el = await start(attributes);
      await reach?.(el);
      for (const theme of ['light', 'dark']) {
        el.theme = theme;
        await rest(el);
        const { violations, passes } = await window.axe.run(el, {
          rules: { 'target-size': { enabled: true }, region: { enabled: false } },
        });
        expect(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme} ${id}: ${html}`)),
        ).to.eql([]);
        expect(passes.map(({ id }) => id)).to.contain('button-name');
      }
    });
  }
});

describe('the keyboard', () => {
  it('reaches the board and Flip by Tab, with a visible focus that outlasts the game', async () => {
    fakeClock();
    const el = await mount('seed="25"');
    el.parentElement.insertBefore(document.createElement('input'), el).focus();
    await press('Tab');
    expect(nameOf(focused())).to.equal('Kings’ pile: 4 face down');
    expect(getComputedStyle(focused()).outlineStyle).to.equal('solid');
    await press(' ', 'Tab', ...Array(18).fill('Enter'));
    await el.updateComplete;
    expect(el.game).to.include({ status: 'lost', seen: 18 });
    expect(nameOf(focused())).to.equal('Play again');
    expect(getComputedStyle(focused()).outlineStyle).to.equal('solid');
  });
});

describe('motion', () => {
  const moving = (el) => el.shadowRoot.getAnimations().map(({ effect }) => effect.target);

  it('carries a turned card from its pile to its hour, and sweeps the hand', async () => {
    const el = await mount(`seed="${LOSES}"`);
    await rest(el);
    await launched(el.flip());
    const card = part(el, '3S');
    expect(moving(el)).to.have.members([card.previousElementSibling, card, find(el, '[data-hand]')]);
    const [travel] = card.getAnimations();
    travel.pause();
    for (const [share, hour] of [
      [0.4, 13],
      [0.999, 3],
    ]) {
      travel.currentTime = share * travel.effect.getTiming().duration;
      expect(centre(card)[0]).to.be.closeTo(centre(topCard(el, hour))[0], 4);
    }
  });

  it('deals, and celebrates a win, and then comes to rest', async () => {
    const el = await mount('speed="60"');
    await rest(el);
    el.newGame(WINS);
    await el.updateComplete;
    expect(moving(el)).to.include(pile(el, 5));
    await flip(el, 52);
    expect(moving(el)).to.include(part(el, 'result'));
    await Promise.allSettled(el.shadowRoot.getAnimations().map(({ finished }) => finished));
    expect(moving(el)).to.eql([]);
  });

  it('neither lights piles nor turns cards over above three flips a second', async () => {
    const el = await mount(`seed="${LOSES}" speed="4"`);
    await rest(el);
    const clock = fakeClock();
    el.play();
    clock.tick(250);
    await launched();
    const seen = flying(el).filter((animation) => {
      animation.currentTime = 0;
      return getComputedStyle(animation.effect.target).opacity !== '0';
    });
    expect(seen.map(({ effect }) => effect.target)).to.eql([part(el, '3S')]);
    expect(new DOMMatrix(getComputedStyle(part(el, '3S')).transform).m11).to.be.closeTo(1, 0.01);
    await shown(el);
    expect(ringed(el)).to.eql([]);
  });

  it('stops off screen', async () => {
    const el = await mount('speed="0.1"');
    await rest(el);
    await flip(el, 1);
    el.style.marginTop = '5000px';
    await frames(4);
    await flip(el, 1);
    expect(moving(el)).to.eql([]);
  });
});

describe('a screen reader', () => {
  it('is given the game’s name, what it is and its keys, and then the piles', async () => {
    const el = await mount(`seed="${LOSES}"`);
    await flip(el, 1);
    expect(text(part(el, 'board').closest('[lang]'))).to.match(
      /^Clock Solitaire\. A card game.*Enter or Space turns a card\./,
    );
    expect(nameOf(pile(el, 3))).to.equal('3 o’clock: 4 face down, showing 3 of spades');
  });

  it('is given roles that pass the keys on, and that say what can be operated', async () => {
    const roles = async (attributes) => {
      const el = await mount(attributes);
      return [part(el, 'board'), pile(el, 1)].map((node) => node.getAttribute('role'));
    };
    expect([await roles(''), await roles('layout="board"'), await roles('readonly')]).to.eql([
      ['toolbar', 'button'],
      ['toolbar', 'button'],
      ['group', 'img'],
    ]);
  });

  it('is not told the results of a loop', async () => {
    const clock = fakeClock();
    const el = await mount('autoplay loop speed="instant"');
    clock.tick(500);
    await el.updateComplete;
    expect([Boolean(part(el, 'result')), spoken(el)]).to.eql([true, '']);
  });
});
