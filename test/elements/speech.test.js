// What the live region says, and when. `npm run listen` tries the same with a real screen reader.
import { expect, waitUntil } from '@open-wc/testing';
import { fakeClock } from '../helpers/clock.js';
import {
  button,
  dialog,
  find,
  findAll,
  flip,
  flipToChoice,
  flying,
  focused,
  frames,
  isDisabled,
  LOSES,
  mainButton,
  mount,
  mountMatch,
  nameOf,
  part,
  pile,
  press,
  rest,
  shown,
  spoken,
  text,
  use,
  WINS,
} from '../helpers/table.js';

/** Lost after 18 cards. */
const SHORT = '25';

/** Records each text that is put in the live region. The function that it returns hands over the new ones. */
function ear(el) {
  const region = find(el, '[role=status]');
  const said = [];
  new MutationObserver(() => text(region) && said.push(text(region))).observe(region, {
    childList: true,
    subtree: true,
  });
  return async () => {
    await shown(el);
    return said.splice(0);
  };
}

async function onBoard(attributes, start = mount) {
  const clock = fakeClock();
  const el = await start(attributes);
  pile(el, 13).focus();
  const heard = ear(el);
  const type = (...keys) => press(...keys).then(heard);
  /** Lets time pass in steps, as it does for a player. */
  async function wait(seconds) {
    for (let step = 0; step < seconds * 4; step++) {
      clock.tick(250);
      await shown(el);
    }
    return heard();
  }
  return { el, heard, type, wait };
}

function toLastCard(el, cards) {
  while (el.game.flips.length < cards - 1) el.flip();
}

describe('a card', () => {
  it('is said as it is turned, while nothing that is seen tells of it', async () => {
    for (const [mode, said] of [
      ['flip', '3 of spades. 3 o’clock.'],
      ['place', '3 of spades'],
    ]) {
      const el = await mount(`seed="${LOSES}" mode="${mode}" speed="0.1"`);
      await rest(el);
      el.flip();
      await waitUntil(() => flying(el).length, 'no flight', { interval: 0 });
      expect([spoken(el), parseInt(text(part(el, 'status')))]).to.eql([said, 0]);
      el.parentElement.remove();
    }
  });

  it('names the chance of winning once, and then gives its figure', async () => {
    const { el, heard } = await onBoard(`seed="${SHORT}"`);
    await flip(el, 12);
    await heard();
    await flip(el, 1);
    await flip(el, 1);
    expect(await heard()).to.eql([
      'King of diamonds. 3 of 4 Kings. Chance of winning: 1 in 39',
      '5 of spades. 5 o’clock. 1 in 38',
    ]);
  });

  it('is not passed off as new after an undo', async () => {
    const { el, heard } = await onBoard(`seed="${LOSES}"`);
    await flip(el, 2).then(heard);
    el.undo();
    expect(await heard()).to.eql(['1 of 52 cards. 0 of 4 Kings. 3 of spades. 3 o’clock.']);
  });

  it('is said again when a harmless key cuts it off', async () => {
    const { type } = await onBoard(`seed="${LOSES}" mode="place"`);
    await type('Enter');
    expect(await type('3', 'Enter')).to.eql(['4 of clubs', '4 of clubs']);
    expect(await type('1', 'Backspace')).to.eql(['4 of clubs']);
  });
});

