// Puts the settings on the table, and reads back which cards are there.
import { byId } from '../dom.js';
import { dealAgain, dealOf, hasNamedCards, namesCards, type Game } from './deal.js';
import { ATTRIBUTES, GAME, MORE } from './fields.js';
import { attributesOf, pairsOf, stylesOf, tagOf, type Settings } from './settings.js';

export const holder = byId('holder');
let game: Game;
let replacing = false;
let laid: Settings = {};
let address = '';
/** The rules of a table that only shows off the colours. It stores nothing, and goes when they change. */
let previewed: string | undefined;

const rulesOf = (settings: Settings): string => JSON.stringify(pairsOf([...GAME, ...MORE], settings));

// An element announces its own deal before it takes ours. That one is never seen, so it is no news.
holder.addEventListener(
  'clock-deal',
  (event) => {
    if (replacing && event.detail.seed !== game.game.seed) event.stopImmediatePropagation();
  },
  { capture: true },
);

function dress(settings: Settings): void {
  const wanted = new Map(attributesOf(settings));
  for (const { name } of ATTRIBUTES) {
    const value = wanted.get(name) ?? null;
    if (value === game.getAttribute(name)) continue;
    if (value === null) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }
  game.style.cssText = '';
  for (const [name, value] of stylesOf(settings)) game.style.setProperty(name, value);
}

function create(settings: Settings): void {
  game = document.createElement(tagOf(settings));
  dress(settings);
  holder.replaceChildren(game);
}

function deal(seed: string): void {
  if (seed === dealOf(game)) return;
  replacing = true;
  dealAgain(game, seed);
  replacing = false;
}

export function lay(asked: Settings): void {
  laid = asked;
  if (previewed && previewed !== rulesOf(asked)) clearTable();
  const settings: Settings = previewed ? { ...asked, persist: undefined } : asked;
  if (game?.isConnected && game.localName === tagOf(settings)) dress(settings);
  else create(settings);
  if (settings.deal) deal(settings.deal);
  else if (namesCards(game) && !hasNamedCards(game)) {
    // No method returns to a deck or to the day's game.
    if (game.seed && !game.deck) deal(game.seed);
    else create(settings);
  }
}

/** What is laid next starts afresh, as on a page that has just loaded. */
export function clearTable(): void {
  previewed = undefined;
  holder.replaceChildren();
}

export const currentDeal = (): string | null => dealOf(game);

/** Share gives out this address, unless the user has set another. */
export function shareAs(href: string): void {
  address = href;
  if (!game.hasAttribute('share-url')) game.shareUrl = address;
}

/** The seed of the cards on the table, unless the attributes name them. */
export const unnamedDeal = (): string | undefined =>
  hasNamedCards(game) ? undefined : (dealOf(game) ?? undefined);

function beginPreview(): void {
  if (previewed) return;
  const deal = unnamedDeal();
  clearTable();
  previewed = rulesOf(laid);
  lay({ ...laid, deal });
  shareAs(address);
}

/** Takes the same cards back to their start, and turns them until that many Kings are up. */
export function playToKings(kings: number): void {
  beginPreview();
  if ('turn' in game) game.newMatch(dealOf(game)!);
  else game.restart();
  while ((game.game.flips.at(-1)?.kings ?? 0) < kings && game.flip());
}

export function playToEnd(): void {
  beginPreview();
  game.finish();
}
