import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DrumGuard } from '../../dist/game/drum-guard.js';
import { browser } from '../helpers/tabs.js';

const viewOf = (attributes, reach = (tab) => tab) =>
  reach(browser().open({ seed: 42, ...attributes })).series.view;
const isFrozen = (data) =>
  Object.isFrozen(data) &&
  Object.values(data ?? {}).every((each) => typeof each !== 'object' || isFrozen(each));

test('a view state is frozen throughout, and a move leaves it as it was', () => {
  const tab = browser().open({ seed: 42, mode: 'place' }).flips(2);
  const { view } = tab.series;
  const copy = structuredClone(view);
  tab.call('place', 1).call('finish');
  assert.ok(isFrozen(view));
  assert.deepEqual(view, copy);
});

test('it says what a tap means, and what the main button is', () => {
  const states = [
    [{}, undefined, 'flip flip'],
    [{ mode: 'place' }, (tab) => tab.flips(1), 'pick pause'],
    [{ variant: 'watch' }, (tab) => tab.flips(43), 'pick pick'],
    [{ autoplay: true }, undefined, 'pause pause'],
    [{ autoplay: true }, (tab) => tab.call('pause'), 'resume resume'],
    [{ autoplay: true }, (tab) => tab.set({ autoplay: false }), 'flip flip'],
    [{}, (tab) => tab.flips(1).call('pause'), 'flip flip'],
    [{ timer: true }, (tab) => tab.flips(1).call('pause'), 'resume resume'],
    [{}, (tab) => tab.call('finish'), 'null again'],
    [{ mode: 'place' }, (tab) => tab.call('finish').call('undo'), 'flip flip'],
    [{ players: 2 }, (tab) => tab.call('finishTurn'), 'null next'],
    [{ players: 2 }, (tab) => tab.call('finish'), 'null rematch'],
    [{ readonly: true }, undefined, 'null undefined'],
  ];
  for (const [attributes, reach, expected] of states) {
    const { tap, offers } = viewOf(attributes, reach);
    assert.equal(`${tap} ${offers.main?.action}`, expected, `${JSON.stringify(attributes)} ${reach}`);
  }
});

test('it never points out the held card’s pile before the hint, and hides that card in a paused race', () => {
  const shown = (reach) => {
    const { held, heldHidden, pointed } = viewOf({ mode: 'place', timer: 60 }, (tab) => reach(tab.flips(1)));
    return [held.card, heldHidden, pointed];
  };
  assert.deepEqual(
    shown((tab) => tab),
    ['3S', false, null],
  );
  assert.deepEqual(
    shown((tab) => tab.call('place', 7)),
    ['3S', false, 3],
  );
  assert.deepEqual(
    shown((tab) => tab.call('place', 7).call('pause')),
    ['3S', true, null],
  );
});

test('no state offers a control that the host left out', () => {
  const tab = browser().open({ seed: 42, variant: 'watch', controls: 'undo speed', persist: true });
  const offered = new Set();
  for (const method of ['pause', 'flip', 'play', 'pause', 'finish', 'undo']) {
    const { main, row, more } = tab.call(method).series.view.offers;
    for (const offer of [main, ...row, ...more]) offered.add(offer?.control);
  }
  assert.deepEqual([...offered].sort(), ['help', 'more', 'speed', 'undo', 'why', undefined]);
});

test('the drum guard holds back a changed meaning until the run ends or the finger moves', () => {
  let now = 0;
  const guard = new DrumGuard(() => now);
  const taps = [
    [5000, 'main', 0, 'flip', true],
    [300, 'main', 0, 'flip', true],
    [300, 'main', 90, 'again', false],
    [600, 'main', 0, 'again', false],
    [1000, 'main', 0, 'again', true],
    [200, 'main', 0, 'flip', false],
    [300, 'main', 0, 'flip', true],
    [100, 'more', 200, 'more', true],
    [100, 'finish', 205, 'finish', false],
    [100, 'finish', 240, 'finish', true],
  ];
  for (const [gap, target, x, meaning, allowed] of taps) {
    now += gap;
    assert.equal(guard.allows({ target, x, y: 0 }, meaning), allowed, `${meaning} at ${now}`);
  }
});
