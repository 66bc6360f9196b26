// Real taps and keys, at a person's pace on a fake clock.
import { expect } from '@open-wc/testing';
import { fakeClock } from '../helpers/clock.js';
import {
  button,
  centre,
  dialog,
  drag,
  flip,
  flipToChoice,
  focused,
  heard,
  heldCard,
  LOSES,
  mainButton,
  mount,
  mountMatch,
  nameOf,
  part,
  pile,
  press,
  tap,
  text,
  types,
  use,
} from '../helpers/table.js';

const DRUM = { times: 6, gap: 333 };
let clock;
beforeEach(() => void (clock = fakeClock()));

async function type(el, keys, gap = 333) {
  for (const key of keys) {
    clock.tick(gap);
    await press(key);
    await el.updateComplete;
  }
}

describe('drumming', () => {
  const spots = {
    Flip: mainButton,
    'the centre': (el) => pile(el, 13),
    'a pile that could be picked': (el) => pile(el, 1),
  };
  for (const [name, spot] of Object.entries(spots)) {
    it(`on ${name} leaves Watch’s choice open, at no cost`, async () => {
      const el = await mount('variant="watch" seed="43"');
      await flipToChoice(el);
      el.seek(el.game.seen - 2);
      await tap(clock, spot(el), DRUM);
      expect(el.game).to.include({ status: 'choosing', mistakes: 0 });
      await tap(clock, pile(el, 2), { gap: 900 });
      el.finish();
      expect(el.game.status).to.equal('won');
    });
  }

  for (const gap of [150, 333, 1000]) {
    it(`every ${gap} ms never deals away a result`, async () => {
      const el = await mount(`seed="${LOSES}"`);
      await flip(el, 40);
      await tap(clock, mainButton(el), { times: 8, gap });
      expect(el.game).to.include({ status: 'lost', seed: LOSES });
      await tap(clock, mainButton(el), { gap: gap * 2 + 500 });
      await tap(clock, mainButton(el), { gap: 200 });
      expect([el.game.seed === LOSES, el.game.seen]).to.eql([false, 0]);
    });
  }

  it('unevenly, or by turns on the board and on Flip, does not either', async () => {
    const beats = [
      [[250, 250, 250, 750], mainButton, mainButton],
      [[300, 300, 300, 300, 300, 300], (el) => pile(el, 13), mainButton],
    ];
    for (const [gaps, ...spots] of beats) {
      const el = await mount(`seed="${LOSES}"`);
      await flip(el, 40);
      for (const [at, gap] of gaps.entries()) await tap(clock, spots[at % 2](el), { gap });
      expect(el.game).to.include({ status: 'lost', seed: LOSES });
      el.remove();
    }
  });

  it('slowly on the centre holds up no pick of another pile', async () => {
    const el = await mount('variant="watch" seed="43"');
    await flipToChoice(el);
    el.seek(el.game.seen - 3);
    await tap(clock, pile(el, 13), { times: 3, gap: 1000 });
    await tap(clock, pile(el, 2), { gap: 600 });
    expect(heard(el, 'swap')).to.eql([{ type: 'swap', pile: 2 }]);
  });

  it('on Enter keeps the result too', async () => {
    const el = await mount(`seed="${LOSES}"`);
    await flip(el, 40);
    el.focus();
    await type(el, Array(7).fill('Enter'));
    expect([el.game.status, nameOf(focused())]).to.eql(['lost', 'Play again']);
  });

  it('neither skips a player’s turn nor starts a rematch', async () => {
    const el = await mountMatch('players="2" rounds="1" seed="1"');
    for (const player of [1, 2]) {
      while (!el.game.flips.some(({ kings }) => kings === 4)) await tap(clock, mainButton(el), { gap: 333 });
      await tap(clock, mainButton(el), DRUM);
      expect([el.turn.player, heard(el, 'turn').length]).to.eql([player, player]);
      await tap(clock, mainButton(el));
    }
    expect(heard(el, 'turn')).to.have.length(3);
  });

  it('on the right pile is no mistake against the next card', async () => {
    const el = await mount(`seed="${LOSES}" mode="place"`);
    await flip(el, 1);
    await tap(clock, pile(el, 3), { times: 2, gap: 180 });
    expect(el.game).to.include({ seen: 2, mistakes: 0 });
    await tap(clock, pile(el, 3));
    expect(el.game.mistakes).to.equal(1);
  });

  it('on More opens it, and presses nothing in it', async () => {
    const el = await mount(`seed="${LOSES}" style="height:250px"`, { width: 250 });
    await flip(el, 3);
    await tap(clock, button(el, 'More'), { times: 2, gap: 200 });
    expect([nameOf(dialog(el)), types(el).at(-1)]).to.eql(['More', 'pause']);
  });

  it('on Pause, just as autoplay ends the game, keeps the result', async () => {
    const el = await mount(`seed="${LOSES}" autoplay`);
    await tap(clock, mainButton(el), { gap: 43_100 });
    expect(el.game).to.include({ status: 'lost', seed: LOSES });
  });
});

