// Puts the settings on the table, and reads back what the player has changed there.
import { byId } from '../dom.js';
import { dealAgain, dealOf, hasNamedCards, namesCards, type Game } from './deal.js';
import { ATTRIBUTES } from './fields.js';
import { attributesOf, stylesOf, tagOf, type Settings } from './settings.js';

export const holder = byId('holder');
let game: Game;
let replacing = false;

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

export function lay(settings: Settings): void {
  if (game?.localName === tagOf(settings)) dress(settings);
  else create(settings);
  if (settings.deal && (game.loop || !namesCards(game))) deal(settings.deal);
  else if (namesCards(game) && !hasNamedCards(game)) {
    // No method returns to a deck or to the day's game.
    if (game.seed && !game.deck) deal(game.seed);
    else create(settings);
  }
}

export const currentDeal = (): string | null => dealOf(game);

/** Share gives out this address, unless the user has set another. */
export function shareAs(address: string): void {
  if (!game.hasAttribute('share-url')) game.shareUrl = address;
}

/** An element that is in no document reads a value, and neither deals nor complains. */
function speedOf(text: string | undefined): number {
  return Object.assign(document.createElement('clock-solitaire'), { speed: text }).speed as number;
}

/** The settings, brought into line with the table. */
export function follow(settings: Settings): Settings {
  const next = { ...settings, sound: game.sound ? 'on' : undefined } as Record<string, string | undefined>;
  if (game.speed !== speedOf(settings.speed)) next.speed = game.speed === 1 ? undefined : `${game.speed}`;
  const named = hasNamedCards(game);
  next.deal = named ? undefined : (dealOf(game) ?? undefined);
  // New game has left the named cards behind. A loop is meant to, so there they stay as its first deal.
  if (!named && namesCards(game) && !game.loop) next.seed = next.deck = next.daily = undefined;
  return next;
}
