// What the table says of the game under way.
import { chanceOf, isMidGame, offersToday } from '../game/selectors.js';
import type { ViewState } from '../game/view-state.js';
import { pileName } from './names.js';
import { choiceText } from './notices.js';
import { headline, remarks, score } from './results.js';
import type { Translator } from './translator.js';

/** What the timer reads. A countdown rounds up, so that zero means that time is up. */
export const secondsShown = ({ game }: ViewState): number =>
  game.remaining === null ? Math.floor(game.elapsed / 1000) : Math.ceil(game.remaining / 1000);

export const isUrgent = (view: ViewState): boolean =>
  view.limit !== null && isMidGame(view) && secondsShown(view) <= 10;

export function hintLine(view: ViewState, words: Translator): string {
  const { held, hint } = view;
  return held && hint
    ? words.say('promptHint', { card: words.card(held.card), pile: pileName(view, words, held.to) })
    : '';
}

function promptAfterEnding(view: ViewState, words: Translator): string {
  if (view.over) return remarks(view, words).slice(1).join('\n');
  return `${words.join(words.say('replay'), headline(view, words))}\n${score(view, words)}`;
}

function promptToPlay(view: ViewState, words: Translator): string {
  const { game, settings, daily } = view;
  const placing = settings.mode === 'place';
  const mayFinishYesterday = daily?.unfinished && !game.seen;
  const isPastMidnight = daily?.over && !daily.practice;
  if (view.picked) return words.spaced(choiceText(view, words), words.say('promptPicked'));
  if (game.status === 'choosing') return words.say('promptChoose');
  if (mayFinishYesterday) return words.say('unfinished');
  if (isPastMidnight && !view.hint) return words.say('stillCounts');
  if (game.status === 'ready') return words.say(placing ? 'promptStart' : 'promptReady');
  if (placing) return hintLine(view, words) || words.say('promptPlace');
  return words.say(view.kings >= 3 ? 'promptLastKing' : 'promptFlip');
}

/** The one line that says what to do now, or what comes next. */
export function prompt(view: ViewState, words: Translator): string {
  const ofMatch = words.match?.prompt(view, words);
  if (ofMatch) return ofMatch;
  if (offersToday(view)) return words.say('newDay');
  if (view.result) return promptAfterEnding(view, words);
  if (view.settings.readonly) return '';
  if (view.running) return words.say('promptAutoplay');
  return view.paused ? words.say('promptPaused') : promptToPlay(view, words);
}

export function chanceLine(view: ViewState, words: Translator): string {
  const chance = chanceOf(view);
  return chance ? words.say('chance', { chance: words.say('chanceIn', chance) }) : '';
}
