// Real taps and keys, at a person's pace on a fake clock.
import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { fakeClock } from '../helpers/clock.js';
import {
  button,
  centre,
  click,
  dialog,
  drag,
  findAll,
  flip,
  flipToChoice,
  flying,
  focused,
  heard,
  heldCard,
  isDisabled,
  isShown,
  launched,
  LOSES,
  mainButton,
  mount,
  mountMatch,
  nameOf,
  part,
  pile,
  press,
  rest,
  ribbon,
  shown,
  tap,
  text,
  types,
  use,
  WINS,
} from '../helpers/table.js';

const DRUM = { times: 6, gap: 333 };
let clock;
beforeEach(() => void (clock = fakeClock()));

async function type(el, keys, gap = 333) {
  for (const key of keys) {
    clock.tick(gap);
    await press(key);
    await shown(el);
  }
}

async function wait(el, milliseconds) {
  clock.tick(milliseconds);
  await shown(el);
}

describe('an ending', () => {
  for (const [seed, cards, hold] of [
    [LOSES, 43, 2000],
    [WINS, 52, 4000],
  ]) {
    for (const gap of [170, 333, 950]) {
      it(`of ${cards} cards waits ${hold} ms, and then works, under a tap every ${gap} ms`, async () => {
        const el = await mount(`seed="${seed}"`);
        await flip(el, cards - 1);
        await rest(el);
        await tap(clock, mainButton(el), { gap });
        const endOf = (node) => node.getAnimations({ subtree: true })[0].effect.getComputedTiming().endTime;
        // The wait begins when the whole result is in view, and the bar on the button ends with it.
        const whole = endOf(part(el, 'result')) + hold;
        expect(endOf(mainButton(el))).to.be.closeTo(whole, 0.01);
        const times = Math.floor((whole - 1) / gap);
        await tap(clock, mainButton(el), { times, gap });
        expect([el.game.seed, isDisabled(mainButton(el)), ribbon(el)]).to.eql([seed, true, 'One moment…']);
        await wait(el, whole - times * gap);
        expect([nameOf(mainButton(el)), isDisabled(mainButton(el))]).to.eql(['Play again', false]);
        await tap(clock, mainButton(el), { gap: 0 });
        expect([el.game.seed === seed, el.game.seen]).to.eql([false, 0]);
      });
    }
  }

  it('answers a tap on the board, during the wait and after it, and stays', async () => {
    const el = await mount(`seed="${LOSES}"`);
    await flip(el, 43);
    await tap(clock, pile(el, 6), { gap: 500 });
    expect(ribbon(el)).to.equal('One moment…');
    await tap(clock, pile(el, 6), { gap: 5000 });
    expect([ribbon(el), el.game.seed, el.game.status]).to.eql(['No more to turn', LOSES, 'lost']);
  });

  it('waits for Enter too', async () => {
    const el = await mount(`seed="${LOSES}"`);
    await flip(el, 40);
    el.focus();
    await type(el, Array(7).fill('Enter'));
    await shown(el);
    expect([el.game.status, nameOf(focused())]).to.eql(['lost', 'Play again']);
  });

  it('stays when Pause is tapped just as autoplay reaches it', async () => {
    const el = await mount(`seed="${LOSES}" autoplay`);
    await tap(clock, mainButton(el), { gap: 43_100 });
    expect(el.game).to.include({ status: 'lost', seed: LOSES });
  });

  it('does not hold back a script’s click', async () => {
    const el = await mount(`seed="${LOSES}"`);
    await flip(el, 43);
    mainButton(el).click();
    expect([el.game.seed === LOSES, el.game.seen]).to.eql([false, 0]);
  });

  it('of a match is not wiped by any drumming on Rematch', async () => {
    const el = await mountMatch('players="2" rounds="1" seed="1"');
    el.finish();
    await shown(el);
    await tap(clock, mainButton(el), { times: 12, gap: 700 });
    expect([heard(el, 'turn').length, el.standings.every(({ revealed }) => revealed > 0)]).to.eql([2, true]);
  });
});

