// The links to the ways to play. Each replaces the rules, and keeps the look that the user has chosen.
import { byId } from '../dom.js';
import { COLOURS, SIZE } from './fields.js';
import { fromQuery, toQuery, type Settings } from './settings.js';

const KEPT = [
  'theme',
  'lang',
  'four-color',
  'card-faces',
  'sound',
  ...[...COLOURS, ...SIZE].map(({ name }) => name),
];

const ways = [...byId('ways').querySelectorAll('a')].map((link) => ({ link, rules: fromQuery(link.search) }));

export function drawWays(settings: Settings): void {
  const look = Object.fromEntries(KEPT.map((name) => [name, settings[name]]));
  for (const { link, rules } of ways) {
    const query = toQuery({ ...rules, ...look });
    link.href = query;
    link.setAttribute('aria-current', `${query === toQuery({ ...settings, deal: undefined })}`);
  }
}

export function watchWays(go: (settings: Settings) => void): void {
  for (const { link } of ways) {
    link.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      go(fromQuery(link.search));
    });
  }
}
