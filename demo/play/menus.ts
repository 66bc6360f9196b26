// The calendar and the games: beside the table where there is room, and otherwise in a sheet over it.
import { html, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { byId } from '../dom.js';
import { calendar } from './calendar.js';
import { today } from './dates.js';
import { games } from './games.js';
import { dailyStats, dayOn, type Game } from './table.js';
import type { Choice } from './ways.js';

const TITLES = { days: 'Your days', ways: 'More games' };
type Menu = keyof typeof TITLES;

export const sheet = byId<HTMLDialogElement>('sheet');
/** As in page.css. */
const roomy = matchMedia('(width >= 60rem) and (height >= 36rem)');

let table: { game: Game; choice: Choice };
let open: Menu = 'days';
let playing: string | null;
let cursor: string;
let install: (() => void) | undefined;
/** The game that the sheet has paused. */
let paused: Game | undefined;

function draw(): void {
  const moveTo = (date: string): void => {
    cursor = date;
    draw();
  };
  const shown = { stats: dailyStats(), today: today(), cursor, playing };
  const menus = {
    // Putting a month's dates into words is too slow to do for every card.
    days: () => guard(Object.values(shown), () => calendar({ ...shown, moveTo })),
    ways: () => games(table.choice, install),
  };
  const section = (menu: Menu): unknown =>
    html`<section>
      <h2>${TITLES[menu]}</h2>
      ${menus[menu]()}
    </section>`;
  if (roomy.matches) render([section('days'), section('ways')], byId('side'));
  else if (sheet.open) render(menus[open](), byId('sheet-page'));
}

export function drawMenus(game: Game, choice: Choice): void {
  const day = dayOn(game, choice);
  if (day !== playing) cursor = day ?? today();
  playing = day;
  table = { game, choice };
  draw();
}

function openSheet(menu: Menu): void {
  const { game } = table;
  paused = game.game.paused ? undefined : game;
  paused?.pause();
  open = menu;
  cursor = playing ?? today();
  byId('sheet-title').textContent = TITLES[menu];
  sheet.showModal();
  draw();
}

byId('open-days').addEventListener('click', () => openSheet('days'));
byId('open-ways').addEventListener('click', () => openSheet('ways'));
// The sheet's content fills it, so only its backdrop is its own.
sheet.addEventListener('click', ({ target }) => target === sheet && sheet.close());
sheet.addEventListener('close', () => paused?.isConnected && paused.resume());
roomy.addEventListener('change', () => {
  sheet.close();
  draw();
});

addEventListener('beforeinstallprompt', (event) => {
  // The browser's own banner would cover the main button.
  event.preventDefault();
  install = () => {
    install = undefined;
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
    draw();
  };
  draw();
});
