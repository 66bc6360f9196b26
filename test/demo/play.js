// The play page, as its tests use it.
import { deal, play } from '../../dist/engine/index.js';
import { browserOn, button, visit } from './site.js';

export const DAY = '2030-03-14';
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESK = { viewport: { width: 1280, height: 800 } };

export const scoreOn = (day) => play(deal(day)).revealed;
export const table = (page) => page.locator('main > *');
export const link = (page, name) => page.getByRole('link', { name });
export const titled = (page, name) => page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
export const finish = (page) => table(page).evaluate((game) => game.finish());
export const go = (page, query) => page.goto(new URL(`./${query}`, page.url()).href);
export const open = async (options, query = '', time = `${DAY}T12:00Z`) =>
  visit(`play/${query}`, await browserOn(time, { timezoneId: 'UTC', locale: 'en-US', ...options }));

/** Flip, once it has been on show for the moment that a new button waits. */
export async function flipOnce(page) {
  await button(page, 'Flip').waitFor();
  await page.clock.runFor(500);
  await button(page, 'Flip').click();
}

export async function choose(page, menu, name) {
  await button(page, menu).tap();
  await link(page, name).tap();
}

export const flips = (page, count) =>
  table(page).evaluate((game, count) => {
    while (count--) game.flip();
  }, count);

export const standing = (page) =>
  table(page).evaluate(({ game: { seed, day, seen, status } }) => ({ seed, day, seen, status }));

/** Long enough for any ending to have been shown. */
export const wait = (page) => page.clock.runFor(12_000);

export const shared = (page) =>
  table(page).evaluate((game) => {
    let detail;
    game.addEventListener('clock-share', (event) => ((detail = event.detail), event.preventDefault()), {
      once: true,
    });
    game.share();
    return detail;
  });
