// What the ribbon in the board's corner says.
import { fasterThan, slowerThan } from '../game/actions.js';
import type { ViewState } from '../game/view-state.js';
import { MISTAKE_COST } from '../engine/progress.js';
import { pileName } from './names.js';
import { headline, lastGame } from './results.js';
import type { Translator } from './translator.js';

export const speedName = ({ speed }: ViewState, words: Translator): string =>
  words.spaced(words.say('speed'), `${words.number(speed)}×`);

function speedNotice(view: ViewState, words: Translator): string {
  const limit = !slowerThan(view.speed) ? 'slowest' : !fasterThan(view.speed) && 'fastest';
  return speedName(view, words) + (limit ? `\n${words.say(limit)}` : '');
}

/** What Watch's choice is asking. */
export const choiceText = (view: ViewState, words: Translator): string =>
  view.picked
    ? words.say('swapWith', { pile: pileName(view, words, view.picked) })
    : words.say('pickForKing');

/** Why a tap did nothing. */
function nudgeText(view: ViewState, words: Translator): string {
  const { held, hint, hold, over, result, tap } = view;
  if (tap === 'pick') return choiceText(view, words);
  if (tap === 'place') return hint ? pileName(view, words, held!.to) : words.say('tapPile');
  if (hold) return words.say('oneMoment');
  if (!over) return words.say('notNow');
  return words.say(result?.outcome === 'timeout' ? 'timeout' : 'noMore');
}

function mistakeText({ limit, game }: ViewState, words: Translator): string {
  const cost =
    limit === null
      ? words.say('mistakes', { n: game.mistakes })
      : words.say('penalty', { n: MISTAKE_COST / 1000 });
  return `${words.say('wrongPile')}\n${cost}`;
}

/** Empty for a notice that is only for the ear. */
export function noticeText(view: ViewState, words: Translator): string {
  switch (view.notice?.about) {
    case 'copied':
      return words.say('copied');
    case 'speed':
      return speedNotice(view, words);
    case 'start':
      return words.say('atStart');
    case 'wait':
      return words.say('oneMoment');
    case 'nudge':
      return nudgeText(view, words);
    case 'mistake':
      return mistakeText(view, words);
    default:
      return '';
  }
}

export function ribbonText(view: ViewState, words: Translator): string {
  if (view.digit) return `${words.number(1)}…`;
  const notice = noticeText(view, words);
  if (notice) return notice;
  if (view.tap === 'pick') return choiceText(view, words);
  return view.result && !view.over
    ? `${words.say('replay')}\n${headline(view, words)}`
    : lastGame(view, words);
}
