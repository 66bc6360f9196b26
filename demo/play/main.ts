// The address says what is on the table. Every link and Back go through `show`.
import { byId } from '../dom.js';
import { keepAwake } from './awake.js';
import { giveChoices, keepChoices } from './choices.js';
import { codeIn } from './code.js';
import { drawHeader } from './header.js';
import { beginEntry, followHistory, record } from './history.js';
import { drawMenus, leaveMenus, openMove, sheet } from './menus.js';
import { gameFor, hasItsCards, type Game } from './table.js';
import { watchBuild } from './updates.js';
import { addressOf, choiceAt, type Choice } from './ways.js';

const table = byId('table');
let choice: Choice;
/** There is none while the table is being changed. */
let game: Game | undefined;
let outdated = false;

const isCovered = (): boolean => sheet.open || Boolean(game?.offers.panel);

function draw(): void {
  if (!game) return;
  drawHeader(game, choice);
  drawMenus(game, choice);
  keepAwake(game.game.autoplaying);
  record(addressOf(choice, !hasItsCards(game)), isCovered());
}

/** So that the keys play. A ring round the button would puzzle someone who has touched no key. */
function focusGame(): void {
  void game?.updateComplete.then(() => game?.focus({ focusVisible: false } as FocusOptions));
}

function show({ search, hash }: { search: string; hash: string }): void {
  const left = game;
  game = undefined;
  leaveMenus();
  left?.show(null);
  choice = choiceAt(search);
  const next = gameFor(choice);
  giveChoices(next);
  if (next !== left) {
    left?.pause();
    table.replaceChildren(next);
  }
  game = next;
  draw();
  const code = codeIn(hash);
  if (code === undefined) focusGame();
  else openMove(code);
}

function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || elsewhere || outdated || link.pathname !== new URL('./', location.href).pathname) return;
  event.preventDefault();
  if (link.ariaCurrent) {
    sheet.close();
    return focusGame();
  }
  if (link.href !== addressOf(choice, false)) beginEntry();
  show(link);
}

/** A new build waits until it can take nothing from the player: the next link will do, too. */
function update(): void {
  if (outdated && !sheet.open && (document.hidden || (!game?.game.seen && !isCovered()))) location.reload();
}

table.addEventListener('clock-change', () => {
  if (!game) return;
  const { main, panel } = game.offers;
  // At midnight an untouched table moves on by itself. A result waits for its player.
  if (main?.action === 'today' && !game.game.seen && !panel) game.press();
  keepChoices(game);
  draw();
});
document.addEventListener('click', follow);
sheet.addEventListener('close', focusGame);
new MutationObserver(draw).observe(sheet, { attributeFilter: ['open'] });
followHistory(
  () => (sheet.open ? sheet.close() : game?.show(null)),
  () => show(location),
);
// Another tab may have played, or another day have come.
addEventListener('storage', draw);
document.addEventListener('visibilitychange', () => {
  draw();
  update();
});
show(location);
watchBuild(() => {
  outdated = true;
  update();
});