describe('people act on what they see, so', () => {
  it('a button with a new meaning says that it is not ready, for a moment that no tap makes longer', async () => {
    const el = await mount(`seed="${LOSES}"`);
    await flip(el, 43);
    await tap(clock, mainButton(el), { gap: 9000 });
    await tap(clock, mainButton(el), { gap: 499 });
    expect([nameOf(mainButton(el)), isDisabled(mainButton(el)), ribbon(el)]).to.eql([
      'Flip',
      true,
      'One moment…',
    ]);
    expect(el.offers.main.disabled).to.equal(false);
    await wait(el, 1);
    expect(isDisabled(mainButton(el))).to.equal(false);
    await tap(clock, mainButton(el), { times: 3, gap: 0 });
    expect(el.game.seen).to.equal(3);
  });

  it('a panel’s buttons are ready at once, where no finger was', async () => {
    const el = await mount(`seed="${LOSES}"`);
    await tap(clock, button(el, 'More'));
    await tap(clock, button(el, 'Faster'), { times: 2, gap: 0 });
    expect(el.speed).to.equal(3);
  });

  it('a double Enter or Space acts once, and no button is called unavailable for it', async () => {
    for (const key of ['Enter', ' ']) {
      const el = await mount(`seed="${LOSES}" controls="flip restart"`);
      await flip(el, 3);
      await wait(el, 1000);
      button(el, 'More').focus();
      await type(el, [key, key], 150);
      expect([el.offers.panel, isDisabled(focused())]).to.eql(['more', false]);
      await wait(el, 500);
      await type(el, [key, key], 150);
      expect([el.offers.panel, isDisabled(focused())]).to.eql([null, false]);
      el.remove();
    }
  });

  it('a tap acts on nothing that is still in the air', async () => {
    for (const [attributes, cards] of [
      ['variant="watch" seed="42"', 42],
      ['mode="place" seed="42"', 5],
    ]) {
      const el = await mount(attributes);
      await flip(el, cards);
      await rest(el);
      await launched(el.flip());
      for (const animation of flying(el)) animation.pause();
      clock.tick(2000);
      await click(pile(el, el.game.next === 5 ? 6 : 5));
      expect([el.game.mistakes, el.offers.main.label]).to.eql([0, cards > 5 ? 'Pick a pile' : 'Hint']);
      el.remove();
    }
  });

  it('Watch’s choice stops Enter on a pile, and taps on a pile and the button in turn', async () => {
    const drums = [
      (el) => type(el, ['Enter']),
      async (el) => {
        for (const spot of [pile(el, 5), mainButton(el)]) await tap(clock, spot, { gap: 333 });
      },
    ];
    for (const drum of drums) {
      const el = await mount('variant="watch" seed="24"');
      await flipToChoice(el);
      el.seek(el.game.seen - 4);
      await tap(clock, pile(el, 5));
      for (let beats = 0; beats < 8; beats++) await drum(el);
      expect([el.game.status, heard(el, 'swap')]).to.eql(['choosing', []]);
      el.remove();
    }
  });

  it('a tap that leaves a name’s field turns no card, and the next one does', async () => {
    const el = await mountMatch('players="2" seed="1"');
    findAll(el, 'input').find(isShown).focus();
    await press('A');
    await tap(clock, pile(el, 13));
    expect([el.turn.name, el.game.seen]).to.eql(['A', 0]);
    await tap(clock, pile(el, 13));
    expect(el.game.seen).to.equal(1);
  });
});

describe('Watch’s choice', () => {
  async function atChoice(attributes = '', seed = 24) {
    const el = await mount(`variant="watch" seed="${seed}" ${attributes}`);
    await flipToChoice(el);
    return el;
  }
  const swaps = (el) => heard(el, 'swap').map(({ pile }) => pile);

  it('is only picked by a tap, which can be changed, until Swap is pressed', async () => {
    const el = await atChoice();
    expect([ribbon(el), isDisabled(mainButton(el))]).to.eql(['Pick a pile for the King', true]);
    for (const [at, gap] of [500, 1900, 300, 5000].entries())
      await tap(clock, pile(el, 5 + (at % 2)), { gap });
    expect([el.game.status, ribbon(el)]).to.eql(['choosing', 'Swap with 6 o’clock?']);
    await tap(clock, button(el, 'Swap'), { gap: 500 });
    expect([swaps(el), el.game.mistakes]).to.eql([[6], 0]);
  });

  it('costs nothing on a finished pile, on the King or on the button', async () => {
    const el = await atChoice('mode="place"', 43);
    const finished = el.game.piles.find(({ faceDown }) => !faceDown).pile;
    for (const spot of [pile(el, finished), pile(el, 13), mainButton(el)]) await tap(clock, spot, DRUM);
    expect([el.game.status, el.game.mistakes, ribbon(el)]).to.eql([
      'choosing',
      0,
      'Pick a pile for the King',
    ]);
  });

  it('is only picked by dragging the King to a pile', async () => {
    const el = await atChoice();
    for (const animation of el.shadowRoot.getAnimations()) animation.finish();
    await drag(centre(heldCard(el)), centre(pile(el, 5)));
    await shown(el);
    expect([swaps(el), ribbon(el)]).to.eql([[], 'Swap with 5 o’clock?']);
  });

  for (const attributes of ['layout="board"', 'controls="none"']) {
    it(`is confirmed on the board, far from the pick: <${attributes}>`, async () => {
      const el = await atChoice(attributes);
      const open = el.game.piles.filter(({ faceDown }) => faceDown).map(({ pile }) => pile);
      for (const picked of open) {
        await tap(clock, pile(el, picked));
        const [[x, y], [toX, toY]] = [pile(el, picked), button(el, 'Swap')].map(centre);
        expect(Math.hypot(toX - x, toY - y), `pile ${picked}`).to.be.above(100);
      }
      await tap(clock, button(el, 'Swap'));
      expect(swaps(el)).to.eql([open.at(-1)]);
    });
  }

  for (const [keys, picked] of [
    ['10', 10],
    [['1', 'Enter'], 1],
    ['t', 10],
    ['56', 6],
    [['ArrowRight', 'ArrowRight'], 2],
  ]) {
    it(`by the keys ${keys} waits on pile ${picked} for Enter`, async () => {
      const el = await atChoice();
      el.focus();
      await type(el, keys, 600);
      await wait(el, 60_000);
      expect(swaps(el)).to.eql([]);
      await type(el, ['Enter']);
      expect([swaps(el), el.game.mistakes]).to.eql([[picked], 0]);
    });
  }

  it('is not spent by drumming on Enter', async () => {
    const drummed = await atChoice();
    drummed.seek(drummed.game.seen - 2);
    drummed.focus();
    await type(drummed, Array(6).fill('Enter'));
    expect(drummed.game.status).to.equal('choosing');
  });
});

