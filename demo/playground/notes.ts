// What is said under a field: that its value is wrong, or has no effect.
import { faultOf, inForce } from './faults.js';
import { FIELDS, SOURCES } from './fields.js';
import { isMatch, type Settings } from './settings.js';

export interface Note {
  text: string;
  wrong?: boolean;
}
export type Notes = Map<string, Note>;

const list = new Intl.ListFormat('en-GB');

/** Text that is still being typed can mend a fault, but is not called wrong until it is entered. */
export function notesOn(entered: Settings, draft: Settings): Notes {
  const typed = { ...entered, ...draft };
  const used = inForce(typed);
  const notes: Notes = new Map();

  const [first, ...outranked] = SOURCES.filter((name) => used[name]);
  for (const name of outranked) {
    // Beside a day, it still says in which zone that day is today.
    if (first !== 'day') notes.set(name, { text: `No effect, since ${first} outranks it.` });
  }

  const unused = FIELDS.filter(({ name, solo }) => solo && typed[name]).map(({ name }) => name);
  if (isMatch(used) && unused.length)
    notes.set(used.players ? 'players' : 'rounds', { text: `A match leaves out ${list.format(unused)}.` });

  for (const field of FIELDS) {
    const text = faultOf(field, entered[field.name]) && faultOf(field, typed[field.name]);
    if (text) notes.set(field.name, { text, wrong: true });
  }
  return notes;
}
