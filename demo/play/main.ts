// The address says what is on the table. Every link and Back go through `show`.
import { byId } from '../dom.js';
import { keepAwake } from './awake.js';
import { giveChoices, keepChoices } from './choices.js';
import { codeIn, fragmentOf } from './code.js';
import { isDate } from './dates.js';
import { drawHeader } from './header.js';
import { beginEntry, followHistory, record } from './history.js';
import { connectMenus, drawMenus, leaveMenus, openMove, sheet, unansweredCode } from './menus.js';
import { applySettings } from './settings.js';
import { gameFor, isPractice, leftOn, type Game, type Left, type Visit } from './table.js';
import { noteAddress } from './under-way.js';
import { watchBuild } from './updates.js';
import { tellOfFocus } from './voice.js';
import { addressOf, choiceAt, namesDeal, type Choice } from './ways.js';
import { followChoice } from './winnable.js';

const table = byId('table');
let choice: Choice;
/** There is none while the table is being changed. */
let game: Game | undefined;
let outdated = false;
/** Whether the table had a practice deal when it was last drawn. */
let practising = false;

const covers = (): number => Number(sheet.open) + Number(Boolean(game?.offers.panel));

function draw(): void {
  if (!game) return;
  if (followChoice(game, choice)) choice = choiceAt(new URL(`?way=${choice.way}`, location.href).href);
  if (game.game.seen && !game.game.day && !isPractice(game)) noteAddress(choice);
  drawHeader(game, choice);
  drawMenus(game, choice);
  keepAwake(game.game.autoplaying);
  // So that Back leads from practice to the day's result.
  if (isPractice(game) !== practising) beginEntry();
  practising = isPractice(game);
  // "Open in browser" passes the address on, and so it keeps an offer of days.
  const address = addressOf(choice) + fragmentOf(unansweredCode());
  record({ address, left: leftOn(game), covers: covers() });
}

/** Closes what is over the table, from the top, until only so many are left. */
function uncover(left: number): void {
  const closesPanel = !left && game?.offers.panel;
  if (covers() > left) sheet.close();
  if (closesPanel) game!.show(null);
  draw();
}

/** So that the keys play. A ring round the button would puzzle someone who has touched no key. */
function focusGame(): void {
  // In a frame, the focus is its host's until the player comes.
  if (parent !== window && !document.hasFocus()) return;
  void game?.updateComplete.then(() => game?.focus({ focusVisible: false } as FocusOptions));
}

function show(href: string, visit: Visit): void {
  const left = game;
  game = undefined;
  leaveMenus();
  left?.show(null);
  choice = choiceAt(href);
  const next = gameFor(choice, visit);
  applySettings(next);
  giveChoices(next);
  if (next !== left) {
    left?.pause();
    table.replaceChildren(next);
  }
  game = next;
  practising = isPractice(next);
  drawMenus(next, choice);
  const code = codeIn(href);
  if (code === undefined) focusGame();
  else openMove(code);
  draw();
}

/** After a reload, a practice deal that is finished or untouched gives way, as it does on any page. */
function firstVisit(): Visit {
  const left: Left | undefined = history.state?.left;
  if (left?.stage === 'underWay' || (left && isDate(left.seed))) return { by: 'history', left };
  return { by: !history.state && namesDeal(location.href) ? 'link' : 'opening' };
}

function go(address: string): void {
  if (address !== addressOf(choice) || practising) beginEntry();
  show(address, { by: 'link' });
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
  go(link.href);
}

/** A new build waits until it can take nothing from the player: the next link will do, too. */
function update(): void {
  if (outdated && !sheet.open && (document.hidden || (!game?.game.seen && !covers()))) location.reload();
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
sheet.addEventListener('close', () => {
  focusGame();
  void game?.updateComplete.then(tellOfFocus);
});
new MutationObserver(draw).observe(sheet, { attributeFilter: ['open'] });
followHistory(uncover, (left) => show(location.href, { by: 'history', left }));
connectMenus(draw, go);
// Another tab may have played, or another day have come.
addEventListener('storage', () => {
  applySettings(game!);
  draw();
});
document.addEventListener('visibilitychange', () => {
  draw();
  update();
});
show(location.href, firstVisit());
watchBuild(() => {
  outdated = true;
  update();
});
