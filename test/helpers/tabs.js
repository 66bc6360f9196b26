// Games and matches with no DOM: each is a tab, on a store and a clock that they share.
import FakeTimers from '@sinonjs/fake-timers';
import { Match } from '../../dist/game/match.js';
import { Solo } from '../../dist/game/solo.js';
import { MATCH_SCHEMA } from '../../dist/settings/match-schema.js';
import { GAME_SCHEMA } from '../../dist/settings/schema.js';
import { SettingStore } from '../../dist/settings/store.js';

export const DAY = 86_400_000;

export function browser(stored = {}, date = '2030-01-15T12:00:00Z') {
  const clock = FakeTimers.createClock(new Date(date), 1e6);
  const items = new Map(Object.entries(stored));
  const writes = [];
  const world = {
    now: () => clock.now,
    today: () => new Date(clock.now),
    after(delay, wake) {
      const timer = clock.setTimeout(wake, Math.max(1, delay));
      return () => clock.clearTimeout(timer);
    },
    storage: () => ({
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => (writes.push(key), items.set(key, text)),
    }),
  };

  function open(attributes) {
    const isMatch = 'players' in attributes;
    const store = new SettingStore(isMatch ? MATCH_SCHEMA : GAME_SCHEMA);
    const heard = [];
    const surroundings = {
      world,
      emit: (type, detail) => heard.push({ type: type.slice(6), ...detail }),
      alarm: () => tab.call('wake'),
    };
    const series = isMatch
      ? new Match(store, surroundings, (n) => `Player ${n}`)
      : new Solo(store, surroundings);
    const tab = {
      series,
      heard,
      get game() {
        return series.game.snapshot;
      },
      /** One change, with the steps round it that an element takes. */
      call(method, ...given) {
        series.sync();
        series.announce();
        series.checkDeadline();
        tab.returned = series[method]?.(...given);
        series.announce();
        series.settle();
        return tab;
      },
      set(values) {
        for (const [name, value] of Object.entries(values)) store.set(name, value);
        return tab.call();
      },
      flips(count) {
        while (count--) tab.call('flip');
        return tab;
      },
      hide() {
        series.scheduler.present = false;
        series.settle();
        return tab;
      },
      show() {
        series.scheduler.present = true;
        return tab.call('catchUp');
      },
      reload: () => (tab.hide(), open(store.hostValues)),
    };
    series.scheduler.present = true;
    return tab.set(attributes);
  }

  const record = (kind, name = 'default') =>
    JSON.parse(items.get(`clock-solitaire:${kind}:${name}`) ?? 'null');
  return { open, clock, items, writes, record };
}
