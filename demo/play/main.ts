// The address says what is on the table. Every link and Back go through `show`.
import { byId } from '../dom.js';
import { drawMenus, sheet } from './menus.js';
import { createGame, titlesOf, type Game } from './table.js';
import { watchBuild } from './updates.js';
import { choiceAt, type Choice } from './ways.js';

let choice: Choice;
let game: Game;
let outdated = false;

function draw(): void {
  const [title, subtitle] = titlesOf(game, choice);
  byId('title').textContent = title;
  byId('subtitle').textContent = subtitle;
  document.title = `${title} · Clock Solitaire`;
  drawMenus(game, choice);
}

/** At midnight an untouched table moves on by itself. A result waits for its player. */
function moveOn(): void {
  const { main, panel } = game.offers;
  if (main?.action === 'today' && !game.game.seen && !panel) game.press();
}

function show(): void {
  choice = choiceAt(location.search);
  game = createGame(choice);
  game.addEventListener('clock-change', () => {
    moveOn();
    draw();
  });
  byId('table').replaceChildren(game);
  draw();
}

function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || elsewhere || outdated || link.pathname !== new URL('./', location.href).pathname) return;
  event.preventDefault();
  sheet.close();
  if (link.ariaCurrent) return;
  if (link.href !== location.href) history.pushState(null, '', link.href);
  show();
  // A link to a day means its own cards, though a practice deal was left under way beside them.
  if (game.offers.others.some(({ action }) => action === 'today')) game.press('today');
  void game.updateComplete.then(() => game.focus());
}

/** A new build waits until it can take nothing from the player: the next link will do, too. */
function update(): void {
  if (outdated && (document.hidden || (!game.game.seen && !sheet.open && !game.offers.panel)))
    location.reload();
}

document.addEventListener('click', follow);
addEventListener('popstate', () => {
  sheet.close();
  show();
});
// Another tab may have played, or another day have come.
addEventListener('storage', draw);
document.addEventListener('visibilitychange', () => {
  draw();
  update();
});
show();
watchBuild(() => {
  outdated = true;
  update();
});
