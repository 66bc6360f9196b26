import { expect } from '@open-wc/testing';
import { deal } from '../../src/engine/index.ts';
import { fakeClock } from '../helpers/clock.js';
import {
  button,
  centre,
  click,
  controlsOf,
  dialog,
  find,
  findAll,
  flip,
  focused,
  isShown,
  LOSES,
  mainButton,
  mount,
  nameOf,
  NEAR_MISS,
  part,
  parts,
  pile,
  press,
  rest,
  tap,
  text,
  types,
  use,
  WINS,
} from '../helpers/table.js';
import { expectRefusals } from '../helpers/refusals.js';

const shownChildren = (el) => [...el.children].filter(isShown).map(text);

describe('the table', () => {
  it('plays a whole game by taps on the board', async () => {
    const el = await mount('seed="25"');
    expect(text(el.shadowRoot)).to.contain('Deal 25').and.contain('Tap the cards');
    for (let taps = 0; taps < 19; taps++) await click(part(el, 'board'));
    expect(el.game).to.include({ status: 'lost', seen: 18 });
    await el.updateComplete;
    expect(text(part(el, 'status'))).to.match(/18 of 52 cards ?4 of 4 Kings/);
    expect(text(part(el, 'result'))).to.equal('18 of 52 cards The fourth King ended the game.');
  });

  it('has buttons that do what they say', async () => {
    const clock = fakeClock();
    const el = await mount(`seed="${LOSES}" speed="0.1"`, { width: 480 });
    const steps = [
      ['Flip', { seen: 1 }],
      ['Undo', { status: 'ready' }],
      ['Autoplay', { autoplaying: true }],
      ['Pause', { paused: true }],
      ['Resume', { autoplaying: true }],
      ['More', { paused: true }],
      ['Finish', { seen: 1 }],
      ['Finish', { status: 'lost' }],
      ['More', { status: 'lost' }],
      ['Restart', { seen: 0, seed: LOSES }],
      ['More', {}],
      ['Sound', {}],
      ['New game', { status: 'ready' }],
    ];
    for (const [name, game] of steps) {
      await tap(clock, button(el, name));
      expect({ ...el.game, ...game }, name).to.eql(el.game);
    }
    expect([el.game.seed === LOSES, el.sound, dialog(el)]).to.eql([false, true, undefined]);
  });

  it('takes the speed down as well as up, and says what it is', async () => {
    const el = await mount('speed="2.5"');
    const speeds = [];
    for (const name of ['Slower', 'Slower', 'Slower', 'Slower', ...Array(5).fill('Faster')]) {
      await use(el, name);
      speeds.push(el.speed);
    }
    expect(speeds).to.eql([2, 1, 0.5, 0.5, 1, 2, 3, 8, 8]);
    expect(text(dialog(el))).to.contain('Speed 8×');
  });

  it('has Slower and Faster side by side', async () => {
    for (const width of [240, 300, 360, 480])
      for (const attributes of ['', 'persist']) {
        const el = await mount(attributes, { width });
        await use(el, 'More');
        const [slower, faster] = ['Slower', 'Faster'].map((name) => centre(button(el, name))[1]);
        expect(slower, `${width} ${attributes}`).to.equal(faster);
      }
  });

  const offered = {
    '': 'Autoplay,Faster,Finish,Flip,How to play,New game,Restart,Share,Slower,Sound,Undo',
    'timer="60" persist': 'Faster,Flip,How to play,New game,Restart,Share,Slower,Sound,Statistics',
    daily: 'Autoplay,Faster,Finish,Flip,How to play,Restart,Share,Slower,Sound,Undo',
    [`timer="60" deck="${deal(1)}"`]: 'Faster,Flip,How to play,Restart,Share,Slower,Sound',
    'controls="new undo" timer="60"': 'How to play,New game,Undo',
    'controls="autoplay"': 'Autoplay,How to play',
    'controls="none"': 'How to play',
    readonly: '',
  };
  for (const [attributes, names] of Object.entries(offered)) {
    it(`offers what applies to <${attributes.slice(0, 32)}>, in the smallest box too`, async () => {
      for (const width of [480, 240])
        expect(
          `${await controlsOf(await mount(`${attributes} style="height:${width}px"`, { width }))}`,
        ).to.equal(names);
    });
  }

  it('has the next thing on its main button', async () => {
    const next = async (attributes, reach) => {
      const el = await mount(`speed="0.1" ${attributes}`);
      reach(el);
      await el.updateComplete;
      return `${nameOf(mainButton(el))}: ${mainButton(el).getAttribute('part')}`;
    };
    expect([
      await next('', (el) => el.play()),
      await next('timer', (el) => (el.flip(), el.pause())),
      await next('timer', (el) => (el.flip(), el.play(), el.pause())),
      await next('timer', (el) => (el.flip(), el.flip(), el.play(), el.pause(), el.undo())),
      await next('timer="60"', (el) => (el.flip(), el.pause())),
      await next('', (el) => el.finish()),
      await next(`deck="${deal(1)}"`, (el) => el.finish()),
      await next('daily', (el) => el.finish()),
    ]).to.eql([
      'Pause: button autoplay',
      'Resume timer: button flip',
      'Resume: button autoplay',
      'Resume timer: button flip',
      'Resume: button flip',
      'Play again: button new',
      'Restart: button restart',
      'Share: button share',
    ]);
  });

  it('names a winnable deal by the seed that it was asked for', async () => {
    const el = await mount(`seed="${LOSES}" winnable`, { width: 480 });
    expect([el.game.seed === LOSES, text(part(el, 'seed'))]).to.eql([false, 'Deal 42']);
  });

  it('gives the odds in How to play only where they hold', async () => {
    for (const attributes of ['', 'winnable', 'variant="watch"']) {
      const el = await mount(attributes);
      await use(el, 'How to play');
      expect(text(dialog(el)).includes('One deal in 13'), attributes).to.equal(!attributes);
    }
  });

  it('gives face-down cards no identity', async () => {
    const boards = [await mount('seed="1"'), await mount('seed="2"')].map(
      (el) => part(el, 'board').innerHTML,
    );
    expect(boards[0]).to.equal(boards[1]);
  });

  it('takes no input when readonly, and shows no invitation', async () => {
    const el = await mount(`seed="${LOSES}" readonly mode="place"`);
    await click(pile(el, 13));
    await flip(el, 1);
    await click(pile(el, 3));
    el.focus();
    await press('3', 'Enter');
    expect(types(el)).to.eql(['deal', 'flip']);
    expect([findAll(el, 'button, input, [tabindex], [role="button"]'), text(part(el, 'message'))]).to.eql([
      [],
      'Chance of winning: 4 in 51',
    ]);
  });
});

