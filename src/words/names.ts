// What piles and deals are called.
import { VARIANTS } from '../engine/variants.js';
import type { ViewState } from '../game/view-state.js';
import { hasDial } from '../settings/schema.js';
import type { Translator } from './translator.js';

const ROMAN = 'I II III IV V VI VII VIII IX X XI XII'.split(' ');

export const pileName = ({ settings }: ViewState, words: Translator, pile: number): string =>
  words.pile(pile, hasDial(settings));

/** What the board prints beside a pile. */
export function numeral({ settings: { variant } }: ViewState, words: Translator, hour: number): string {
  const numerals = { hours: words.number(hour), roman: ROMAN[hour - 1], ranks: words.index(hour) };
  return numerals[VARIANTS[variant].numerals];
}

export const dealName = (seed: string, words: Translator): string =>
  words.say('seed', { seed: words.isolated(seed) });

/**
 * A day's game goes by its date. A player has no use for the seed of a match's turn, or for what `winnable` adds
 * to the host's. A random deal has its whole name, since no other deals those cards.
 */
export function dealLabel({ game, daily, match, settings }: ViewState, words: Translator): string {
  if (daily) return daily.practice ? words.say('practice') : words.date(daily.date);
  if (match || game.seed === null) return '';
  const isHosts = settings.winnable && game.seed.replace(/\/w\d+$/, '') === settings.seed;
  return dealName(isHosts ? settings.seed! : game.seed, words);
}
