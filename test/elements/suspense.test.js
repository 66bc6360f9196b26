import { expect } from '@open-wc/testing';
import { deal } from '../../src/engine/index.ts';
import { fakeClock } from '../helpers/clock.js';
import { box, inside, overlap } from '../helpers/fit.js';
import {
  centre,
  drag,
  find,
  findAll,
  flip,
  flying,
  frames,
  heldCard,
  isShown,
  launched,
  LOSES,
  mount,
  nameOf,
  part,
  parts,
  pile,
  rest,
  ribbon,
  spoken,
  text,
  topCard,
  types,
  WINS,
} from '../helpers/table.js';

const count = (el) => parseInt(text(part(el, 'status')));
const turning = (el) => flying(el).at(-1);

async function onScreen(attributes, options) {
  const el = await mount(`seed="${LOSES}" ${attributes}`, options);
  await rest(el);
  return el;
}

async function ended(attributes, [width, height], then = () => {}) {
  const el = await mount(`${attributes} style="height:${height}px"`, { width });
  el.finish();
  then(el);
  await rest(el);
  return el;
}

describe('a flip', () => {
  it('is made at once, and drawn as it lands, which `settled` waits for', async () => {
    const el = await onScreen('');
    el.flip();
    await launched();
    expect([types(el), el.game.seen, count(el)]).to.eql([['deal', 'flip'], 1, 0]);
    await el.settled;
    expect([count(el), spoken(el), el.shadowRoot.getAnimations()]).to.eql([1, '3 of spades. 3 o’clock.', []]);
  });

  it('is one flight, with nothing drawn from its start to its landing', async () => {
    const el = await onScreen('');
    await launched(el.flip());
    const timings = el.shadowRoot.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime);
    expect(timings).to.eql(Array(3).fill(timings[0]));
    expect(nameOf(pile(el, 13))).to.contain('3 face down');
    const early = [];
    new MutationObserver(() => early.push(flying(el).length)).observe(el.shadowRoot, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    await el.settled;
    expect(new Set(early)).to.eql(new Set([0]));
  });

  it('starts at once, and shows the faces of those before it, so that quick taps never queue', async () => {
    const el = await onScreen('');
    for (let flips = 1; flips <= 10; flips++) {
      await launched(el.flip());
      const faces = findAll(el, '[data-flight] [part~="face"]');
      const readable = faces.filter((face) => getComputedStyle(face).opacity === '1');
      expect([count(el) + faces.length, faces.length - readable.length]).to.eql([flips, 1]);
      expect(faces.length).to.be.at.most(3);
    }
    await el.settled;
    expect(count(el)).to.equal(10);
  });

  it('can be dragged to its pile before it has reached the hand', async () => {
    const el = await onScreen('mode="place"');
    await launched(el.flip());
    for (const animation of flying(el)) animation.pause();
    await drag(centre(find(el, '[data-held]')), centre(pile(el, 3)));
    expect(el.game).to.include({ seen: 2, mistakes: 0 });
  });

  it('is not given away by a tick of the timer', async () => {
    const el = await onScreen('timer');
    const clock = fakeClock();
    el.flip();
    await launched();
    clock.tick(1000);
    await launched();
    expect([types(el).at(-1), count(el), text(part(el, 'timer'))]).to.eql(['tick', 0, '0:01']);
  });

  it('gives way at once to an undo, a deal, a panel or a move in the page', async () => {
    for (const [change, shown] of [
      [(el) => el.undo(), 2],
      [(el) => el.newGame(), 0],
      [(el) => el.show('help'), 3],
      [(el) => el.parentElement.append(el), 3],
    ]) {
      const el = await onScreen('style="height:200px"');
      await flip(el, 2);
      el.flip();
      await launched();
      const card = turning(el);
      change(el);
      await el.updateComplete;
      expect([count(el), card.playState], `${change}`).to.eql([shown, 'idle']);
    }
  });

  it('takes a hint and its words away with the held card', async () => {
    const el = await onScreen('mode="place"');
    await flip(el, 1);
    el.press('hint');
    await el.updateComplete;
    expect(ribbon(el)).to.equal('3 o’clock');
    el.place(3);
    await launched();
    expect([count(el), ribbon(el)]).to.eql([1, undefined]);
  });

  it('lays the held card down while the next is still being turned', async () => {
    const el = await onScreen('mode="place"');
    await flip(el, 1);
    el.place(3);
    await launched();
    expect([topCard(el, 3).part.contains('3S'), heldCard(el)]).to.eql([true, undefined]);
    await el.updateComplete;
    expect(nameOf(heldCard(el))).to.equal('4 of clubs');
  });

  it('takes longer by hand with three Kings up, but not in autoplay or a race', async () => {
    async function time(attributes, flips, then = () => {}) {
      const el = await onScreen(`${attributes} style="height:200px"`);
      await flip(el, flips);
      then(el);
      await el.updateComplete;
      el.flip();
      await launched();
      return turning(el).effect.getTiming().duration;
    }
    const usual = await time('', 2);
    expect(await time('', 40)).to.be.above(usual + 250);
    expect(await time('', 40, (el) => el.play())).to.equal(usual);
    expect(await time('timer="60"', 40)).to.be.below(usual);
  });
});

