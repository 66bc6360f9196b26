// What the table says, on screen and aloud.
import { DECK_SIZE, KINGS } from '../engine/cards.js';
import { MISTAKE_COST } from '../game/attempt.js';
import { offersToday, type Loop, type MatchView, type ViewState } from '../game/view-state.js';
import { hasDial } from '../settings/schema.js';
import type { Translator } from './translator.js';

/** A loss with no more cards than this left down is a near miss. */
const NEAR_MISS = 4;
const ROMAN = 'I II III IV V VI VII VIII IX X XI XII'.split(' ');

export const pileName = ({ settings }: ViewState, words: Translator, pile: number): string =>
  words.pile(pile, hasDial(settings));

/** What the board prints beside a pile. */
export function numeral({ settings: { variant } }: ViewState, words: Translator, hour: number): string {
  return variant === 'sundial'
    ? ROMAN[hour - 1]
    : variant === 'travellers'
      ? words.index(hour)
      : words.number(hour);
}

export const dealName = (seed: string, words: Translator): string =>
  words.say('seed', { seed: words.isolated(seed) });

export const speedName = ({ settings }: ViewState, words: Translator): string =>
  `${words.say('speed')} ${words.number(settings.speed)}×`;

/** Short enough for a sentence. Its end is kept, since that may be all that tells two players apart. */
export function playerName(name: string, words: Translator, length = 24): string {
  const letters = [...name];
  return words.isolated(
    letters.length > length ? [...letters.slice(0, length - 5), '…', ...letters.slice(-4)].join('') : name,
  );
}

/** What the timer reads. A countdown rounds up, so that zero means that time is up. */
export const secondsShown = ({ game }: ViewState): number =>
  game.remaining === null ? Math.floor(game.elapsed / 1000) : Math.ceil(game.remaining / 1000);

export const isUrgent = (view: ViewState): boolean =>
  view.limit !== null && view.game.seen > 0 && !view.result && secondsShown(view) <= 10;

function hintLine(view: ViewState, words: Translator): string {
  const { held, hint } = view;
  return held && hint
    ? words.say('promptHint', { card: words.card(held.card), pile: pileName(view, words, held.to) })
    : '';
}

/** The one line that says what to do now, or what comes next. */
export function prompt(view: ViewState, words: Translator): string {
  const { game, settings, result, daily, running } = view;
  const placing = settings.mode === 'place';
  if (offersToday(view)) return words.say('newDay');
  if (result && !view.over) return `${replayLine(view, words)}\n${score(view, words)}`;
  if (result) {
    const byChance =
      !view.match &&
      !settings.winnable &&
      !view.deck &&
      settings.variant !== 'watch' &&
      result.outcome !== 'timeout';
    // Under `daily` the dial has the time of the next deal, where it would have had the cause.
    return (daily && cause(view, words)) || (byChance ? words.say('odds') : '');
  }
  if (settings.readonly) return '';
  if (running) return words.say('promptAutoplay');
  if (view.paused) return words.say('promptPaused');
  if (game.status === 'choosing') return words.say('promptChoose');
  if (game.status === 'ready') return words.say(placing ? 'promptStart' : 'promptReady');
  if (placing) return hintLine(view, words) || words.say('promptPlace');
  return words.say(view.kings >= 3 ? 'promptLastKing' : 'promptFlip');
}

export const headline = ({ result }: ViewState, words: Translator): string =>
  words.say(result?.outcome === 'won' ? 'won' : 'youLost');

export const replayLine = (view: ViewState, words: Translator): string =>
  words.join(words.say('replay'), headline(view, words));

/** How a game came to be lost. */
function cause(view: ViewState, words: Translator): string {
  const { outcome, revealed } = view.result!;
  const text = words.say(outcome === 'lost' && DECK_SIZE - revealed <= NEAR_MISS ? 'close' : outcome);
  return text === headline(view, words) ? '' : text;
}