describe('Restart and New game', () => {
  it('are not confirmed by the second half of a double tap', async () => {
    for (const [width, name] of [
      [240, 'Restart'],
      [240, 'New game'],
      [300, 'New game'],
    ]) {
      const el = await mount(`seed="${LOSES}" controls="flip undo restart new" style="height:250px"`, {
        width,
      });
      await flip(el, 10);
      await use(el, 'More');
      await tap(clock, button(el, name), { times: 2, gap: 150 });
      expect([el.game.seen, text(dialog(el))]).to.satisfy(
        ([seen, words]) => seen === 10 && words.includes('Give up'),
      );
      el.remove();
    }
  });

  for (const name of ['Restart', 'New game']) {
    it(`${name} asks first in mid-game`, async () => {
      const el = await mount(`seed="${LOSES}" timer`);
      await flip(el, 5);
      await use(el, name);
      expect([text(dialog(el)), el.game.seen]).to.satisfy(
        ([words, seen]) => words.includes('Give up') && seen === 5,
      );
      await tap(clock, button(el, 'Keep playing'));
      expect(el.game).to.include({ seen: 5, paused: false });
      await use(el, name);
      await tap(clock, button(el, name));
      expect([el.game.seen, el.game.seed === LOSES, dialog(el)]).to.eql([0, name === 'Restart', undefined]);
    });
  }
});

describe('a pause', () => {
  for (const attributes of ['', 'controls="none"', 'layout="board"']) {
    it(`by a tap is undone by another, which turns no card: <${attributes}>`, async () => {
      const el = await mount(`seed="${LOSES}" speed="0.1" ${attributes}`);
      el.play();
      await tap(clock, pile(el, 13), { times: 2 });
      expect(types(el).join(' ')).to.equal('deal play pause resume play');
    });
  }

  it('of a stopwatch says so, and a tap runs it again', async () => {
    const el = await mount(`seed="${LOSES}" timer`);
    el.flip();
    el.pause();
    await el.updateComplete;
    expect(text(part(el, 'message'))).to.contain('Paused. Tap to go on.');
    await tap(clock, pile(el, 13));
    expect(el.game).to.include({ seen: 1, paused: false, autoplaying: false });
  });
});

describe('numbers', () => {
  for (const [keys, picked] of [
    ['10', 10],
    [['1', 'Enter'], 1],
    ['1', 1],
    ['t', 10],
  ]) {
    it(`at Watch’s choice: ${keys} picks pile ${picked}`, async () => {
      const el = await mount('seed="24" variant="watch"');
      await flipToChoice(el);
      el.focus();
      await type(el, keys, 600);
      clock.tick(2000);
      expect([heard(el, 'swap'), el.game.mistakes]).to.eql([[{ type: 'swap', pile: picked }], 0]);
    });
  }

  it('take 10 to 13 as two digits, slowly too, and Enter after them is no mistake', async () => {
    const el = await mount(`seed="${LOSES}" mode="place"`);
    for (const rank of [10, 11, 12, 13, 1, 5]) {
      el.restart();
      while (el.flip().rank !== rank);
      await el.updateComplete;
      const { seen } = el.game;
      el.focus();
      await type(el, [...`${rank}`, 'Enter'], 2000);
      expect(el.game, `${rank}`).to.include({ seen: seen + 1, mistakes: 0, paused: false });
    }
  });

  it('count a wrong one of two digits as one mistake', async () => {
    const el = await mount(`seed="${LOSES}" mode="place"`);
    await flip(el, 1);
    el.focus();
    await type(el, '12');
    expect(el.game).to.include({ seen: 1, mistakes: 1 });
  });
});

describe('keys', () => {
  it('go on at the piles once Flip has started place mode', async () => {
    const el = await mount(`seed="${LOSES}" mode="place"`);
    el.focus();
    await type(el, ['Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']);
    expect(el.game).to.include({ seen: 2, mistakes: 0, paused: false });
  });
});

describe('a drop', () => {
  it('counts when the card half covers the right pile, wherever the finger is', async () => {
    const el = await mount(`seed="${LOSES}" mode="place"`);
    await flip(el, 1);
    for (const animation of el.shadowRoot.getAnimations()) animation.finish();
    const { width } = pile(el, 3).getBoundingClientRect();
    const left = ([x, y], share) => [Math.round(x - width * share), y];
    await drag(left(centre(heldCard(el)), 0.4), left(centre(pile(el, 3)), 0.9));
    expect(el.game).to.include({ seen: 2, mistakes: 0 });
  });
});

describe('a mistake', () => {
  it('is shown on the board each time, with its cost, and the words go', async () => {
    const el = await mount(`seed="${LOSES}" mode="place" timer="60" style="height:240px"`, { width: 240 });
    await flip(el, 1);
    const notice = () =>
      [...el.shadowRoot.querySelectorAll('b')].map(text).find((words) => words.includes('Wrong'));
    for (const wrong of [7, 8]) {
      await tap(clock, pile(el, wrong));
      expect([notice(), getComputedStyle(pile(el, wrong)).outlineStyle]).to.eql([
        'Wrong pile. −2 s',
        'dotted',
      ]);
      clock.tick(2100);
      await el.updateComplete;
      await null;
      expect(notice()).to.equal(undefined);
    }
  });
});