describe('a result', () => {
  const ENDINGS = {
    'a loss': [`seed="${SHORT}"`, 18, /^You lost\. 18 of 52 cards\. The fourth King ended the game\./],
    'a win': [`seed="${WINS}"`, 52, /^You won! 52 of 52 cards\./],
    'a loss in place mode': [`seed="${SHORT}" mode="place"`, 18, /^You lost\. 18 of 52 cards/],
    'a time-out': [`seed="${LOSES}" mode="place" timer="2"`, 0, /^Time’s up\. 1 of 52 cards\. 1 mistake$/],
    'a day': ['daily="UTC"', Infinity, /^You (lost|won).* of 52 cards.*Next deal at/],
    'a turn': ['seed="1" players="Ann,Bo"', 45, /^45 of 52 cards\. Ann sets .*\. Pass to Bo\.$/, mountMatch],
    'a match': ['seed="1" players="Ann,Bo"', Infinity, /^(Ann|Bo) wins the match! Most/, mountMatch],
  };

  for (const [name, [attributes, cards, result, start]] of Object.entries(ENDINGS)) {
    it(`of ${name} is said once, stays, and is said again for each extra key`, async () => {
      const { el, heard, type, wait } = await onBoard(attributes, start);
      await rest(el);
      if (cards === Infinity) el.finish();
      else if (cards) await (toLastCard(el, cards), heard()).then(() => el.flip());
      else await (el.flip(), heard()).then(() => el.place(1));
      // These come while the last card flies.
      const keys = el.mode === 'place' ? ['Enter', 'k', '3'] : ['Enter', ' ', 'Enter'];
      const said = await type(...keys);
      expect(said[0]).to.match(result);
      expect(said).to.eql(Array(4).fill(said[0]));
      expect([await wait(8), spoken(el)]).to.eql([[], said[0]]);
      pile(el, 13).focus();
      expect(await type('Enter')).to.eql([
        name === 'a turn' ? 'Bo to play. Round 1 of 5. 46 more cards take the lead.' : said[0],
      ]);
    });
  }

  it('differs each time that it is said, or a reader would pass it over', async () => {
    const { el, type } = await onBoard(`seed="${SHORT}"`);
    await flip(el, 18);
    const before = find(el, '[role=status]').textContent;
    await type('Enter');
    const after = find(el, '[role=status]').textContent;
    expect([before[0] === after[0], before.at(-1) === after.at(-1)]).to.eql([false, false]);
  });

  it('is the host’s own where it has one, and comes back after Why? and a panel', async () => {
    const el = await mount(`seed="${LOSES}"`, { children: '<b slot="lost">Midnight!</b>' });
    const heard = ear(el);
    for (const step of ['finish', 'why', null, 'help', null]) {
      if (step === 'finish') el.finish();
      else el.show(step);
      await shown(el);
    }
    expect((await heard()).map((said) => said.slice(0, 9))).to.eql([
      'Midnight!',
      'Pile 2 ne',
      'Midnight!',
      'How to pl',
      'Midnight!',
    ]);
  });
});

describe('a question', () => {
  for (const [name, start, label, question] of [
    ['Restart', mount, 'Restart', 'Give up the game on the table?'],
    ['New game', mount, 'New game', 'Give up the game on the table?'],
    ['Finish', mount, 'Finish', 'Turn all the cards now, and end this game?'],
    ['New match', mountMatch, 'New match', 'Give up this match for a new one?'],
  ]) {
    it(`of ${name} is said, and again for a key that comes too soon`, async () => {
      const { el, heard, type, wait } = await onBoard(`seed="${LOSES}"`, start);
      await flip(el, 3);
      await use(el, 'More');
      await wait(1);
      button(el, label).focus();
      await heard();
      expect([await type('Enter'), await type('Enter'), await wait(3)]).to.eql([[question], [question], []]);
    });
  }

  it('of Watch stays until it is answered, with a few words for each pick, and then tells of the swap', async () => {
    const { el, heard, type, wait } = await onBoard(`seed="${SHORT}" variant="watch"`);
    mainButton(el).focus();
    await flipToChoice(el);
    const [question] = await heard();
    expect(question).to.match(/^King of spades\. Second chance!.*arrow keys/);
    expect([focused() === pile(el, 13), await type('Enter'), await wait(3)]).to.eql([true, [question], []]);
    expect(await type('ArrowRight')).to.eql(['Swap with 1 o’clock?']);
    expect([nameOf(focused()), find(el, '[part~=board] [aria-pressed]')]).to.eql([
      '1 o’clock: 3 face down',
      undefined,
    ]);
    await wait(1);
    expect((await type('Enter')).join()).to.match(/^Swapped with 1 o’clock\. \w+ of \w+\. \d+ o’clock\.$/);
  });

  it('before the statistics go names the days too, and stands above its answers', async () => {
    const el = await mount('daily persist');
    el.finish();
    await use(el, 'Statistics');
    button(el, 'Reset').click();
    await waitUntil(() => button(el, 'Erase'));
    const question = find(el, '[role=alert]');
    expect(text(question)).to.match(/statistics.*days that you played.*days in a row/);
    for (const answer of ['Keep them', 'Erase'])
      expect(button(el, answer).getBoundingClientRect().top).to.be.above(
        question.getBoundingClientRect().bottom,
      );
  });
});

