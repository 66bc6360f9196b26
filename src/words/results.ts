// What there is to say of an ending.
import { DECK_SIZE, rankOf } from '../engine/cards.js';
import { sum } from '../engine/numbers.js';
import { lengthOdds } from '../engine/odds.js';
import type { ViewState } from '../game/view-state.js';
import { numeral } from './names.js';
import { isByChance, loopShown } from '../game/facts.js';
import type { Translator } from './translator.js';

/** A loss with no more cards than this left down is a near miss. */
const NEAR_MISS = 4;
export const isNearMiss = (revealed: number): boolean => DECK_SIZE - revealed <= NEAR_MISS;

export const headline = ({ result }: ViewState, words: Translator): string =>
  words.say(result?.outcome === 'won' ? 'won' : 'youLost');

/** The run of days that this game belongs to: today's, or that of a game that has gone on past midnight. */
export function runOfDays({ daily, stats }: ViewState, words: Translator): string {
  const counts = daily && !daily.practice && (daily.ends || daily.over) && stats?.dayStreak;
  return counts ? words.say('runOfDays', { n: counts }) : '';
}

const nextDeal = ({ daily }: ViewState, words: Translator): string =>
  daily?.ends && !daily.practice ? words.say('nextDeal', { time: words.time(daily.ends) }) : '';

const timeAndMistakes = (view: ViewState, words: Translator): string =>
  scoreParts(view, words).slice(1).filter(Boolean).join('\n');

/** The first remark goes on the board, and the others beside it. */
export function remarks(view: ViewState, words: Translator): string[] {
  const { outcome, revealed } = view.result!;
  const percent = Math.round(sum(lengthOdds().slice(0, revealed)) * 100);
  const close = isNearMiss(revealed) ? words.say('close') : '';
  const further = percent && view.settings.variant !== 'watch' ? words.say('further', { n: percent }) : '';
  return [
    runOfDays(view, words),
    outcome === 'lost' && `${close} ${further}`.trim(),
    outcome === 'won' ? words.say('cardsRevealed', { n: revealed }) : words.say(outcome),
    outcome === 'won' && isByChance(view) && words.say('odds'),
    nextDeal(view, words) && timeAndMistakes(view, words),
  ].filter(Boolean) as string[];
}

/** The result on the board: what it leads with, a remark, and the next deal or else the time and mistakes. */
export function resultLines(view: ViewState, words: Translator): string[] {
  if (words.match) return words.match.resultLines(view, words);
  const lead = view.result!.outcome === 'won' ? headline(view, words) : `${scoreParts(view, words)[0]}`;
  return [lead, remarks(view, words)[0], nextDeal(view, words) || timeAndMistakes(view, words)];
}

/** Cards, time and mistakes, as far as they matter in this game. */
export function scoreParts({ game, settings, result, revealed }: ViewState, words: Translator): unknown[] {
  const taken = words.duration(Math.floor(game.elapsed / 1000));
  // Beside a countdown's time left, the time taken needs its name.
  const time = settings.timer === true ? taken : `${words.say('time')} ${taken}`;
  return [
    words.say('cardsRevealed', { n: result?.revealed ?? revealed }),
    settings.timer && result?.outcome !== 'timeout' && time,
    game.mistakes && words.say('mistakes', { n: game.mistakes }),
  ];
}

export const score = (view: ViewState, words: Translator): string => words.join(...scoreParts(view, words));

/** A clause for each pile of the loop that Why? draws, by its numeral on the board, and then what follows. */
export function stepsOfLoss(view: ViewState, words: Translator): string[] {
  const loop = loopShown(view)!;
  const numerals = loop.map(({ pile }) => words.isolated(numeral(view, words, pile)));
  const steps = loop.map(({ card }, at) => {
    const step = words.say(at ? 'whyNext' : 'whyFirst', {
      pile: numerals[at],
      card: words.anyOf(rankOf(card)),
    });
    return step && at === loop.length - 1 ? `${step}. ` : step;
  });
  const waits = words.say(loop.length > 1 ? 'whyLoop' : 'whySelf', { hours: words.list(numerals) });
  // In Watch another pick may have won.
  return [...steps, view.settings.variant === 'watch' ? waits : `${waits} ${words.say('whyNever')}`];
}

export const reasonForLoss = (view: ViewState, words: Translator): string =>
  stepsOfLoss(view, words).join('');
