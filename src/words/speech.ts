// How the game stands, for the ear: short, and with the news first.
import { KINGS } from '../engine/cards.js';
import type { Flip } from '../engine/play.js';
import { chanceOf, isTense, isMidGame } from '../game/selectors.js';
import type { ViewState } from '../game/view-state.js';
import { pileName } from './names.js';
import { choiceText } from './notices.js';
import { keysOf, panelLines, panelTitle } from './panels.js';
import { headline, lastGame, reasonForLoss, remarks, resultLines, scoreParts } from './results.js';
import { chanceLine, hintLine, isUrgent, prompt, secondsShown } from './sentences.js';
import type { Translator } from './translator.js';

/** Speech is put together a line at a time, leaving out any that is empty. */
export const lines = (...parts: unknown[]): string => parts.filter(Boolean).join('\n');

/** Each line once, with a full stop before the next: a voice would read out a separator's name. */
export function sentences(words: Translator, ...parts: unknown[]): string {
  const all = [...new Set(lines(...parts).split('\n'))];
  const needsStop = (line: string, at: number): boolean => at < all.length - 1 && !/\p{P}$/u.test(line);
  return words.spaced(...all.map((line, at) => (needsStop(line, at) ? line + words.say('stop') : line)));
}

function countdownRules({ limit, settings }: ViewState, words: Translator): string {
  if (limit === null) return '';
  const cost = settings.mode === 'place' && words.say('helpCountdown');
  return words.spaced(words.say('timeAllowed', { n: Math.ceil(limit / 1000) }), cost);
}

/** What a player needs to know before the first card. */
export const instructions = (view: ViewState, words: Translator): string =>
  words.spaced(words.say(keysOf(view)), countdownRules(view, words));

export const timeLeft = (view: ViewState, words: Translator): string =>
  view.limit !== null && isMidGame(view) ? words.say('secondsLeft', { n: secondsShown(view) }) : '';

export const counts = ({ revealed, kings }: ViewState, words: Translator): string =>
  lines(words.say('cardsRevealed', { n: revealed }), words.say('kingsFound', { n: kings }));

/** The third King names the chance of winning. After him its figure is enough. */
function chanceAfter(flip: Flip, view: ViewState, words: Translator): string {
  const chance = isTense(view) && chanceOf(view);
  if (!chance) return '';
  return flip.rank === KINGS ? chanceLine(view, words) : words.say('chanceIn', chance);
}

/** A card in hand has no pile named, since that is for the player to say. */
function cardLine(flip: Flip, view: ViewState, words: Translator): string {
  const card = words.card(flip.card);
  const isKing = flip.rank === KINGS;
  return lines(
    view.held || isKing ? card : words.say('turned', { card, pile: pileName(view, words, flip.to) }),
    isKing && words.say('kingsFound', { n: flip.kings }),
    chanceAfter(flip, view, words),
    isUrgent(view) && timeLeft(view, words),
  );
}

function resultLine(view: ViewState, words: Translator): string {
  const [cards, ...costs] = scoreParts(view, words);
  const lead = view.result!.outcome === 'timeout' ? words.say('timeout') : headline(view, words);
  const nextDeal = resultLines(view, words)[2];
  return lines(lead, cards, ...costs, ...remarks(view, words), nextDeal, prompt(view, words));
}

function choiceLine(view: ViewState, words: Translator): string {
  if (view.picked) return choiceText(view, words);
  const king = words.card(view.game.flips.at(-1)!.card);
  return lines(king, words.say('promptChoose'), words.say('helpKeysWatch'));
}

function dealLine(view: ViewState, words: Translator): string {
  if (view.result) return counts(view, words);
  const before = lastGame(view, words).replace('\n', words.say('space'));
  return lines(before, prompt(view, words), countdownRules(view, words));
}

export const panelLine = (view: ViewState, words: Translator): string =>
  view.panel ? lines(panelTitle(view, words), ...panelLines(view, words)) : '';

/** A result, a question or an open panel, which nothing may talk over. Empty if there is none. */
export function whatMatters(view: ViewState, words: Translator, ownResult?: string): string {
  if (view.panel && view.panel !== 'replay') return panelLine(view, words);
  if (view.loops) return reasonForLoss(view, words);
  if (view.over) return ownResult ?? resultLine(view, words);
  if (view.paused) return lines(words.say('paused'), counts(view, words), timeLeft(view, words));
  return view.tap === 'pick' ? choiceLine(view, words) : '';
}

/** The latest card, or the deal that waits for its first. */
export function latestLine(view: ViewState, words: Translator): string {
  const flip = view.game.flips.at(-1);
  return flip ? hintLine(view, words) || cardLine(flip, view, words) : dealLine(view, words);
}
