// The address that goes with a shared result.
import { isDaysOwn } from '../game/selectors.js';
import type { ViewState } from '../game/view-state.js';
import { withoutTracking } from './tracking.js';

/** As data, for any place in an address. Dots alone would climb the path, so they get a space, which a seed sheds. */
const encoded = (seed: string): string =>
  `${new URLSearchParams({ s: seed.replace(/^\.\.?$/, '$& ') })}`.slice(2).replaceAll('+', '%20');

const seedOf = ({ match, game }: ViewState): string | null => match?.seed ?? game.seed;

function namesThisGame(view: ViewState, address: string): boolean {
  const { searchParams } = new URL(address);
  const seed = seedOf(view);
  if (isDaysOwn(view) && searchParams.get('day') === view.daily!.date) return true;
  return seed ? searchParams.get('seed') === seed : searchParams.has('deck');
}

/** The page's own address is of use only if it deals this game, or today's; and it may be private. */
function pageAddress(view: ViewState): string {
  const { href, origin, pathname } = location;
  if (namesThisGame(view, href)) return withoutTracking(href);
  return view.daily?.ends && isDaysOwn(view) ? origin + pathname : '';
}

function addressOf(view: ViewState): string {
  const { shareUrl } = view.settings;
  const seed = seedOf(view);
  if (!shareUrl || (!seed && shareUrl.includes('{seed}'))) return pageAddress(view);
  try {
    return new URL(shareUrl.replaceAll('{seed}', encoded(seed ?? '')), document.baseURI).href;
  } catch {
    // A relative address, on a page that has none of its own.
    return '';
  }
}

export function linkTo(view: ViewState): string | null {
  const address = addressOf(view);
  return /^https?:/.test(address) ? address : null;
}

/** Whether that link is known to deal this very game. */
export const dealsThisGame = (view: ViewState, link: string): boolean =>
  Boolean(seedOf(view) && view.settings.shareUrl?.includes('{seed}')) || namesThisGame(view, link);