describe('the chance of winning', () => {
  const chance = (el) => text(part(el, 'message')).split('Chance of winning: ')[1];

  it('is the Kings left in the cards left, and is on the board and spoken with three Kings up', async () => {
    const el = await mount(`seed="${WINS}"`);
    for (let cards = 1; cards < 51; cards++) {
      await flip(el, 1);
      const { kings } = el.game.flips.at(-1);
      const odds = `${4 - kings} in ${52 - cards}`;
      expect([
        chance(el),
        ...[text(part(el, 'board')), spoken(el)].map((said) => said.includes(odds)),
      ]).to.eql([odds, kings === 3, kings === 3]);
    }
    // The last card is no matter of chance.
    await flip(el, 1);
    expect([chance(el), text(part(el, 'board')).includes('1 in 1')]).to.eql([undefined, false]);
  });

  it('is left out where it would be false', async () => {
    for (const attributes of ['winnable', `deck="${deal(1).join(' ')}"`, 'variant="watch"', 'timer="60"']) {
      const el = await mount(attributes);
      await flip(el, 3);
      expect(chance(el), attributes).to.equal(undefined);
    }
  });

  it('is left out for cards that have been seen, after an undo or a restart', async () => {
    const el = await mount(`seed="${LOSES}"`);
    const after = async (change) => (change(), await el.updateComplete, chance(el));
    await flip(el, 3);
    expect([
      await after(() => el.undo()),
      await after(() => el.flip()),
      await after(() => (el.restart(), el.flip())),
      await after(() => flip(el, 2)),
      await after(() => el.finish()),
      await after(() => (el.restart(), flip(el, 20))),
      await after(() => (el.newGame(WINS), el.seek(0), flip(el, 1))),
    ]).to.eql([undefined, '4 in 49', undefined, '4 in 49', undefined, undefined, '4 in 51']);
  });
});

describe('three Kings up', () => {
  it('darkens the board alone, until the game ends', async () => {
    const el = await mount(`seed="${LOSES}" layout="board"`);
    do {
      await flip(el, 1);
      expect(getComputedStyle(find(el, '[data-dusk]')).opacity).to.equal(
        el.game.flips.at(-1).kings === 3 ? '1' : '0',
      );
      el.shadowRoot.getAnimations().forEach((animation) => animation.finish());
    } while (el.game.next);
  });
});