describe('in place mode', () => {
  it('a double tap is one move on the right pile, and one mistake on a wrong one', async () => {
    const el = await mount(`seed="${LOSES}" mode="place" timer="60"`);
    await flip(el, 1);
    await tap(clock, pile(el, 3), { times: 2, gap: 180 });
    expect(el.game).to.include({ seen: 2, mistakes: 0 });
    await tap(clock, pile(el, (el.game.next % 12) + 1), { times: 2, gap: 180 });
    expect(el.game).to.include({ seen: 2, mistakes: 1 });
  });

  it('a right tap always counts, also just after the tap that resumes a race', async () => {
    const el = await mount(`seed="${LOSES}" mode="place" timer="60"`);
    await flip(el, 1);
    el.pause();
    await tap(clock, pile(el, 13));
    for (let taps = 0; taps < 6; taps++) await tap(clock, pile(el, el.game.next), { gap: 120 });
    expect(el.game).to.include({ seen: 7, mistakes: 0, paused: false });
  });

  it('a pile takes a second card of its rank only after a moment, and says so', async () => {
    const el = await mount(`seed="${LOSES}" mode="place"`);
    await flip(el, 6);
    await tap(clock, pile(el, 12), { times: 2, gap: 300 });
    expect([el.game.seen, isDisabled(pile(el, 12)), ribbon(el)]).to.eql([7, true, 'One moment…']);
    await tap(clock, pile(el, 12), { gap: 200 });
    expect(el.game).to.include({ seen: 8, mistakes: 0 });
  });

  it('a slip of the held card is no mistake, and is answered', async () => {
    const el = await mount(`seed="${LOSES}" mode="place"`, { width: 360 });
    await flip(el, 1);
    for (const [right, down] of [
      [32, 0],
      [-32, 0],
      [0, 32],
      [0, -32],
    ]) {
      for (const animation of el.shadowRoot.getAnimations()) animation.finish();
      const [x, y] = centre(heldCard(el));
      await drag([x, y], [x + right, y + down]);
    }
    await shown(el);
    expect([el.game.seen, el.game.mistakes, ribbon(el)]).to.eql([1, 0, 'Tap this card’s pile']);
  });

  it('the main button of an untimed game gives the hint, and never the move', async () => {
    const el = await mount(`seed="${LOSES}" mode="place"`);
    await flip(el, 1);
    expect(nameOf(mainButton(el))).to.equal('Hint');
    await tap(clock, mainButton(el), { times: 3, gap: 200 });
    expect([el.game.seen, ribbon(el)]).to.eql([1, '3 o’clock']);
  });
});

