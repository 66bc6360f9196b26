import { expect, fixtureSync } from '@open-wc/testing';
import { LitElement } from 'lit';
import { ClockSolitaire } from '../../src/index.ts';
import {
  click,
  flip,
  frames,
  LOSES,
  mainButton,
  mount,
  mountMatch,
  part,
  press,
  replace,
  text,
  use,
  WINS,
} from '../helpers/table.js';
import { fakeClock } from '../helpers/clock.js';

describe('a subclass', () => {
  class LessonClock extends ClockSolitaire {
    static properties = { level: { type: Number } };
    changes = [];
    internals = this.attachInternals();
    updated(changed) {
      super.updated(changed);
      this.changes.push(...changed);
    }
    newGame() {
      super.newGame(`level ${this.level}`);
    }
  }
  customElements.define('lesson-clock', LessonClock);

  it('has its own attributes, and is told what changed', async () => {
    const el = await mount('level="2" speed="fast"', { tag: 'lesson-clock' });
    el.changes.length = 0;
    el.setAttribute('level', '3');
    el.setAttribute('four-color', '');
    el.speed = '3';
    await use(el, 'Slower');
    expect([el.level, el.changes]).to.eql([
      3,
      [
        ['level', 2],
        ['fourColor', false],
        ['speed', 3],
      ],
    ]);
  });

  it('shares the element’s internals', async () => {
    const el = await mount(`seed="${LOSES}"`, { tag: 'lesson-clock' });
    el.internals.states.add('graded');
    await flip(el, 1);
    expect([...el.internals.states].sort()).to.eql(['graded', 'playing']);
  });

  it('has its methods called by the controls', async () => {
    const el = await mount('level="2"', { tag: 'lesson-clock' });
    await use(el, 'New game');
    expect(el.game.seed).to.equal('level 2');
  });

  it('can call render, which deals nothing and reads no storage', async () => {
    const el = await mount('seed="1" persist', { tag: 'lesson-clock' });
    const touched = [];
    replace(Storage.prototype, 'getItem', { value: (key) => void touched.push(key) });
    el.seed = 2;
    el.render();
    expect([touched, el.heard.length]).to.eql([[], 1]);
  });
});

describe('a change that changes nothing', () => {
  it('draws nothing, and a board of any size is drawn once as it mounts', async () => {
    const draws = [];
    const { performUpdate } = LitElement.prototype;
    replace(LitElement.prototype, 'performUpdate', {
      value() {
        if (this.isUpdatePending) draws.push(this.dataset.view ?? 'table');
        performUpdate.call(this);
      },
    });
    const el = await mount(`seed="${LOSES}" persist`, { width: 900 });
    await frames(3);
    expect(draws.splice(0).sort()).to.eql(['board', 'controls', 'message', 'result', 'status', 'table']);
    for (const type of ['pageshow', 'focus']) dispatchEvent(new Event(type));
    document.querySelector('script').setAttribute('lang', 'de');
    el.seed = LOSES;
    el.undo();
    await frames(2);
    expect(draws).to.eql([]);
  });
});

describe('a host that', () => {
  it('puts members of its own on the element', async () => {
    for (const el of [await mount(), await mountMatch()]) {
      const own = Object.getOwnPropertyNames(el).filter((name) => name !== 'heard');
      expect(
        own.filter(
          (name) => !/^_|^(renderOptions|renderRoot|isUpdatePending|hasUpdated|enableUpdating)$/.test(name),
        ),
      ).to.eql([]);
      for (const name of 'language store session queue match run set settle table states view words'.split(
        ' ',
      ))
        el[name] = 'mine';
      await use(el, 'Flip');
      expect(text(part(el, 'status'))).to.contain('1 of 52');
    }
  });

  it('has keys of its own, and gets all but those that a control uses', async () => {
    const el = await mount(`seed="${LOSES}"`);
    const got = new Set();
    for (const type of ['keydown', 'keypress', 'keyup'])
      el.parentElement.addEventListener(type, ({ key }) => got.add(key));
    el.focus();
    await press(' ', 'Enter', 'ArrowLeft', 'n', '3', 'Escape');
    expect([...got]).to.eql(['ArrowLeft', 'n', '3', 'Escape']);
    got.clear();
    await flip(el, 52);
    part(el, 'progress').focus();
    await press('ArrowLeft', 'Home', 'n');
    el.show('help');
    await el.updateComplete;
    await press('Tab', 'ArrowDown', 'Escape');
    expect([...got]).to.eql(['n']);
  });

  for (const firstHere of [true, false]) {
    it(`${firstHere ? 'moves it to' : 'first attaches it in'} another document`, async () => {
      const frame = fixtureSync('<iframe width="420" height="700"></iframe>');
      await new Promise(
        (loaded) => ((frame.onload = loaded), (frame.srcdoc = '<html lang="de"><body style="margin:0">')),
      );
      const el = firstHere
        ? await mount(`seed="${WINS}"`)
        : Object.assign(document.createElement('clock-solitaire'), { seed: WINS });
      frame.contentDocument.body.append(el);
      await flip(el, 1);
      expect([el.offsetHeight, text(mainButton(el))]).to.eql([420 + 240, 'Aufdecken']);

      const clock = fakeClock();
      clock.tick(1e9);
      replace(frame.contentDocument, 'hidden', { value: true });
      frame.contentDocument.dispatchEvent(new Event('visibilitychange'));
      const { elapsed } = el.game;
      clock.tick(5000);
      expect(el.game.elapsed).to.equal(elapsed);

      frame.before(el);
      await el.updateComplete;
      await click(mainButton(el));
      expect(el.game.seen).to.equal(2);
      el.remove();
    });
  }
});
