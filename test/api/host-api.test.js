// What lets a host build its own table round the board.
import { expect, fixtureSync, waitUntil } from '@open-wc/testing';
import { dailySeed, deal } from '../../src/engine/index.ts';
import { fakeClock } from '../helpers/clock.js';
import {
  create,
  dialog,
  flip,
  launched,
  focused,
  frames,
  heard,
  LOSES,
  mount,
  mountMatch,
  nameOf,
  parts,
  replace,
  rest,
  setHidden,
  spoken,
  text,
  topCard,
  types,
  use,
  WINS,
} from '../helpers/table.js';
import { expectRefusals } from '../helpers/refusals.js';

function changesOf(el) {
  el.addEventListener('clock-change', ({ detail }) => el.heard.push({ type: 'change', detail }));
  el.heard.length = 0;
  return () =>
    el.heard
      .splice(0)
      .map(({ type }) => type)
      .filter((type, at, all) => type !== 'flip' || all[at - 1] !== type)
      .join(' ');
}

describe('clock-change', () => {
  it('comes once, last of its batch, whenever the snapshot changed', async () => {
    expectRefusals();
    const clock = fakeClock();
    const el = await mount(`seed="${LOSES}" timer`);
    const batch = changesOf(el);
    const steps = [
      [() => el.flip(), 'flip change'],
      [() => clock.tick(2000), 'tick change tick change'],
      [() => (el.speed = 2), ''],
      [() => (el.variant = 'sundial'), 'change'],
      [() => (el.timer = 60), 'change'],
      [() => el.resume(), ''],
      [() => el.finish(), 'flip end change'],
      [() => el.flip(), ''],
      [() => use(el, 'More'), 'change'],
      [() => use(el, 'Faster'), 'change'],
      [() => use(el, 'Sound'), 'change'],
      [() => el.newGame({}), 'error'],
    ];
    for (const [step, events] of steps) {
      await step();
      await el.updateComplete;
      expect(batch(), `${step}`).to.equal(events);
    }
  });

  it('carries the snapshot, after all that listeners did', async () => {
    const el = await mount(`seed="${LOSES}"`);
    changesOf(el);
    el.addEventListener('clock-flip', () => el.finish());
    el.flip();
    expect(heard(el, 'change')).to.eql([{ type: 'change', detail: el.game }]);
  });
});

describe('settled', () => {
  const inFlight = async () => {
    const el = await mount(`seed="${LOSES}" speed="0.5"`);
    await rest(el);
    await launched(el.flip());
    const moving = el.shadowRoot.getAnimations();
    expect(moving).not.to.eql([]);
    // Slowed almost to a stop, so that only the step under test can end the wait.
    for (const animation of moving) animation.playbackRate = 0.001;
    return el;
  };

  it('waits until the card is drawn and has landed', async () => {
    const el = await mount(`seed="${LOSES}" speed="4"`);
    await rest(el);
    el.flip();
    await el.settled;
    expect([topCard(el, 3).part.contains('3S'), el.shadowRoot.getAnimations()]).to.eql([true, []]);
  });

  const ends = {
    'is hidden': (el) => (el.hidden = true),
    'leaves the screen': (el) => (el.style.marginTop = '5000px'),
    'is removed': (el) => el.remove(),
    'is in a hidden tab': () => setHidden(true),
    'has its animations cancelled': (el) => el.shadowRoot.getAnimations().forEach((each) => each.cancel()),
  };
  for (const [name, end] of Object.entries(ends)) {
    it(`resolves when the element ${name}`, async () => {
      const el = await inFlight();
      let settled = false;
      const waiting = el.settled.then(() => (settled = true));
      await frames(2);
      expect(settled).to.equal(false);
      end(el);
      await waiting;
    });
  }

  it('resolves for an element that was never attached', async () => {
    const el = create();
    el.flip();
    expect(await el.settled).to.equal(undefined);
  });
});