describe('the end', () => {
  it('tells a near miss from a loss, and lets a slot replace the result', async () => {
    const el = await mount(`seed="${NEAR_MISS}"`, { children: '<p slot="won">Cake!</p><p>Fallback</p>' });
    await flip(el, 52);
    expect([text(part(el, 'message')), shownChildren(el)]).to.eql([
      'So close! Further than 85% of deals.',
      [],
    ]);
    el.newGame(WINS);
    await flip(el, 52);
    expect(shownChildren(el)).to.eql(['Cake!']);
  });

  it('has a slot for a loss, and one for a time-out', async () => {
    const children = '<p slot="lost">Alas</p><p slot="timeout">Too slow</p>';
    const el = await mount(`seed="${LOSES}"`, { children });
    await flip(el, 52);
    expect(shownChildren(el)).to.eql(['Alas']);
    el.timer = 2;
    el.restart();
    el.flip();
    el.place(1);
    await el.updateComplete;
    expect(shownChildren(el)).to.eql(['Too slow']);
  });

  it('is replayed with a slider, with the result in sight and no cheering on', async () => {
    const el = await mount(`seed="${LOSES}"`);
    expect(find(el, 'input')).to.equal(undefined);
    await flip(el, 52);
    await rest(el);
    find(el, 'input').focus();
    await press('ArrowLeft', 'ArrowLeft');
    expect(el.game.flips).to.have.length(41);
    expect([text(part(el, 'result')), text(part(el, 'message'))]).to.eql([
      'Look back You lost',
      'Look back · You lost 43 of 52 cards',
    ]);
    await press('Home');
    expect(el.game).to.include({ status: 'ready', seen: 43 });
    el.newGame();
    await el.updateComplete;
    expect(nameOf(focused())).to.equal('Flip');
  });
});

