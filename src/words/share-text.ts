import { KINGS } from '../engine/cards.js';
import { VARIANTS } from '../engine/variants.js';
import { isDaysOwn } from '../game/selectors.js';
import type { ViewState } from '../game/view-state.js';
import { dealName } from './names.js';
import { runOfDays, score } from './results.js';
import type { Translator } from './translator.js';

/** The hours round a square, with the four Kings, as 1 to 4 below zero, in its middle. */
const PICTURE = [
  [11, 12, 1, 2],
  [10, -1, -2, 3],
  [9, -3, -4, 4],
  [8, 7, 6, 5],
];

/** Squares have no direction of their own, so a right-to-left chat would mirror a row without these at its ends. */
const LEFT_TO_RIGHT = '\u200e';

/** Gold for an hour that came out, and a crown for each King found. */
function picture({ result, game }: ViewState): string[] {
  const { piles } = result ?? game;
  const faceUp = (pile: number): number => piles[pile - 1].faceUp.length;
  const square = (place: number): string =>
    place < 0 ? (faceUp(KINGS) >= -place ? '👑' : '⬜') : faceUp(place) === 4 ? '🟨' : '🟦';
  return PICTURE.map((row) => LEFT_TO_RIGHT + row.map(square).join('') + LEFT_TO_RIGHT);
}

/** The last line: the `deal` and its rules. It `invites` a friend only where a link will deal them the same cards. */
export function termsLine(
  { settings, limit }: ViewState,
  words: Translator,
  invites: boolean,
  ...deal: unknown[]
): string {
  const terms = words.join(
    ...deal,
    VARIANTS[settings.variant].secondChance && words.say('shareWatch'),
    settings.mode === 'place' && words.say('sharePlace'),
    limit && words.say('shareRace', { time: words.duration(Math.ceil(limit / 1000)) }),
  );
  return invites ? words.say('shareInvite', { deal: terms }).trim() : terms;
}

/** How the game went. */
export function shareText(view: ViewState, words: Translator, invites: boolean): string {
  const { game, result, daily } = view;
  const deal = isDaysOwn(view) ? words.date(daily!.date) : game.seed && dealName(game.seed, words);
  const won = result?.outcome === 'won' && words.say('won');
  const outcome = words.join(won, score(view, words), result && runOfDays(view, words));
  return [words.say('title'), outcome, ...picture(view), termsLine(view, words, invites, deal)]
    .filter(Boolean)
    .join('\n');
}