describe('a command', () => {
  const command = (el, name) => el.dispatchEvent(Object.assign(new Event('command'), { command: name }));

  it('calls the method of its name, and asks nothing', async () => {
    const el = await mount(`seed="${LOSES}" speed="0.1" readonly`);
    el.addEventListener('clock-share', (event) => event.preventDefault());
    for (const name of 'flip undo play pause resume restart finish share new constructor remove'.split(' '))
      command(el, `--${name}`);
    expect(
      types(el)
        .filter((type) => type !== 'flip')
        .join(' '),
    ).to.equal('deal seek play pause resume play deal end share deal');
    for (const [name, title] of [
      ['help', 'How to play'],
      ['stats', 'Statistics'],
    ]) {
      command(el, `--${name}`);
      await el.updateComplete;
      expect(nameOf(dialog(el))).to.equal(title);
    }
    el.newGame(LOSES);
    el.finish();
    command(el, '--why');
    await el.updateComplete;
    expect(spoken(el)).to.contain('Each waits for the next.');
  });

  it('takes a match through its turns', async () => {
    const el = await mountMatch('players="2" rounds="1" seed="1"');
    while (el.turn.player === 1) command(el, '--flip');
    for (const name of ['--undo', '--finish', '--new']) command(el, name);
    expect(
      types(el)
        .filter((type) => type !== 'flip')
        .join(' '),
    ).to.equal('turn deal end turn deal end match-end turn deal');
  });

  it('or newGame with today’s seed, deals the day’s game once the day has turned', async () => {
    const clock = fakeClock();
    for (const ask of [(el) => command(el, '--new'), (el) => el.newGame(dailySeed(Date.now()))]) {
      const el = await mount('daily persist');
      clock.tick(86_400_000);
      ask(el);
      el.flip();
      expect(create({ daily: true, persist: true }).game).to.include({
        seed: dailySeed(Date.now()),
        seen: 1,
      });
    }
  });
});

describe('card-faces', () => {
  it('shows the game’s own face, with one error, for pictures that fail', async () => {
    const el = await mount(`seed="${LOSES}" card-faces="data:,{card}"`);
    await waitUntil(() => heard(el, 'error').length, '', { timeout: 20_000 });
    await flip(el, 1);
    await frames(5);
    expect([heard(el, 'error').map(({ code }) => code), text(topCard(el, 3))]).to.eql([['image'], '3']);
  });

  it('shows the host’s pictures once they have loaded, and the game’s own again without them', async () => {
    const el = await mount(`seed="${LOSES}"`);
    el.cardFaces =
      'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"><!--{rank}.{suit}.{card}--></svg>';
    await flip(el, 52);
    await waitUntil(() => parts(el, 'face').every((face) => face.querySelector('img')), '', {
      timeout: 20_000,
    });
    expect(
      [1, 10, 13].map((pile) =>
        /--(.*)--/
          .exec(topCard(el, pile).querySelector('img').src)[1]
          .split('.')
          .map((word) => word.replace(/clubs|diamonds|hearts|spades/, 'suit').replace(/^(.)[CDHS]$/, '$1'))
          .join(),
      ),
    ).to.eql(['ace,suit,A', '10,suit,T', 'king,suit,K']);
    el.cardFaces = null;
    await el.updateComplete;
    expect(el.shadowRoot.querySelector('img')).to.equal(null);
  });
});

