// Holds the settings. Every change, from the form or the address, goes through `show`.
import { byId } from '../dom.js';
import '../elements.js';
import { watchBox } from './box.js';
import { inForce, leftOut } from './faults.js';
import { SOURCES } from './fields.js';
import { drawForm, explain, valueOf } from './form.js';
import { logEvents } from './log.js';
import { fromAddress, toQuery, type Settings } from './settings.js';
import { drawSnippet } from './snippet-panel.js';
import { clearTable, currentDeal, holder, lay, shareAs, unnamedDeal } from './table.js';
import { drawWays, findWay, keepTyped, watchWays } from './ways.js';

/** A change to one of these asks for other cards. */
const DEALING = [...SOURCES, 'persist'];

let settings: Settings = {};
/** The text of the field that is being typed in, until it is entered. */
let draft: Settings = {};

function draw(): void {
  drawForm({ settings, draft, deal: currentDeal(), change });
  drawWays(settings);
  drawSnippet(inForce(settings), leftOut(settings));
}

/** With no `entry` the address waits, since browsers limit how often it may change. */
function show(next: Settings, entry?: 'pushState' | 'replaceState'): void {
  lay(inForce(next));
  settings = { ...next, deal: unnamedDeal() };
  const address = new URL(toQuery(settings), location.href);
  if (entry && address.search !== location.search) history[entry](null, '', address);
  shareAs(address.href);
  draw();
}

function preview(changes: Settings): void {
  show({ ...settings, ...changes });
}

function change(changes: Settings): void {
  // A match sets some of them aside, and they come back into force after it.
  const [before, after] = [settings, { ...settings, ...changes }].map(inForce);
  const redeals = DEALING.some((name) => name in changes || before[name] !== after[name]);
  const deal = redeals ? undefined : settings.deal;
  draft = {};
  keepTyped(changes);
  show({ ...settings, deal, ...changes }, 'pushState');
}

/** Back undoes the player's New game, but not each game of a loop. */
function followDeal(): void {
  const deal = unnamedDeal();
  // A new day's deal changes no setting, but the seed field shows it.
  if (deal === settings.deal) draw();
  else show({ ...settings, deal }, inForce(settings).loop ? 'replaceState' : 'pushState');
}

function followAddress(): void {
  const { settings: linked, unknown } = fromAddress(location.href);
  if (unknown.length)
    byId('help').textContent = `Not understood in the address, and left out: ${unknown.join(', ')}`;
  draft = {};
  findWay(linked);
  show(linked, 'replaceState');
}

function changesIn({ target }: Event): Settings {
  const input = target as HTMLInputElement;
  return { [input.name]: valueOf(input) };
}

function setDraft(typed: Settings): void {
  draft = typed;
  draw();
}

const form = byId('form');
form.addEventListener('change', (event) => change(changesIn(event)));
form.addEventListener('input', (event) => {
  const { type } = event.target as HTMLInputElement;
  if (type === 'color') preview(changesIn(event));
  else if (type === 'text') setDraft(changesIn(event));
});
form.addEventListener('focusin', ({ target }) => explain((target as HTMLInputElement).name));

// After the element has finished its batch of events.
holder.addEventListener('clock-deal', () => queueMicrotask(followDeal));
addEventListener('popstate', followAddress);

logEvents(holder);
watchBox(preview, change);
watchWays((way) => {
  draft = {};
  clearTable();
  show(way, 'pushState');
});
followAddress();
