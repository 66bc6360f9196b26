// The browser's history: an entry for each table, and one more for each thing that covers it, for Back to close.
import type { Left } from './table.js';

/** What the page shows. */
export interface Place {
  address: string;
  /** A practice deal has its day's address, and so has yesterday's game. */
  left: Left | null;
  /** How many things lie over the table: a panel of the game's, and a sheet over that. */
  covers: number;
}

interface Entry extends Omit<Place, 'address'> {
  /** The same for a table's own entry and for those of its covers. */
  table: number;
}

let place: Place;
/** That of the entry that the page was opened on, after a reload. */
let table: number = history.state?.table ?? Math.random();
/** The place is another table, which has no entry yet. */
let isNew = false;
/** Covers' entries are being taken off, which takes a moment. */
let returning = false;

const entry = (): Partial<Entry> => history.state ?? {};

function put(how: 'pushState' | 'replaceState', covers: number): void {
  history[how]({ table, covers, left: place.left } satisfies Entry, '', place.address);
}

function write(): void {
  if (returning) return;
  const { covers = 0 } = entry();
  // Another table takes the place of the first cover.
  const spare = covers - (isNew ? 1 : place.covers);
  if (spare > 0) {
    returning = true;
    return history.go(-spare);
  }
  const isStale =
    location.href !== place.address ||
    entry().table !== table ||
    JSON.stringify(entry().left) !== JSON.stringify(place.left);
  if (isNew) {
    isNew = false;
    table = Math.random();
    put(covers ? 'replaceState' : 'pushState', 0);
  } else if (isStale) put('replaceState', covers);
  for (let next = entry().covers! + 1; next <= place.covers; next++) put('pushState', next);
}

/** The next place that is recorded gets an entry of its own. */
export function beginEntry(): void {
  isNew = true;
}

export function record(now: Place): void {
  place = now;
  write();
}

/** A step among one table's entries calls `uncover`, with the covers that may stay. Any other calls `arrive`. */
export function followHistory(uncover: (staying: number) => void, arrive: (left: Left | null) => void): void {
  addEventListener('popstate', () => {
    if (returning) {
      returning = false;
      write();
    } else if (entry().table === table) uncover(entry().covers!);
    else {
      table = entry().table ?? Math.random();
      arrive(entry().left ?? null);
    }
  });
}