describe('a race', () => {
  it('tells of its countdown and its penalty, and keeps the card in hand', async () => {
    const { el, type, wait } = await onBoard(`seed="${LOSES}" mode="place" timer="35" hint="off"`);
    const described = el.shadowRoot.getElementById(focused().getAttribute('aria-describedby'));
    expect(text(described)).to.match(
      /type each card.*You have 35 seconds\. A wrong pile costs two seconds\.$/,
    );
    expect(await type('Enter')).to.eql(['3 of spades. 35 seconds left.']);
    expect(await type('5')).to.eql(['Wrong pile. Two seconds lost. 3 of spades. 33 seconds left.']);
    expect(await wait(24)).to.eql(['30 seconds left. 3 of spades', 'Ten seconds left. 3 of spades']);
    expect(await type('3')).to.eql(['4 of clubs. 9 seconds left.']);
  });

  it('keeps its card secret during a pause', async () => {
    const { el, heard, type, wait } = await onBoard(`seed="${LOSES}" mode="place" timer="60"`);
    await type('Enter');
    el.pause();
    expect(await heard()).to.eql(['Paused. 1 of 52 cards. 0 of 4 Kings. 60 seconds left.']);
    await wait(1);
    el.resume();
    expect(await heard()).to.eql(['3 of spades. 60 seconds left.']);
  });
});

describe('autoplay', () => {
  it('tells of the Kings as they come, of a pause, and of the result', async () => {
    const { el, heard, wait } = await onBoard(`seed="${SHORT}" speed="2"`);
    el.play();
    await shown(el);
    expect(await wait(3)).to.eql(['Playing by itself. Tap to pause.', '1 of 4 Kings', '2 of 4 Kings']);
    el.pause();
    expect(await heard()).to.eql([`Paused. ${el.game.seen} of 52 cards. 2 of 4 Kings`]);
    el.resume();
    await heard();
    expect((await wait(7)).map((said) => said.slice(0, 12))).to.eql(['3 of 4 Kings', 'You lost. 18']);
  });

  it('says only the result where no voice could keep up, and nothing in a loop that nobody is at', async () => {
    const clock = fakeClock();
    for (const [attributes, count] of [
      ['speed="20"', 1],
      ['speed="8" loop', 0],
    ]) {
      const el = await mount(`seed="${SHORT}" autoplay ${attributes}`);
      const heard = ear(el);
      for (let step = 0; step < 40; step++) await (clock.tick(100), shown(el));
      expect(await heard(), attributes).to.have.length(count);
    }
  });
});

describe('a match', () => {
  it('has one live region, which says whose turn it is', async () => {
    const { el, heard, wait } = await onBoard('seed="1" players="Ann,Bo" rounds="2"', mountMatch);
    await flip(el, 45);
    await wait(4);
    el.press();
    expect(await heard()).to.eql(['Bo to play. Round 1 of 2. 46 more cards take the lead.']);
    expect(findAll(el, '[role=status], [aria-live]')).to.have.length(1);
  });
});

describe('a panel', () => {
  it('is read out as it opens, and does not claim to be modal', async () => {
    const { el, heard } = await onBoard(`seed="${SHORT}" persist`);
    await flip(el, 18).then(heard);
    el.show('stats');
    expect(await heard()).to.eql(['Statistics. Played 1. Won 0. Streak 0. Best streak 0']);
    el.show('help');
    expect((await heard()).join()).to.match(
      /^How to play\. Each card belongs.*Enter or Space turns a card\.$/,
    );
    expect(dialog(el).hasAttribute('aria-modal')).to.equal(false);
  });

  it('names the keys of every way to play', async () => {
    for (const [attributes, keys] of [
      ['', /Enter or Space/],
      ['mode="place"', /type each card/],
      ['variant="watch"', /Enter or Space.*arrow keys pick/],
    ]) {
      const el = await mount(attributes);
      await use(el, 'How to play');
      expect(text(dialog(el))).to.match(keys);
    }
  });

  it('is closed by Escape after reading has run on into the page', async () => {
    const el = await mount();
    await use(el, 'How to play');
    focused().blur();
    await press('Escape');
    expect(el.offers.panel).to.equal(null);
  });
});

