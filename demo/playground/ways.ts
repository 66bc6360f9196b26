// The links to the ways to play. Each replaces the rules that any of them sets, and keeps all else.
import { byId } from '../dom.js';
import { SOURCES } from './fields.js';
import { fromQuery, toQuery, type Settings } from './settings.js';

const ways = [...byId('ways').querySelectorAll('a')].map((link) => ({ link, rules: fromQuery(link.search) }));
const RULES = ways.flatMap(({ link }) => [...new URLSearchParams(link.search).keys()]);

export function drawWays(settings: Settings): void {
  const now = { ...settings, deal: undefined };
  for (const { link, rules } of ways) {
    // Any other source of cards would outrank the day's deal.
    const replaced = rules.daily ? [...RULES, ...SOURCES] : RULES;
    const query = toQuery({ ...now, ...Object.fromEntries(replaced.map((name) => [name, rules[name]])) });
    link.href = query;
    link.setAttribute('aria-current', `${query === toQuery(now)}`);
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