describe('Why?', () => {
  async function why(attributes) {
    const el = await mount(attributes, { width: 480 });
    el.finish();
    await use(el, 'Why was it lost?');
    return el;
  }

  for (const variant of ['clock', 'travellers']) {
    it(`draws no arrow across a card or a numeral in ${variant}`, async () => {
      for (const seed of [42, 32, 115, 1, 2, 3, 4, 5]) {
        const el = await why(`seed="${seed}" variant="${variant}"`);
        await rest(el);
        const boxes = findAll(el, '.looped').map((node) => [node, node.getBoundingClientRect()]);
        // A numeral is round, so its corners are free.
        const isOn = ([node, { x, y, width, height }], point) => {
          const [right, down] = [(point.x - x) / width - 0.5, (point.y - y) / height - 0.5];
          return (
            (node.matches('.numeral') ? Math.hypot(right, down) : Math.max(...[right, down].map(Math.abs))) <
            0.5
          );
        };
        const points = findAll(el, '.loop path').flatMap((arrow) =>
          Array.from({ length: 30 }, (_, at) => {
            const { x, y } = arrow.getPointAtLength((arrow.getTotalLength() * at) / 30);
            const board = part(el, 'board').querySelector('.loop').getBoundingClientRect();
            return { x: board.x + (x * board.width) / 100, y: board.y + (y * board.width) / 100 };
          }),
        );
        const crossed = boxes.filter((box) => points.some((point) => isOn(box, point)));
        expect([points.length > 0, crossed.map(([node]) => node.dataset.pile)], `${seed}`).to.eql([true, []]);
        el.remove();
      }
    });
  }

  it('tells of the whole loop in a small box', async () => {
    const el = await why('seed="115" style="width:300px;height:250px"');
    await rest(el);
    const chain = findAll(el, '[data-chain]').find(isShown).dataset.chain;
    expect(chain.match(/\d+/g).join(' ')).to.equal('3 8 6 9 12 11 5 10 7 3');
  });

  it('leaves a pile’s focus ring undimmed, and closes by Escape', async () => {
    const el = await why(`seed="${LOSES}"`);
    el.parentElement.insertBefore(document.createElement('input'), el).focus();
    await press('Tab');
    const { opacity, outlineStyle } = getComputedStyle(focused());
    expect([focused(), opacity, outlineStyle]).to.eql([pile(el, 13), '1', 'solid']);
    await press('Escape');
    expect(text(part(el, 'result'))).to.contain('43 of 52 cards');
  });
});

describe('a panel', () => {
  it('pauses the game, keeps Tab, and on closing gives back the focus and goes on', async () => {
    const el = await mount('mode="place" timer="60"', { width: 480 });
    await flip(el, 1);
    await rest(el);
    button(el, 'How to play').focus();
    await press('Enter');
    expect(text(dialog(el))).to.contain('A wrong pile costs two seconds.');
    expect([el.game.paused, nameOf(focused())]).to.eql([true, 'Close']);
    for (let tabs = 0; tabs < 3; tabs++) {
      await press('Tab');
      expect(dialog(el).contains(focused())).to.equal(true);
    }
    await press('Escape');
    expect([dialog(el), nameOf(focused()), el.game.paused]).to.eql([undefined, 'How to play', false]);
  });

  it('leaves paused what was paused before it opened', async () => {
    const el = await mount('autoplay speed="0.1"');
    el.show('help');
    el.show(null);
    el.pause();
    el.show('stats');
    el.show(null);
    expect(types(el).join(' ')).to.equal('deal play pause resume play pause');
  });

  it('closes by Escape after a click in it, and by a click beside it', async () => {
    const clock = fakeClock();
    const el = await mount('', { width: 900 });
    await use(el, 'How to play');
    await click(dialog(el).querySelector('b'));
    await press('Escape');
    expect(dialog(el)).to.equal(undefined);
    await use(el, 'How to play');
    await tap(clock, pile(el, 9));
    expect([dialog(el), el.game.seen]).to.eql([undefined, 0]);
  });

  it('is opened by show(), which refuses what it does not know, and gives the focus back to the host', async () => {
    expectRefusals();
    const el = await mount('layout="board"');
    const own = el.parentElement.appendChild(document.createElement('button'));
    own.focus();
    el.show('why');
    el.show('Stats');
    el.show('rules');
    await el.updateComplete;
    expect([nameOf(dialog(el)), el.heard.at(-1).message]).to.eql([
      'Statistics',
      'show="rules" is not accepted. Use help, stats, why or null.',
    ]);
    el.show(null);
    await el.updateComplete;
    expect([parts(el, 'panel'), focused()]).to.eql([[], own]);
  });
});