describe('a result', () => {
  it('gives a loss’s score and reason, and beside them how it compares, where Clock’s odds hold', async () => {
    for (const [attributes, cards, beside] of [
      [`seed="${LOSES}"`, 43, /^Further than 41% of deals\.$/],
      ['seed="18016"', 5, /^$/],
      [`seed="${LOSES}" variant="watch"`, '\\d+', /^(So close!)?$/],
    ]) {
      const el = await ended(attributes, [360, 600]);
      expect(text(part(el, 'result'))).to.match(
        RegExp(`^${cards} of 52 cards The fourth King ended the game.$`),
      );
      expect(text(part(el, 'message'))).to.match(beside);
    }
  });

  it('is recalled as the next deal begins, in the smallest box too', async () => {
    for (const [seed, said] of [
      [LOSES, 'Last game: 43 of 52 cards'],
      [WINS, 'Last game: You won!'],
    ]) {
      const el = await ended(`seed="${seed}"`, [300, 250]);
      el.newGame(LOSES);
      await rest(el);
      expect([ribbon(el), spoken(el).slice(0, said.length)]).to.eql([said, said]);
      await flip(el, 6);
      expect(ribbon(el)).to.equal(said);
      await flip(el, 1);
      expect(ribbon(el)).to.equal(undefined);
      el.newGame();
      await rest(el);
      expect(ribbon(el)).to.equal(undefined);
    }
  });

  for (const variant of ['clock', 'travellers']) {
    it(`shows the last King and covers no card in ${variant}, and nor does a ribbon`, async () => {
      for (const size of [
        [300, 250],
        [360, 600],
      ]) {
        const el = await ended(`seed="${LOSES}" variant="${variant}" timer`, size);
        const result = part(el, 'result');
        // It lets taps through, and so would not be found.
        result.style.pointerEvents = 'auto';
        const covered = parts(el, 'pile').filter((node) => {
          const { left, right, top, bottom } = box(node.lastElementChild);
          const corners = [left + 2, right - 2].flatMap((x) => [top + 2, bottom - 2].map((y) => [x, y]));
          return corners.some((corner) => el.shadowRoot.elementFromPoint(...corner) !== node);
        });
        expect([covered, topCard(el, 13).part.contains(el.game.flips.at(-1).card)]).to.eql([[], true]);
        el.seek(30);
        await rest(el);
        expect(
          findAll(el, '[data-pile]').filter((node) => overlap(box(node), box(part(el, 'result')))),
        ).to.eql([]);
        el.remove();
      }
    });
  }
});

