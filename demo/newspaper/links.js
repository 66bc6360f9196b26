// Which cards the newspaper's address asks for. Share puts a date, or the seed of a practice deal, in `?deal=`.
import { dailySeed } from '../../dist/engine/index.js';

export const today = () => dailySeed(Date.now(), 'local');
const isDate = (text) => new Date(text).toJSON()?.slice(0, 10) === text;

export function followLink(game) {
  const deal = new URLSearchParams(location.search).get('deal')?.trim();
  if (!deal) return;
  // A link at the end of a sentence may have taken its full stop along.
  const date = deal.replace(/[.,;:!?/)]+$/, '');
  // Without a `day`, the game moves on at midnight.
  if (date === today()) history.replaceState(null, '', location.pathname);
  else if (isDate(date)) game.day = date;
  else game.seed = deal;
}
