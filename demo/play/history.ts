// The browser's history: an entry for each table, and one more while something covers the table, for Back to close.

const COVER = 'cover';

let address = location.href;
/** The address is that of another table, which has no entry yet. */
let isNew = false;
let covered = false;
/** The address of the entry under the cover's. */
let under: string;
/** The cover's entry is being taken off, which takes a moment. */
let returning = false;

function write(): void {
  if (returning) return;
  const onCover = history.state === COVER;
  if (isNew) history[onCover ? 'replaceState' : 'pushState'](null, '', address);
  else if (onCover && !covered) {
    returning = true;
    history.back();
  } else if (!onCover && location.href !== address) history.replaceState(null, '', address);
  isNew = false;
  if (covered && history.state !== COVER) {
    under = location.href;
    history.pushState(COVER, '');
  }
}

/** The next address that is recorded gets an entry of its own. */
export function beginEntry(): void {
  isNew = true;
}

export function record(href: string, isCovered: boolean): void {
  [address, covered] = [href, isCovered];
  write();
}

/** Back calls `uncover` while the table is covered. Any other step through the history calls `arrive`. */
export function followHistory(uncover: () => void, arrive: () => void): void {
  addEventListener('popstate', () => {
    if (returning) {
      returning = false;
      write();
    } else if (covered && location.href === under) uncover();
    else arrive();
  });
}
