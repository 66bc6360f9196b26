// Acts as the playground's user.
import { part } from './site.js';

export const field = (page, name) => page.getByLabel(name, { exact: true }).and(page.locator('[name]'));
export const table = (page) => page.locator('clock-solitaire, clock-solitaire-match');
export const snippet = (page) => page.getByRole('region', { name: 'Snippet' });
export const code = (page) => snippet(page).textContent();
export const seedOn = (page) => table(page).evaluate(({ game }) => game.seed);

/** Presses one of the game's controls by a script's click, which never waits. */
export const press = (page, control) =>
  part(page, `button ${control}`)
    .first()
    .evaluate((each) => each.click());

export async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

export async function codeAs(page, format) {
  await page.getByRole('radio', { name: format }).check();
  return code(page);
}
