import FakeTimers from '@sinonjs/fake-timers';
import { replace } from './table.js';

let clock;
afterEach(() => void (clock = void clock?.uninstall()));

/** Takes over time until the test ends, so that no test waits for it. */
export function fakeClock(date = '2030-01-15T12:00:00Z') {
  const start = Date.parse(date);
  const own = FakeTimers.install({
    now: start,
    toFake: ['setTimeout', 'clearTimeout', 'Date'],
    shouldClearNativeTimers: true,
    loopLimit: 100_000,
  });
  // WebKit's compiled code goes on using the real `performance` when that global is replaced.
  replace(performance, 'now', { value: () => own.now - start });
  return (clock = own);
}