describe('sharing', () => {
  const RESULT =
    'Clock Solitaire\nYou won! · 52 of 52 cards\n\u200e🟨🟨🟨🟨\u200e\n\u200e🟨👑👑🟨\u200e\n\u200e🟨👑👑🟨\u200e\n\u200e🟨🟨🟨🟨\u200e';
  /** Without a link that deals the same cards, it invites nobody. */
  const TEXT = `${RESULT}\nDeal 13`;
  const refusal = (name) => () => Promise.reject(new DOMException('', name));
  async function shareWith(share, writeText, attributes = '', mouse = false) {
    const real = matchMedia.bind(window);
    const pointer = (query) => (query.includes('pointer') ? { matches: mouse } : real(query));
    replace(window, 'matchMedia', { value: pointer });
    replace(navigator, 'share', { value: share });
    replace(navigator, 'clipboard', { value: { writeText } });
    const el = await mount(`seed="${WINS}" ${attributes}`);
    await flip(el, 52);
    await use(el, 'Share');
    await frames(1);
    return el;
  }
  function offered(properties, reach, tag) {
    const el = create(properties, tag);
    el.addEventListener('clock-share', (event) => event.preventDefault());
    reach?.(el);
    el.share();
    return el.heard.at(-1);
  }

  it('gives the share sheet the link once, in the text, and lets it be cancelled', async () => {
    const got = [];
    await shareWith(
      (data) => (got.push(data), refusal('AbortError')()),
      (copied) => got.push(copied),
      'share-url="https://example.com/{seed}"',
    );
    expect(got).to.eql([{ text: `${RESULT}\nPlay the same cards: Deal 13\nhttps://example.com/13` }]);
  });

  it('copies where there is a mouse, since a desktop’s sheet has no Copy', async () => {
    const got = [];
    const take = async (given) => got.push(given);
    await shareWith(take, take, '', true);
    expect(got).to.eql([TEXT]);
  });

  it('does nothing at a second press while the sheet is open', async () => {
    const got = [];
    const el = await shareWith(
      () => new Promise(() => got.push('sheet')),
      (copied) => got.push(copied),
    );
    await use(el, 'Share');
    expect([got, heard(el, 'share').length]).to.eql([['sheet'], 1]);
  });

  it('falls back to the clipboard, and says so for a moment', async () => {
    const clock = fakeClock();
    const got = [];
    const el = await shareWith(undefined, async (copied) => got.push(copied));
    const notices = () => [...el.shadowRoot.querySelectorAll('b')].map(text);
    expect([got, spoken(el).startsWith('Copied'), notices().includes('Copied')]).to.eql([[TEXT], true, true]);
    clock.tick(2100);
    await frames(1);
    expect(notices()).not.to.include('Copied');
  });

  it('falls back to selected text, whole and with an instruction', async () => {
    const el = await shareWith(
      refusal('NotAllowedError'),
      refusal('NotAllowedError'),
      'share-url="https://example.com/"',
    );
    const value = `${TEXT}\nhttps://example.com/`;
    expect(focused()).to.include({ value, selectionEnd: value.length });
    expect(text(dialog(el))).to.contain('Copy this text to share it.');
  });

  it('is left to a host that cancels clock-share', async () => {
    const got = [];
    const page = fixtureSync('<div></div>').parentElement.parentElement;
    page.addEventListener('clock-share', (event) => event.preventDefault(), { once: true });
    await shareWith(
      () => got.push('sheet'),
      () => got.push('clipboard'),
    );
    expect(got).to.eql([]);
  });

  it('pictures the hours that came out, and tells of Watch, place mode and a race', () => {
    const lost = offered({ seed: LOSES }, (el) => (el.finish(), el.seek(3)));
    expect(lost.text.split('\n').slice(1, 6)).to.eql([
      '43 of 52 cards',
      '\u200e🟦🟦🟨🟦\u200e',
      '\u200e🟦👑👑🟨\u200e',
      '\u200e🟦👑👑🟨\u200e',
      '\u200e🟨🟨🟦🟦\u200e',
    ]);
    expect(offered({ seed: 7, variant: 'watch', mode: 'place', timer: 90 }).text).to.match(
      /Deal 7 · Watch · Place mode · Countdown 1:30$/,
    );
    expect(offered({ deck: deal(1) }).text).not.to.match(/same cards|Deal/);
    expect(offered({ seed: 1 }, (el) => el.finish(), 'clock-solitaire-match').text).to.match(
      /Player 4 wins the match![^]*Deal 1 · Round 5 of 5$/,
    );
  });

  it('keeps a seed from altering the address', () => {
    for (const seed of ['a&b=c#d', '../x', '..', '.', '//evil.example', 'a b+c', '$& {seed}', 'é♣?']) {
      const url = new URL(offered({ seed, shareUrl: '/deals/{seed}/play?seed={seed}&from=us#top' }).url);
      const [, first, inPath, last] = url.pathname.split('/');
      expect([url.origin, first, last, url.hash, [...url.searchParams.keys()]]).to.eql([
        location.origin,
        'deals',
        'play',
        '#top',
        ['seed', 'from'],
      ]);
      for (const carried of [decodeURIComponent(inPath), url.searchParams.get('seed')])
        expect(deal(carried)).to.eql(deal(seed));
    }
  });

  it('does not link another deal to the day’s page', () => {
    expect(offered({ daily: true }, (el) => el.newGame()).url).to.equal(null);
  });

  it('has no link but the one that deals this game', () => {
    expect(
      [offered({}), offered({ daily: true }), offered({ deck: deal(1), shareUrl: '?seed={seed}' })].map(
        ({ url }) => url,
      ),
    ).to.eql([null, location.origin + location.pathname, null]);
  });
});

describe('save and restore', () => {
  it('carry a game and its statistics to another element, with no flips replayed', async () => {
    const one = create({ timer: 600, mode: 'place' });
    one.finish();
    one.newGame(LOSES);
    one.flip();
    one.place(9);
    one.pause();
    const other = await mount('timer="600" mode="place"');
    expect(other.restore(JSON.stringify(one.save()))).to.equal(true);
    expect([other.game, other.stats]).to.eql([one.game, one.stats]);
    expect(other.heard.slice(1)).to.eql([
      { type: 'deal', seed: LOSES, day: null, variant: 'clock', resumed: true },
    ]);
  });

  it('refuse a bad record with one error', async () => {
    const el = await mountMatch();
    expect(el.restore(create().save())).to.equal(false);
    expect(el.heard.slice(2)).to.have.length(1);
    expect(el.heard[2]).to.include({
      code: 'record',
      message: 'The record is not accepted. It holds no match.',
    });
  });
});
