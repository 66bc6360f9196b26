// What there is to say of an ending.
import { DECK_SIZE, rankOf } from '../engine/cards.js';
import { sum } from '../engine/numbers.js';
import { lengthOdds } from '../engine/odds.js';
import { VARIANTS } from '../engine/variants.js';
import type { ViewState } from '../game/view-state.js';
import { numeral } from './names.js';
import { isByChance, isDaysOwn, loopShown } from '../game/selectors.js';
import type { Translator } from './translator.js';

/** A loss with no more cards than this left down is a near miss. */
const NEAR_MISS = 4;
const RECALL_CARDS = 6;

export const isNearMiss = (revealed: number): boolean => DECK_SIZE - revealed <= NEAR_MISS;

export const headline = ({ result }: ViewState, words: Translator): string =>
  words.say(result?.outcome === 'won' ? 'won' : 'youLost');

/** The game belongs to the run of days: it is today's, or has gone on past midnight. */
export const isInRun = ({ daily }: ViewState): boolean =>
  daily?.practice === false && (daily.ends !== null || daily.over);

export function runOfDays(view: ViewState, words: Translator): string {
  const days = isInRun(view) ? view.stats?.dayStreak : 0;
  return days ? words.say('runOfDays', { n: days }) : '';
}

const nextDeal = ({ daily }: ViewState, words: Translator): string =>
  daily?.ends && !daily.practice ? words.say('nextDeal', { time: words.time(daily.ends) }) : '';

export const timeAndMistakes = (view: ViewState, words: Translator): string =>
  scoreParts(view, words).slice(1).filter(Boolean).join('\n');

/** Players compare a day's race by its time and its mistakes. */
const isDaysRace = (view: ViewState): boolean => isDaysOwn(view) && view.limit !== null;

/** The last line on the board, and then what has to go beside it. */
function lastLines(view: ViewState, words: Translator): string[] {
  const lines = [nextDeal(view, words), timeAndMistakes(view, words)].filter(Boolean);
  return isDaysRace(view) ? lines.reverse() : lines;
}

/** The first remark goes on the board, where every box shows it, and the others beside it. */
export function remarks(view: ViewState, words: Translator): string[] {
  const { outcome, revealed } = view.result!;
  const percent = Math.round(sum(lengthOdds().slice(0, revealed)) * 100);
  const close = isNearMiss(revealed) ? words.say('close') : '';
  const further =
    percent && !VARIANTS[view.settings.variant].secondChance ? words.say('further', { n: percent }) : '';
  return [
    outcome !== 'won' && words.say(outcome),
    outcome === 'lost' && words.spaced(close, further),
    runOfDays(view, words),
    outcome === 'won' && words.say('cardsRevealed', { n: revealed }),
    outcome === 'won' && isByChance(view) && words.say('odds'),
    lastLines(view, words)[1],
  ].filter(Boolean) as string[];
}

/** The result on the board: what it leads with, a remark, and the next deal or the time and mistakes. */
export function resultLines(view: ViewState, words: Translator): string[] {
  if (words.match) return words.match.resultLines(view, words);
  const lead = view.result!.outcome === 'won' ? headline(view, words) : `${scoreParts(view, words)[0]}`;
  return [lead, remarks(view, words)[0], lastLines(view, words)[0] ?? ''];
}

/** Cards, time and mistakes, as far as they matter in this game. */
export function scoreParts(view: ViewState, words: Translator): unknown[] {
  const { game, settings, result, revealed } = view;
  const cards = words.say('cardsRevealed', { n: result?.revealed ?? revealed });
  if (result?.isScoreAlone) return [cards];
  const time = words.spaced(words.say('time'), words.duration(Math.floor(game.elapsed / 1000)));
  const countsMistakes = game.mistakes || (isDaysRace(view) && settings.mode === 'place');
  return [
    cards,
    settings.timer && result?.outcome !== 'timeout' && time,
    countsMistakes && words.say('mistakes', { n: game.mistakes }),
  ];
}

export const score = (view: ViewState, words: Translator): string => words.join(...scoreParts(view, words));

/** A sentence for each arrow that Why? draws, with the piles' numerals as on the board, and then what follows. */
export function stepsOfLoss(view: ViewState, words: Translator): string[] {
  const loop = loopShown(view)!;
  const named = (pile: number): string => words.isolated(numeral(view, words, pile));
  const waiting = loop.map(({ card }) => named(rankOf(card)));
  const steps = loop.map(({ pile, card }, at) =>
    words.say(at ? 'whyAlso' : 'whyNeeds', {
      ...words.rank(rankOf(card)),
      pile: waiting[at],
      other: named(pile),
    }),
  );
  const waits = words.say(loop.length > 1 ? 'whyLoop' : 'whySelf', { hours: words.list(waiting) });
  // In Watch another pick may have won.
  return [
    ...steps,
    words.spaced(waits, !VARIANTS[view.settings.variant].secondChance && words.say('whyNever')),
  ];
}

export const reasonForLoss = (view: ViewState, words: Translator): string =>
  words.spaced(...stepsOfLoss(view, words));

/** How the game before ended, for the first few cards of the next: a thumb that drums on may have missed it. */
export function lastGame(view: ViewState, words: Translator): string {
  const { previous, game, result, match, settings, storageFault } = view;
  // Not saved needs the same corner more.
  if (!previous || game.seen > RECALL_CARDS || result || match || settings.readonly || storageFault)
    return '';
  const { outcome, revealed } = previous;
  return words.say('lastGame', {
    result: words.say(outcome === 'won' ? 'won' : 'cardsRevealed', { n: revealed }),
  });
}
