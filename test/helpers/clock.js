import FakeTimers from '@sinonjs/fake-timers';

let clock;
afterEach(() => void (clock = void clock?.uninstall()));

/** Takes over time until the test ends, so that no test waits for it. */
export function fakeClock(date = '2030-01-15T12:00:00Z') {
  clock = FakeTimers.install({
    now: new Date(date),
    toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'],
    shouldClearNativeTimers: true,
    loopLimit: 100_000,
  });
  return clock;
}
