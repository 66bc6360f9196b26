// Holds the settings. Every change, from the form, the table or the address, goes through `show`.
import { byId } from '../dom.js';
import { watchBox } from './box.js';
import { allFaults, noteRefusal, ownFaults, without } from './faults.js';
import { drawForm, valueOf } from './form.js';
import { logEvents } from './log.js';
import { drawNotes, explain } from './notes.js';
import { fromQuery, tidy, toQuery, type Settings } from './settings.js';
import { drawSnippet } from './snippet-panel.js';
import { currentDeal, follow, holder, lay, shareAs } from './table.js';
import { drawWays, watchWays } from './ways.js';

/** A change to one of these asks for other cards. */
const DEALING = ['seed', 'deck', 'daily', 'persist'];

let settings: Settings = {};

function draw(): void {
  const faults = allFaults(settings);
  drawForm({ settings, faults, deal: currentDeal(), change });
  drawNotes(settings, faults);
  drawWays(settings);
  drawSnippet(without(faults, settings));
}

/** With no `entry` the address waits, since browsers limit how often it may change. */
function show(next: Settings, entry?: 'pushState' | 'replaceState'): void {
  settings = tidy(next);
  lay(without(ownFaults(settings), settings));
  settings = follow(settings);
  const address = new URL(toQuery(settings), location.href);
  if (entry && address.search !== location.search) history[entry](null, '', address);
  shareAs(address.href);
  draw();
}

function preview(changes: Settings): void {
  show({ ...settings, ...changes });
}

function change(changes: Settings): void {
  const deal = DEALING.some((name) => name in changes) ? undefined : settings.deal;
  show({ ...settings, deal, ...changes }, 'pushState');
}

/** Back undoes the player's New game, but not each game of a loop. */
function catchUp(): void {
  const next = follow(settings);
  if (toQuery(next) === toQuery(settings)) return;
  show(next, next.deal !== settings.deal && !settings.loop ? 'pushState' : 'replaceState');
}

for (const fields of [byId('form'), byId('size')]) {
  const changesIn = ({ target }: Event): Settings => {
    const input = target as HTMLInputElement;
    return { [input.name]: valueOf(input) };
  };
  fields.addEventListener('change', (event) => change(changesIn(event)));
  fields.addEventListener('input', (event) => {
    if ((event.target as HTMLInputElement).type === 'color') preview(changesIn(event));
  });
  fields.addEventListener('focusin', ({ target }) => explain((target as HTMLInputElement).name));
}

// After the element has finished its batch of events.
holder.addEventListener('clock-change', () => queueMicrotask(catchUp));
// A new day's deal changes no setting, but the seed field shows it.
holder.addEventListener('clock-deal', () => queueMicrotask(draw));
holder.addEventListener('clock-error', ({ detail }) => {
  noteRefusal(detail);
  queueMicrotask(draw);
});
addEventListener('popstate', () => show(fromQuery(location.search), 'replaceState'));

logEvents(holder);
watchBox(preview, change);
watchWays((way) => show(way, 'pushState'));
show(fromQuery(location.search), 'replaceState');
