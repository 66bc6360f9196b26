// The strip that names wrong values, or else explains the field in use. Its size is fixed, so nothing moves.
import { html, render } from 'lit';
import { byId } from '../dom.js';
import type { Faults } from './faults.js';
import { FIELDS } from './fields.js';
import type { Settings } from './settings.js';

/** Each outranks those after it. */
const SOURCES = ['deck', 'seed', 'daily'];

let inUse = '';

export function explain(name: string): void {
  inUse = name;
  const field = FIELDS.find((field) => field.name === name);
  if (field) byId('hint').textContent = field.hint;
}

export function drawNotes(settings: Settings, faults: Faults): void {
  const [first, ...outranked] = SOURCES.filter((name) => settings[name] && !faults.has(name));
  // The strip has room for about one, and scrolls for the rest.
  const inOrder = [...faults].sort(([a], [b]) => Number(b === inUse) - Number(a === inUse));
  render(
    [
      inOrder.map(([name, message]) => html`<p id="fault-${name}" class="fault">${message}</p>`),
      outranked.map((name) => html`<p>${name} has no effect: ${first} outranks it.</p>`),
    ],
    byId('faults'),
  );
}
