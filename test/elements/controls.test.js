import { expect, waitUntil } from '@open-wc/testing';
import { deal } from '../../dist/engine/index.js';
import {
  button,
  click,
  controlNames,
  find,
  findAll,
  flip,
  focused,
  LOSES,
  mount,
  nameOf,
  NEAR_MISS,
  part,
  pile,
  press,
  replace,
  spoken,
  text,
  types,
  WINS,
} from '../helpers/table.js';

const shownChildren = (el) => [...el.children].filter((child) => child.getClientRects().length).map(text);

describe('the table', () => {
  it('plays a whole game by taps on the board', async () => {
    const el = await mount('seed="25"');
    expect(text(el.shadowRoot)).to.contain('Deal 25').and.contain('Tap the cards');
    for (let taps = 0; taps < 19; taps++) await click(part(el, 'board'));
    expect(el.game).to.include({ status: 'lost', seen: 18 });
    expect(text(part(el, 'status'))).to.match(/18 of 52 cards ?4 of 4 Kings/);
    expect(text(part(el, 'result'))).to.contain('The fourth King came early.');
  });

  it('pauses autoplay at a tap', async () => {
    const el = await mount('autoplay speed="0.1"');
    await click(part(el, 'board'));
    expect(types(el)).to.eql(['deal', 'play', 'pause']);
  });

  it('goes on with autoplay at a tap, where it has no button for that', async () => {
    const el = await mount('autoplay speed="0.1" controls="none"');
    await click(part(el, 'board'));
    await click(part(el, 'board'));
    expect(types(el)).to.eql(['deal', 'play', 'pause', 'play']);
  });

  it('closes a panel by Escape after a click in it, and by a click beside it', async () => {
    const el = await mount();
    await click(button(el, 'How to play'));
    await click(find(el, 'header b'));
    await press('Escape');
    expect(find(el, '.panel')).to.equal(undefined);
    await click(button(el, 'How to play'));
    await click(part(el, 'status'));
    expect(find(el, '.panel')).to.equal(undefined);
  });

  it('has buttons that do what they say', async () => {
    const el = await mount(`seed="${LOSES}" speed="0.1"`);
    const steps = [
      ['Flip', { seen: 1 }],
      ['Undo', { status: 'ready' }],
      ['Autoplay', { autoplaying: true }],
      ['Pause', { paused: true }],
      ['Finish', { status: 'lost' }],
      ['Restart', { seen: 0, seed: LOSES }],
    ];
    for (const [name, game] of steps) {
      await click(button(el, name));
      expect(el.game, name).to.include(game);
    }
    for (const name of ['New game', 'Speed', 'Sound']) await click(button(el, name));
    expect([el.game.seed === LOSES, el.speed, el.sound]).to.eql([false, 0.5, true]);
  });

  const offered = {
    '': 'Flip,Autoplay,Undo,Finish,Restart,New game,Speed,Sound,Share',
    'timer="60" persist': 'Flip,Restart,New game,Speed,Sound,Share,Statistics',
    daily: 'Flip,Autoplay,Undo,Finish,Restart,Speed,Sound,Share',
    [`timer="60" deck="${deal(1)}"`]: 'Flip,Restart,Speed,Sound,Share',
    'controls="new undo" timer="60"': 'Undo,New game',
    'controls="none"': '',
  };
  for (const [attributes, names] of Object.entries(offered)) {
    it(`offers what applies to <${attributes.slice(0, 32)}>`, async () => {
      expect(`${controlNames(await mount(attributes))}`).to.equal(names);
    });
  }

  it('gives face-down cards no identity', async () => {
    const boards = [await mount('seed="1"'), await mount('seed="2"')].map(
      (el) => part(el, 'board').innerHTML,
    );
    expect(boards[0]).to.equal(boards[1]);
  });

  it('tells a near miss from a loss, and lets a slot replace the result', async () => {
    const el = await mount(`seed="${NEAR_MISS}"`, { children: '<p slot="won">Cake!</p><p>Fallback</p>' });
    await flip(el, 52);
    expect([text(part(el, 'result')), shownChildren(el)]).to.eql(['So close! 51 of 52 cards', []]);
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

  it('opens the help, and gives the focus back', async () => {
    const el = await mount('mode="place" timer="60"');
    await flip(el, 1);
    await click(button(el, 'How to play'));
    expect(text(find(el, '[role="dialog"]'))).to.contain('A wrong pile costs two seconds.');
    expect([el.game.paused, nameOf(focused())]).to.eql([true, 'Close']);
    await press('Escape');
    expect([find(el, '[role="dialog"]'), nameOf(focused())]).to.eql([undefined, 'How to play']);
  });

  it('shows why a game was lost', async () => {
    const el = await mount(`seed="${LOSES}"`);
    await flip(el, 52);
    await click(button(el, 'Why was it lost?'));
    expect(spoken(el)).to.equal(
      'The bottom cards of piles 2, 6, and 9 lead round in a loop, never to the Kings.',
    );
    expect(findAll(el, '.loops g').map((loop) => loop.children.length)).to.eql([3, 1, 1]);
    expect(findAll(el, '.left [part="card"]')).to.have.length(9);
    expect(nameOf(pile(el, 9))).to.equal('9 o’clock: 2 face down, showing 2 of diamonds and 5 of spades');
    el.undo();
    await el.updateComplete;
    expect(find(el, '.loops')).to.equal(undefined);
  });

  it('leaves out the loop that Watch’s swap broke', async () => {
    const el = await mount(`seed="${LOSES}" variant="watch"`);
    await flip(el, 53);
    await click(button(el, 'Why was it lost?'));
    expect(spoken(el)).to.contain('The bottom card of 11 o’clock leads back to its own pile');
  });

  it('replays an ended game with a slider', async () => {
    const el = await mount(`seed="${LOSES}"`);
    expect(find(el, 'input')).to.equal(undefined);
    await flip(el, 52);
    find(el, 'input').focus();
    await press('ArrowLeft', 'ArrowLeft');
    expect(el.game.flips).to.have.length(41);
    await press('Home');
    expect(el.game).to.include({ status: 'ready', seen: 43 });
    el.newGame();
    await el.updateComplete;
    expect(nameOf(focused())).to.equal('Flip');
  });
});

describe('Share', () => {
  const TEXT = 'Clock Solitaire\nDeal 13\nYou won! 52 of 52 cards';
  const refusal = (name) => () => Promise.reject(new DOMException('', name));
  async function shareWith(share, writeText) {
    replace(navigator, 'share', { value: share });
    replace(navigator, 'clipboard', { value: { writeText } });
    const el = await mount(`seed="${WINS}"`);
    await flip(el, 52);
    await click(button(el, 'Share'));
    return el;
  }

  it('uses the share sheet, and lets it be cancelled', async () => {
    const got = [];
    await shareWith(
      (data) => (got.push(data), refusal('AbortError')()),
      (copied) => got.push(copied),
    );
    expect(got).to.eql([{ text: TEXT }]);
  });

  it('falls back to the clipboard', async () => {
    const got = [];
    const el = await shareWith(undefined, async (copied) => got.push(copied));
    expect(got).to.eql([TEXT]);
    expect(spoken(el)).to.contain('Copied');
    expect([controlNames(el).at(-1), text(part(el, 'result'))]).to.eql(['Copied', 'You won! 52 of 52 cards']);
  });

  it('falls back to selected text', async () => {
    const el = await shareWith(refusal('NotAllowedError'), refusal('NotAllowedError'));
    await waitUntil(() => find(el, 'textarea'));
    expect(focused()).to.include({ value: TEXT, selectionEnd: TEXT.length });
  });
});
