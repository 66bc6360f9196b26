// The calendar and the games: beside the table where there is room, and otherwise in a sheet over it.
// A browser's translator replaces text nodes, Lit's among them. So any text that changes is bound as `textContent`.
import { html, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { byId } from '../dom.js';
import { calendar } from './calendar.js';
import { today } from './dates.js';
import { daily, halfPlayed, race, racesOf } from './days.js';
import { games, QUERIES, type GamesState } from './games.js';
import { advice, installsByHand, installSteps } from './install.js';
import { lang, words } from './language.js';
import { Move } from './move.js';
import { remember } from './remembered.js';
import { settings } from './settings.js';
import { dayOn, type Game } from './table.js';
import { forgetMarks, markOf, progressOf } from './under-way.js';
import { say } from './voice.js';
import { addressOf, type Choice } from './ways.js';

type Menu = 'days' | 'ways' | 'settings' | 'install' | 'move';

export const sheet = byId<HTMLDialogElement>('sheet');
/** As in page.css. */
const roomy = matchMedia('(width >= 60rem) and (height >= 36rem)');

let table: { game: Game; choice: Choice };
let open: Menu = 'days';
let playing: string | null;
let cursor: string;
let move: Move | undefined;
let install = installsByHand ? () => openSheet('install') : undefined;
/** The game that the sheet has paused. */
let paused: Game | undefined;
/** Rises when a day that is not on the table may have been begun. */
let news = 0;
let reachable = navigator.onLine;
/** Draws the whole page. */
let changed: () => void;

/** Puts the game of an address on the table. */
let go: GamesState['go'];

export function connectMenus(drawPage: () => void, goTo: GamesState['go']): void {
  changed = drawPage;
  go = goTo;
}

export const unansweredCode = (): string | undefined => move?.unanswered;

/** A phone may count itself online with no signal, so the host is asked. */
async function checkLinksOut(): Promise<void> {
  const ask = (): Promise<Response> => fetch('../odds.html', { method: 'HEAD', cache: 'no-store' });
  reachable = navigator.onLine && Boolean((await ask().catch(() => undefined))?.ok);
  draw();
}

/** The calendar ends at today. */
const cursorFor = (day: string | null): string => (day && day < today() ? day : today());

function moveTo(date: string): void {
  cursor = date;
  draw();
}

/** With the `code` of a link that has been opened, it asks whether to bring in those days. */
export function openMove(code?: string): void {
  move = new Move(changed, () => sheet.close(), code);
  openSheet('move');
}

const marks = (): GamesState['marks'] => new Map(QUERIES.map((query) => [query, markOf(query, table)]));

function chooseWinnable(wanted: boolean): void {
  remember('winnable', `${wanted}`);
  changed();
}

const MENUS: Record<Menu, (inSheet: boolean) => [title: string, page: unknown]> = {
  days() {
    const shown = { stats: daily.stats, today: today(), cursor, playing };
    // Looking for half-played days is too slow to do for every card.
    const changes = [...Object.values(shown), daily.game.seen > 0, news];
    return [
      words.yourDays,
      guard(changes, () =>
        calendar({
          ...shown,
          halfPlayed: halfPlayed(daily),
          races: racesOf(daily),
          moveTo,
          takeDays: () => openMove(),
        }),
      ),
    ];
  },
  ways(inSheet) {
    const onToday = inSheet ? playing === today() : undefined;
    const { choice, game } = table;
    const isTodays = race.game.day === today();
    const raceState = {
      isOnTable: game === race && isTodays,
      progress: isTodays ? progressOf(race)?.() : undefined,
    };
    return [
      words.moreGames,
      games({ choice, onToday, race: raceState, marks: marks(), reachable, install, chooseWinnable, go }),
    ];
  },
  settings: () => [words.settings, settings(table.game, changed)],
  install: () => [advice().title, installSteps(() => openMove())],
  move: () => [move!.title, keyed(move, move!.render())],
};

function section(menu: Menu): unknown {
  const [title, page] = MENUS[menu](false);
  return html`<section>
    <h2>${title}</h2>
    ${page}
  </section>`;
}

function draw(): void {
  if (!table) return;
  const waits = [...marks().values()].some((mark) => mark && mark.address !== addressOf(table.choice));
  byId('open-ways').ariaDescription = waits ? words.somethingWaits : null;
  if (roomy.matches) render(keyed(lang, [section('days'), section('ways')]), byId('side'));
  if (!sheet.open) return;
  const [title, page] = MENUS[open](true);
  byId('sheet-title').textContent = title;
  // The settings stay, with their focus, while the language is being chosen.
  render(keyed(open === 'settings' || lang, page), byId('sheet-page'));
}

export function drawMenus(game: Game, choice: Choice): void {
  const day = dayOn(game);
  if (day !== playing) cursor = cursorFor(day);
  if (game !== table?.game) forgetMarks();
  playing = day;
  table = { game, choice };
  draw();
}

export function openSheet(menu: Menu): void {
  const { game } = table;
  if (!sheet.open) paused = game.game.paused ? undefined : game;
  paused?.pause();
  open = menu;
  cursor = cursorFor(playing);
  // The button that was pressed may be on the page that this one replaces.
  if (sheet.open) sheet.querySelector('button')!.focus();
  else sheet.showModal();
  draw();
  // Orca says nothing as a dialog opens.
  say(byId('sheet-title').textContent);
}

/** For another table, which the sheet has not paused. */
export function leaveMenus(): void {
  paused = move = undefined;
  sheet.close();
}

byId('open-days').addEventListener('click', () => openSheet('days'));
byId('open-ways').addEventListener('click', () => {
  openSheet('ways');
  void checkLinksOut();
});
byId('open-settings').addEventListener('click', () => openSheet('settings'));
for (const type of ['online', 'offline']) addEventListener(type, checkLinksOut);
if (roomy.matches) void checkLinksOut();
// The sheet's content fills it, so only its backdrop is its own. A selection may end there, and so may a double tap.
let pressed: EventTarget | null;
sheet.addEventListener('pointerdown', ({ target }) => (pressed = target));
sheet.addEventListener(
  'click',
  ({ target, detail }) => target === sheet && pressed === sheet && detail < 2 && sheet.close(),
);
sheet.addEventListener('close', () => {
  if (sheet.open) return;
  paused?.resume();
  news++;
  draw();
});
// A tap on the fading veil must not take the keys from the game.
byId('veil').addEventListener('mousedown', (event) => event.preventDefault());
addEventListener('storage', () => {
  news++;
  forgetMarks();
});
roomy.addEventListener('change', () => {
  if (open === 'days' || open === 'ways') sheet.close();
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