describe('the focus', () => {
  it('shows its ring from the first key, which acts once', async () => {
    for (const key of ['Enter', ' ']) {
      const el = await mount(`seed="${LOSES}"`);
      el.focus({ focusVisible: false });
      await press(key);
      expect([getComputedStyle(focused()).outlineStyle, el.game.seen]).to.eql(['solid', 1]);
    }
  });

  it('is not left on a button that has become another', async () => {
    const STEPS = {
      'New game, in Look back': (el) => (el.finish(), el.seek(5), ['New game']),
      'Restart, after a loss': (el) => (el.finish(), ['Restart']),
    };
    const clock = fakeClock();
    for (const [name, reach] of Object.entries(STEPS)) {
      const el = await mount(`seed="${LOSES}"`);
      const [label] = reach(el);
      await shown(el);
      clock.tick(5000);
      await shown(el);
      if (!button(el, label)) await (button(el, 'More').focus(), use(el, 'More'));
      button(el, label).focus();
      button(el, label).click();
      await shown(el);
      clock.tick(1000);
      expect([el.shadowRoot.contains(focused()), isDisabled(focused())], name).to.eql([true, false]);
    }
  });

  for (const [label, said] of [
    ['Undo', /^Back at the start/],
    ['Slower', /^Speed 0.5×. The slowest/],
    ['Faster', /^Speed 8×. The fastest/],
  ]) {
    it(`stays on ${label} at its limit, which is said on arrival and for each press more`, async () => {
      const clock = fakeClock();
      const el = await mount(`seed="${LOSES}" speed="${label === 'Faster' ? 3 : 1}"`);
      el.flip();
      await shown(el);
      await frames(1);
      if (label !== 'Undo') await use(el, 'More');
      button(el, label).focus();
      const seen = el.game.seen;
      for (const key of ['Enter', 'Enter', ' ']) {
        clock.tick(3000);
        await press(key);
        await shown(el);
        expect(spoken(el)).to.match(said);
        expect([nameOf(focused()), isDisabled(focused()), el.game.seen]).to.eql([label, true, seen]);
      }
      expect(el.game.flips.length).to.equal(label === 'Undo' ? 0 : 1);
    });
  }

  it('goes on from the piles to the next turn of a match, by Enter', async () => {
    const clock = fakeClock();
    const el = await mountMatch('seed="1" players="2" mode="place"');
    el.focus();
    while (el.game.next) el.flip();
    await shown(el);
    const players = [];
    for (const wait of [0, 9000, 1000]) {
      clock.tick(wait);
      await shown(el);
      await press('Enter');
      await shown(el);
      players.push([el.turn.player, Math.min(el.game.seen, 2)]);
    }
    expect(players).to.eql([
      [1, 2],
      [2, 0],
      [2, 1],
    ]);
  });

  it('may rest on a button that cannot be pressed, where the player has put it', async () => {
    const el = await mount();
    await frames();
    button(el, 'Undo').focus();
    el.theme = 'dark';
    await frames();
    expect(nameOf(focused())).to.equal('Undo');
  });

  it('is on the board in place mode, before the first card and with one in hand', async () => {
    const el = await mount('mode="place" timer="60"');
    el.focus();
    expect(focused() === pile(el, 13)).to.equal(true);
    await flip(el, 1);
    mainButton(el).focus();
    el.focus();
    expect(focused() === pile(el, 13)).to.equal(true);
    el.finish();
    await shown(el);
    el.focus();
    expect(nameOf(focused())).to.equal('Play again');
    el.newGame();
    await shown(el);
    expect(focused() === pile(el, 13)).to.equal(true);
  });
});

describe('the words are true:', () => {
  it('a turn of 52 cards is called a win, whoever leads', async () => {
    const el = await mountMatch('players="2" rounds="40" seed="1"');
    const said = [];
    while (!el.standings.every(({ wins }) => wins)) {
      el.flip();
      while (el.game.next) el.flip();
      await shown(el);
      if (el.game.status === 'won') said.push(spoken(el).slice(0, 24));
    }
    expect(new Set(said)).to.eql(new Set(['You won! 52 of 52 cards.']));
  });

  it('Why? does not count the cards that a pile needs', async () => {
    const el = await mount('seed="18016"');
    el.finish();
    el.show('why');
    await shown(el);
    expect(spoken(el)).to.match(/^Pile 2 needs a 2 that is at the bottom of pile \d+\./);
  });

  it('a time has its name, wherever it stands', async () => {
    for (const attributes of ['daily timer', `seed="${LOSES}" timer`, 'daily timer="60" winnable']) {
      const el = await mount(attributes);
      el.finish();
      await shown(el);
      const all = ['result', 'message'].map((name) => text(part(el, name))).join(' ');
      expect(all.match(/(\S+) 0:00/)[1], attributes).to.equal('Time');
    }
  });

  it('a name’s field has its label once', async () => {
    const el = await mountMatch('players="2"');
    const [field] = findAll(el, '[type="text"]');
    expect([nameOf(field), field.placeholder]).to.eql(['Name of player 1', 'Up to 20 letters']);
  });
});
