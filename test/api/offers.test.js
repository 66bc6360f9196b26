// What a host's own toolbar is built from.
import { expect, fixtureSync } from '@open-wc/testing';
import { fakeClock } from '../helpers/clock.js';
import {
  controlsOf,
  flip,
  flipToChoice,
  heard,
  LOSES,
  mainButton,
  mount,
  mountMatch,
  nameOf,
  pile,
  shown,
  tap,
  use,
  warnings,
  WINS,
} from '../helpers/table.js';
import { expectRefusals } from '../helpers/refusals.js';

const actions = ({ offers }) => offers.others.map(({ action }) => action);

describe('offers', () => {
  it('is frozen, and in the element’s language', async () => {
    const { offers } = await mount(`seed="${LOSES}" lang="de"`);
    expect(offers.main).to.eql({ action: 'flip', label: 'Aufdecken', disabled: false });
    expect([offers, offers.main, offers.others, offers.others[0]].every(Object.isFrozen)).to.equal(true);
  });

  it('holds what our own buttons show, all through a game', async () => {
    const el = await mount(`seed="${LOSES}" persist`);
    for (const step of [() => {}, () => flip(el, 5), () => el.finish(), () => el.seek(9)]) {
      await step();
      await shown(el);
      const { main, others } = el.offers;
      const labels = [main, ...others].map(({ action, label }) =>
        action === 'why' ? 'Why was it lost?' : label,
      );
      expect(nameOf(mainButton(el))).to.equal(main.label);
      expect(await controlsOf(el)).to.eql([...new Set(labels)].sort());
    }
  });

  it('follows a list in controls, and is the default table’s where ours are hidden', async () => {
    expect(actions(await mount('controls="flip undo"'))).to.eql(['help', 'undo']);
    const { offers } = await mount(`seed="${LOSES}"`);
    for (const attributes of ['layout="board"', 'readonly', 'controls="none"'])
      expect((await mount(`seed="${LOSES}" ${attributes}`)).offers, attributes).to.eql(offers);
  });

  it('lists nothing twice when a held card has no hint', async () => {
    const el = await mount('mode="place" hint="off" controls="flip"');
    el.flip();
    expect([el.offers.main, actions(el)]).to.eql([
      { action: 'flip', label: 'Pick a pile', disabled: true },
      ['help'],
    ]);
  });

  it('says what to do, and what is open', async () => {
    const el = await mount(`seed="${LOSES}"`);
    expect(el.offers).to.include({ message: 'Tap the cards to turn the first one.', panel: null });
    el.show('help');
    expect(el.offers.panel).to.equal('help');
    el.finish();
    el.show('why');
    expect(el.offers.panel).to.equal('why');
  });

  it('is never stale for a toolbar that is drawn at each clock-change', async () => {
    const clock = fakeClock();
    const el = await mount(`seed="${LOSES}" layout="board"`);
    let drawn;
    el.addEventListener('clock-change', () => (drawn = el.offers));
    const steps = [
      () => el.show('help'),
      () => el.show(null),
      () => el.finish(),
      () => clock.tick(2000),
      () => (el.lang = 'fr'),
      () => (el.controls = 'flip share'),
    ];
    for (const step of steps) {
      const before = el.offers;
      step();
      await shown(el);
      await shown(el);
      expect(el.offers, `${step}`).to.eql(drawn).and.not.to.eql(before);
    }
  });
});

describe('press', () => {
  for (const [seed, hold] of [
    [LOSES, 2000],
    [WINS, 4000],
  ]) {
    it(`drummed through an ending, waits ${hold} ms`, async () => {
      const clock = fakeClock();
      const el = await mount(`seed="${seed}" layout="board"`);
      while (el.press());
      clock.tick(hold - 1);
      expect([el.press(), el.press('restart'), el.offers.main.disabled, el.game.seen > 40]).to.eql([
        false,
        false,
        true,
        true,
      ]);
      clock.tick(1);
      expect([el.offers.main.disabled, el.press(), el.game.seen]).to.eql([false, true, 0]);
    });
  }

  it('asks before a game is thrown away, and a second press is no answer', async () => {
    const el = await mount(`seed="${LOSES}" layout="board"`);
    await flip(el, 5);
    expect([el.press('new'), el.press('new'), el.offers.panel, el.game.seen]).to.eql([true, false, 'new', 5]);
    await use(el, 'New game');
    expect([el.offers.panel, el.game.seen]).to.eql([null, 0]);
  });

  it('never makes Watch’s pick unasked, and confirms the player’s', async () => {
    const clock = fakeClock();
    const el = await mount('seed="24" variant="watch" layout="board"');
    await flipToChoice(el);
    expect([el.press(), el.press('flip'), el.game.status]).to.eql([false, false, 'choosing']);
    await tap(clock, pile(el, 5));
    expect([el.offers.main.label, el.press(), heard(el, 'swap')]).to.eql([
      'Swap',
      true,
      [{ type: 'swap', pile: 5 }],
    ]);
  });

  it('keeps the speed and the sound, as the player’s own', async () => {
    const el = await mount('persist');
    expect([el.press('faster'), el.press(' Sound ')]).to.eql([true, true]);
    expect(await mount('persist')).to.include({ speed: 2, sound: true });
  });

  it('does nothing that is not offered, and refuses a name that it does not know', async () => {
    expectRefusals();
    const el = await mount('controls="flip"');
    await flip(el, 1);
    expect([el.press('undo'), el.press('fly'), el.game.flips.length]).to.eql([false, false, 1]);
    expect(heard(el, 'error').map(({ value }) => value)).to.eql(['fly']);
    expect(warnings.splice(0).join()).to.contain('Use an action from offers');
  });

  it('can be a listener, or the command --press, in a game and in a match', async () => {
    for (const el of [await mount(), await mountMatch('mode="place"')]) {
      const button = fixtureSync('<button></button>');
      button.onclick = el.press.bind(el);
      button.click();
      expect(el.game.seen).to.equal(1);
      (el.newGame ?? el.newMatch).call(el);
      el.dispatchEvent(Object.assign(new Event('command'), { command: '--press' }));
      expect(el.game.seen).to.equal(1);
    }
  });
});