describe('Why?', () => {
  const why = (attributes, size = [480, 720]) => ended(attributes, size, (el) => el.show('why'));
  const seen = (node) => isShown(node) && getComputedStyle(node).opacity !== '0';
  const faces = (el) =>
    parts(el, 'face')
      .filter(seen)
      .map((card) => card.part[3]);

  it('takes one loop, in words and arrows, and shows no card but its bottom ones', async () => {
    const el = await why(`seed="${LOSES}"`);
    const said =
      'Pile 2 needs a 2 that is at the bottom of pile 9. Pile 9 needs a 9 from under pile 6. ' +
      'Pile 6 needs a 6 from under pile 2. Each waits for the next. So this deal could never be won.';
    expect([text(part(el, 'message')), spoken(el)]).to.eql([said, said]);
    expect(faces(el)).to.eql([2, 6, 9].map((hour) => deal(LOSES)[hour - 1]));
    expect(findAll(el, 'path[data-step]')).to.have.length(3);
    expect(nameOf(pile(el, 9))).to.equal('9 o’clock: 2 face down, showing 2 of diamonds');
    el.undo();
    await el.updateComplete;
    expect(findAll(el, '[data-step]')).to.eql([]);
  });

  for (const variant of ['clock', 'travellers']) {
    it(`points from each pile to the one that it waits for, and crosses no card or numeral, in ${variant}`, async () => {
      for (const seed of [LOSES, 32, 115, 1, 2, 3, 4, 5]) {
        const el = await why(`seed="${seed}" variant="${variant}"`);
        const numerals = findAll(el, 'b.looped');
        const cards = parts(el, 'face').filter(seen).map(box);
        const distanceTo = ({ x, y }, node) => Math.hypot(centre(node)[0] - x, centre(node)[1] - y);
        const ends = findAll(el, 'path[data-step]').map((path) => {
          const at = (share) =>
            path.getPointAtLength(path.getTotalLength() * share).matrixTransform(path.getScreenCTM());
          for (const point of Array.from({ length: 21 }, (_, step) => at(step / 20))) {
            const { x, y } = point;
            const isOnCard = cards.some(
              ({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom,
            );
            const isOnNumeral = numerals.some(
              (numeral) => distanceTo(point, numeral) < box(numeral).height / 2,
            );
            expect([isOnCard, isOnNumeral], `seed ${seed}`).to.eql([false, false]);
          }
          const nearest = (point) =>
            numerals.toSorted((a, b) => distanceTo(point, a) - distanceTo(point, b))[0];
          return [at(0), at(1)].map((point) => nearest(point).dataset.pile).join(' to ');
        });
        expect(ends.length, `seed ${seed}`).to.equal(numerals.length);
        if (seed === LOSES) expect(ends).to.eql(['2 to 9', '9 to 6', '6 to 2']);
        el.parentElement.hidden = true;
      }
    });
  }

  it('goes a step at a time: each card, then its arrow, and last what follows', async () => {
    const el = await onScreen('');
    await flip(el, 52);
    el.show('why');
    await el.updateComplete;
    const start = (node) => node.getAnimations()[0].effect.getTiming().delay;
    const [arrows, clauses] = ['path', '[part~="message"] span'].map((tag) =>
      findAll(el, `${tag}[data-step]`),
    );
    const cards = [9, 6, 2].map((hour) => topCard(el, hour));
    const starts = [...cards.flatMap((card, at) => [card, arrows[at]]), clauses[3]].map(start);
    expect(starts.every((time, at) => !at || time > starts[at - 1])).to.equal(true);
    expect(clauses.slice(0, 3).map(start)).to.eql(cards.map(start));
  });

  it('leaves out the loop that Watch’s swap broke, and does not say that no pick could have won', async () => {
    expect(spoken(await why(`seed="${LOSES}" variant="watch"`))).to.equal(
      'Pile 11 needs a Jack that is at the bottom of pile 11. That card is stuck under its own pile.',
    );
  });

  it('names piles as the board does, in the order of the arrows in either direction of writing', async () => {
    for (const attributes of ['seed="23" lang="ar" variant="sundial"', 'seed="32" variant="travellers"']) {
      const el = await why(attributes);
      const numerals = findAll(el, 'b[data-pile]');
      const clauses = findAll(el, '[part~="message"] span').slice(0, -1);
      const hours = clauses.map(
        (clause) =>
          numerals.findIndex((node) => text(node) === text(clause).match(/\b(\d+|[IVX]+|[AJQ])\b/)[0]) + 1,
      );
      const leadsTo = (hour) => 'A23456789TJQ'.indexOf(topCard(el, hour).part[3][0]) + 1;
      expect([...hours.slice(1), hours[0]].map(leadsTo)).to.eql(hours);
      const places = clauses.map((clause) => [...clause.getClientRects()].at(-1));
      const forwards = el.lang ? -1 : 1;
      expect(hours.length).to.be.above(1);
      expect(
        places.every(
          ({ x, y }, at) => !at || y > places[at - 1].y + 5 || (x - places[at - 1].x) * forwards > 0,
        ),
      ).to.equal(true);
      expect(text(part(el, 'message'))).not.to.match(/[←→]/);
    }
  });

  it('has its picture and all its words in view together, in any box', async () => {
    for (const [attributes, size] of [
      [`seed="${LOSES}"`, [240, 240]],
      ['seed="18016" lang="de"', [300, 250]],
      ['seed="2" variant="travellers" layout="board"', [300, 300]],
      [`seed="${LOSES}"`, [360, 600]],
    ]) {
      const el = await why(attributes, size);
      await frames();
      const words = findAll(el, 'p:has([data-step])').filter(
        (node) => isShown(node) && getComputedStyle(node).visibility === 'visible',
      );
      expect([words.length, part(el, 'panel')], attributes).to.eql([1, undefined]);
      expect(inside(box(words[0]), box(words[0].parentElement)), attributes).to.equal(true);
      expect(parts(el, 'pile').filter((node) => overlap(box(node), box(words[0])))).to.eql([]);
      el.remove();
    }
  });
});
