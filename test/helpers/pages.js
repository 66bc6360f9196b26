// Whole pages in Chromium, served from the loopback address.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, findChromium } from '../../.config/chromium.js';
import { serve } from '../../.config/serve.js';
import { noteRefusal } from './refusals.js';

export const SCRIPT = '<script src="/dist/clock-solitaire.min.js"></script>';

/** The code block of a doc whose first line names `file`. */
export const snippet = (doc, file) =>
  readFileSync(doc, 'utf8')
    .split(/^```.*\n/m)
    .find((block, at) => at % 2 && block.split('\n')[0].includes(file));

export async function startPages(root = '.', launchOptions = {}) {
  const routes = new Map();
  /** A route is `{ status, headers, body }`, or a Koa middleware. */
  function route(context, next) {
    const found = routes.get(context.path);
    if (!found) return next();
    if (typeof found === 'function') return found(context, next);
    context.body = found.body;
    context.status = found.status ?? 200;
    context.type = extname(context.path);
    context.set(found.headers ?? {});
  }
  const server = await serve({ root, middleware: [route] });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: CHROMIUM_ARGS,
    ...launchOptions,
  });

  /** Opens an address. The page's `noise` gathers its errors and console output; `requests`, what it fetched. */
  async function visit(address, options = {}) {
    const context =
      options.context ?? (await browser.newContext({ viewport: { width: 900, height: 900 }, ...options }));
    const page = Object.assign(await context.newPage(), { noise: [], requests: [] });
    page.on('pageerror', (error) => page.noise.push(error.message));
    page.on('console', (message) => page.noise.push(message.text()));
    page.on('console', (message) => noteRefusal(message.text()));
    page.on('request', (request) => page.requests.push(new URL(request.url()).pathname));
    await page.goto(new URL(address, server.url).href);
    return page;
  }

  function open(body, { headers, ...options } = {}) {
    const path = `/page-${routes.size}.html`;
    const head = '<meta name="viewport" content="width=device-width"><title>Host</title>';
    routes.set(path, { headers, body: `<!doctype html><html lang="en">${head}<body>${body}` });
    return visit(path, options);
  }

  /** A page that is left open may go on playing, and slow every test after it. */
  const closePages = () => Promise.all(browser.contexts().map((context) => context.close()));
  const close = () => (server.close(), browser.close());

  routes.set('/favicon.ico', { status: 204 });
  return { visit, open, routes, browser, url: server.url, closePages, close };
}

export const gameOn = (page) =>
  page
    .locator('clock-solitaire')
    .first()
    .evaluate((el) => el.game);
export const tapFlip = (page) => page.getByRole('button', { name: 'Flip', exact: true }).first().click();
/** Presses a control by its name, under More if it is not in the row. */
export async function use(page, name) {
  const buttons = page.getByRole('button', { name, exact: true });
  await page.locator('[part~="board"]').first().waitFor();
  const inMore = !(await buttons.first().isVisible());
  if (inMore) await page.getByRole('button', { name: 'More' }).first().click();
  await (
    inMore ? page.getByRole('dialog').getByRole('button', { name, exact: true }) : buttons.first()
  ).click();
}
export const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