describe('a button', () => {
  const placesIn = (el, box) =>
    findAll(el, `${box} button`)
      .filter(isShown)
      .map((node) => `${node.hasAttribute('data-main') ? 'main' : nameOf(node)} ${centre(node)}`);

  for (const attributes of [
    '',
    'mode="place" timer',
    'variant="watch" persist',
    'controls="autoplay undo new"',
  ]) {
    it(`keeps its place for as long as the game lasts, in the row and in More: <${attributes}>`, async () => {
      const el = await mount(`seed="24" ${attributes} style="height:640px"`, { width: 360 });
      const seen = new Set();
      const steps = [() => {}, () => el.flip(), () => el.play(), () => el.pause(), () => el.undo()];
      for (const step of [...steps, () => flip(el, 20), () => el.variant === 'watch' && flipToChoice(el)]) {
        await step();
        await shown(el);
        const row = placesIn(el, '[part~="controls"]');
        await use(el, 'More');
        seen.add(`${row} | ${placesIn(el, '[role="dialog"]')}`);
        el.show(null);
      }
      expect([...seen]).to.have.length(1);
    });
  }

  for (const [width, height] of [
    [240, 240],
    [300, 250],
    [360, 640],
    [800, 400],
  ]) {
    it(`Look back has a named slider that leaves the board in view at ${width}×${height}`, async () => {
      const el = await mount(`seed="${LOSES}" style="height:${height}px"`, { width });
      await flip(el, 43);
      await use(el, 'Look back');
      const [panel, board] = [dialog(el), part(el, 'board')].map((node) => node.getBoundingClientRect());
      expect(panel.top >= board.bottom - 1 || panel.left >= board.right - 1).to.equal(true);
      expect(el.game).to.include({ status: 'ready', seen: 43 });
      expect([text(dialog(el)), nameOf(dialog(el).querySelector('input'))]).to.eql([
        'Look back 0 of 52 cards',
        'Look back',
      ]);
    });
  }

  for (const attributes of [`seed="${LOSES}"`, `seed="${WINS}" persist`, 'daily']) {
    it(`keeps its place while the player looks back: <${attributes}>`, async () => {
      const el = await mount(attributes, { width: 360 });
      el.finish();
      await shown(el);
      const atEnding = placesIn(el, '[part~="controls"]');
      el.seek(3);
      await shown(el);
      expect(placesIn(el, '[part~="controls"]')).to.eql(atEnding);
      await use(el, el.daily ? 'Practice' : 'New game');
      expect(el.game.seen).to.equal(0);
    });
  }

  it('Finish asks a person first', async () => {
    const el = await mount(`seed="${LOSES}"`);
    await flip(el, 5);
    await use(el, 'More');
    await tap(clock, button(el, 'Finish'));
    expect([el.game.seen, nameOf(dialog(el))]).to.eql([5, 'Turn all the cards now, and end this game?']);
    await tap(clock, button(el, 'Finish'));
    expect([el.game.status, dialog(el)]).to.eql(['lost', undefined]);
  });
});

describe('Restart and New game', () => {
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

  it('comes and goes at a tap on the words that ask for one', async () => {
    const el = await mount(`seed="${LOSES}" speed="0.1" autoplay`);
    await rest(el);
    await tap(clock, part(el, 'message'), { times: 2 });
    expect(types(el).join(' ')).to.equal('deal play pause resume play');
  });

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
  it('show a lone 1 while it waits, and let it lapse with no move', async () => {
    const el = await mount(`seed="${LOSES}" mode="place"`);
    while (el.flip().rank !== 12);
    await shown(el);
    const { seen } = el.game;
    el.focus();
    await type(el, '1');
    expect(ribbon(el)).to.equal('1…');
    await wait(el, 3000);
    expect([ribbon(el), el.game.seen, el.game.mistakes]).to.eql([undefined, seen, 0]);
    await type(el, '12');
    expect(el.game).to.include({ seen: seen + 1, mistakes: 0 });
  });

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

  it('are read whole at the start and in a pause too', async () => {
    const el = await mount(`seed="${WINS}" mode="place" timer="60"`);
    el.focus();
    await type(el, '13', 600);
    expect(el.game).to.include({ seen: 1, mistakes: 0 });
    while (el.flip().rank !== 12);
    el.pause();
    await shown(el);
    await type(el, '12', 600);
    expect(el.game).to.include({ paused: false, mistakes: 0 });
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
  it('go to the game after a click on its score, its message or its bare table', async () => {
    const el = await mount(`seed="${LOSES}"`);
    const { x, y } = el.getBoundingClientRect();
    for (const position of [centre(part(el, 'status')), centre(part(el, 'message')), [x + 4, y + 400]]) {
      focused().blur();
      await sendMouse({ type: 'click', position: position.map(Math.round) });
      await type(el, ' ');
    }
    expect(el.game.seen).to.equal(3);
  });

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
      await shown(el);
      expect(notice()).to.equal(undefined);
    }
  });
});
