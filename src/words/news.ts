// What a screen reader is told of a change. It goes by the game, and never waits for the picture.
import { flipsBetween, offersToday } from '../game/selectors.js';
import type { ViewState } from '../game/view-state.js';
import { dealLabel, pileName } from './names.js';
import { noticeText } from './notices.js';
import { isUrgent, secondsShown } from './sentences.js';
import { counts, latestLine, lines, panelLine, sentences, timeLeft, whatMatters } from './speech.js';
import type { Translator } from './translator.js';

/** Above this many cards a second, autoplay's Kings come faster than they can be said. */
const AUDIBLE_PACE = 8;

export const isAudible = ({ running, pace }: ViewState): boolean => !running || pace <= AUDIBLE_PACE;

/** Two states of the game, one after the other, and the words for them. */
interface Change {
  before: ViewState;
  view: ViewState;
  words: Translator;
  ownResult?: string;
}

const hasMoved = ({ before, view }: Change): boolean => flipsBetween(before, view) !== 0;
const hasEnded = (change: Change): boolean => change.view.over && (!change.before.over || hasMoved(change));
const hasNewNotice = ({ before, view }: Change): boolean =>
  view.notice !== null && view.notice.id !== before.notice?.id;

/** With no card turned, the player has something else to answer. */
function asksAnew({ before, view }: Change): boolean {
  const hasPicked = view.picks !== before.picks;
  const hasHint = view.hint && !before.hint;
  return hasPicked || hasHint || view.loops !== before.loops;
}

/** How the game stands. */
const standing = ({ view, words, ownResult }: Change): string =>
  whatMatters(view, words, ownResult) || latestLine(view, words);

/** The Kings as they come, since no voice keeps up with every card. */
function autoplayNews(change: Change): string | undefined {
  const { before, view, words } = change;
  if (hasEnded(change)) return isAudible(view) ? words.say('cardsRevealed', { n: view.revealed }) : '';
  if (isAudible(view) && view.kings > before.kings) return words.say('kingsFound', { n: view.kings });
  if (hasNewNotice(change)) return noticeText(view, words);
  const wasStartedHere = !before.running && !view.settings.autoplay;
  return wasStartedHere ? words.say('promptAutoplay') : undefined;
}

function moveNews(change: Change): string {
  const { before, view, words } = change;
  const isNextCard = flipsBetween(before, view) === 1;
  // In Look back the slider has the counts.
  const needsCounts = !isNextCard && view.revealed > 0 && !view.result && !whatMatters(view, words);
  const startsCountdown = isNextCard && !before.game.seen;
  const isBackAtStart = flipsBetween(before, view) < 0 && !view.game.flips.length;
  return lines(
    isBackAtStart && words.say('atStart'),
    needsCounts && counts(view, words),
    standing(change),
    startsCountdown && timeLeft(view, words),
  );
}

function mistakeNews(change: Change): string {
  const { view, words } = change;
  const isRace = view.limit !== null;
  return lines(
    words.say('wrongPile'),
    isRace && words.say('timeLost'),
    standing(change),
    isRace ? timeLeft(view, words) : words.say('mistakes', { n: view.game.mistakes }),
  );
}

/** Any key cuts the voice off. So one that cannot act says again what it has cut. */
function noticeNews(change: Change): string {
  const { view, words } = change;
  const { about } = view.notice!;
  if (about === 'mistake') return mistakeNews(change);
  const answersKey = about === 'nudge' || about === 'wait' || about === 'again';
  const needsNoReason = view.held || whatMatters(view, words);
  if (answersKey && needsNoReason) return standing(change);
  return lines(noticeText(view, words), !view.panel && standing(change));
}

/** A countdown is told at each whole minute, at thirty seconds and at ten. */
function timeNews({ before, view, words }: Change): string | undefined {
  const seconds = secondsShown(view);
  const isRound = seconds < secondsShown(before) && (seconds === 30 || seconds % 60 === 0);
  const isLastTen = isUrgent(view) && !isUrgent(before);
  const time = isLastTen ? words.say('lastSeconds') : isRound && timeLeft(view, words);
  if (!time) return undefined;
  return lines(time, whatMatters(view, words) || (view.held && words.card(view.held.card)));
}

function gameNews(change: Change): string | undefined {
  const { before, view, words } = change;
  if (view.running) return autoplayNews(change);
  // Orca does not tell of a dialog whose opener has just been covered.
  const panel = panelLine(view, words);
  if (panel && panel !== panelLine(before, words)) return panel;
  if (hasEnded(change)) return standing(change);
  if (hasMoved(change)) return moveNews(change);
  if (hasNewNotice(change)) return noticeNews(change);
  if (view.panel) return undefined;
  if (view.paused !== before.paused) return lines(standing(change), timeLeft(view, words));
  if (before.panel) return moveNews(change);
  const isNewDay = offersToday(view) && !offersToday(before);
  return isNewDay || asksAnew(change) ? standing(change) : timeNews(change);
}

/** What led to the news: another day's deal, or Watch's swap. */
function causeOf({ before, view, words }: Change): string {
  const flips = flipsBetween(before, view);
  if (Number.isNaN(flips)) return view.daily && !view.running ? dealLabel(view, words) : '';
  const hasSwapped = flips === 1 && before.tap === 'pick';
  return hasSwapped
    ? words.say('swapped', { pile: pileName(view, words, view.game.flips.at(-1)!.from) })
    : '';
}

/** What to say of a change; undefined if there is no news. `ownResult` takes the place of the game's own. */
export function news(
  before: ViewState,
  view: ViewState,
  words: Translator,
  ownResult?: string,
): string | undefined {
  const change = { before, view, words, ownResult };
  const told = gameNews(change);
  const fault = view.storageFault && !before.storageFault && words.say(view.storageFault);
  if (told === undefined && !fault) return undefined;
  return sentences(words, causeOf(change), told ?? whatMatters(view, words, ownResult), fault);
}