/** The line under the headline, which every box has room for. */
export const detail = (view: ViewState, words: Translator): string =>
  view.daily && !view.daily.over
    ? words.say('nextDeal', { time: words.time(view.daily.ends) })
    : cause(view, words);

/** Cards, time and mistakes, as far as they matter in this game. */
export const scoreParts = ({ game, settings, result, revealed }: ViewState, words: Translator): unknown[] => [
  words.say('cardsRevealed', { n: result?.revealed ?? revealed }),
  settings.timer && words.duration(Math.floor(game.elapsed / 1000)),
  game.mistakes && words.say('mistakes', { n: game.mistakes }),
];

export const score = (view: ViewState, words: Translator): string => words.join(...scoreParts(view, words));

/** Who won a match, and why. */
export function verdict({ standings }: MatchView, words: Translator): [string, string] {
  const [first, second] = standings;
  const winners = standings.filter(({ place }) => place === 1).map(({ name }) => playerName(name, words));
  if (winners.length > 1) return [words.say('winners', { name: words.list(winners) }), words.say('level')];
  return [
    words.say('winner', { name: winners[0] }),
    first.wins > second.wins
      ? words.say('byWins', { n: first.wins })
      : words.say('byCards', { n: first.revealed }),
  ];
}

/** Names every loop that Why? draws, by the numerals on the board. */
export function reasonForLoss(view: ViewState, words: Translator): string {
  const numerals = (loop: Loop): string[] => loop.map(({ pile }) => numeral(view, words, pile));
  const [longest, ...others] = view.loops!.map(numerals);
  const [{ pile }] = view.loops![0];
  const name =
    longest[0] === words.number(pile) ? pileName(view, words, pile) : words.say('pile', { n: longest[0] });
  const arrow = words.say('direction') === 'rtl' ? '\u00a0←\u00a0' : '\u00a0→\u00a0';
  return [
    words.say('whyBottom'),
    longest.length > 1
      ? words.say('whyLoop', { hours: words.list(longest) })
      : words.say('whySelf', { hours: name }),
    others.length
      ? words.say('whyOthers', { loops: others.map((loop) => [...loop, loop[0]].join(arrow)).join('; ') })
      : '',
  ]
    .join(' ')
    .trim();
}

/** What is shown for a moment on the board. */
export function noticeText(view: ViewState, words: Translator): string {
  const { notice, limit, game } = view;
  if (notice?.about === 'copied') return words.say('copied');
  if (notice?.about === 'speed') return speedName(view, words);
  const cost =
    limit === null
      ? words.say('mistakes', { n: game.mistakes })
      : words.say('penalty', { n: MISTAKE_COST / 1000 });
  return `${words.say('wrongPile')} ${cost}`;
}

/** What a screen reader is told of a change; undefined if there is no news. */
export function news(before: ViewState, view: ViewState, words: Translator): string | undefined {
  const { game, notice, held } = view;
  const latest = game.flips.at(-1);
  if (view.loops !== before.loops) return view.loops ? reasonForLoss(view, words) : '';
  if (view.storageFault && !before.storageFault) return words.say(view.storageFault);
  if (notice && notice !== before.notice) {
    if (notice.about !== 'mistake') return noticeText(view, words);
    return `${words.say('wrongPile')} ${words.say('mistakes', { n: game.mistakes })}. ${hintLine(view, words)}`;
  }
  if (view.running || view.heldHidden) return '';
  if (
    view.attemptId !== before.attemptId ||
    game.flips.length !== before.game.flips.length ||
    before.heldHidden
  ) {
    if (!latest) return prompt(view, words);
    const card = words.card(latest.card);
    const turned = held ? card : words.say('turned', { card, pile: pileName(view, words, latest.to) });
    if (game.status === 'choosing') return `${turned} ${prompt(view, words)}`;
    return latest.rank === KINGS ? `${turned} ${words.say('kingsFound', { n: latest.kings })}` : turned;
  }
  if (isUrgent(view) && !isUrgent(before)) return words.say('lastSeconds');
  if (view.hint && !before.hint) return hintLine(view, words);
  return undefined;
}
