// What the table says, on screen and aloud.
import { DECK_SIZE, KINGS, rankOf } from '../engine/cards.js';
import { sum } from '../engine/numbers.js';
import { lengthOdds } from '../engine/odds.js';
import { MISTAKE_COST } from '../game/attempt.js';
import { offersToday, type MatchView, type ViewState } from '../game/view-state.js';
import { hasDial } from '../settings/schema.js';
import { chanceOf, isByChance, isTense, loopShown } from './scene.js';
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
  const { game, settings, result, running } = view;
  const placing = settings.mode === 'place';
  if (offersToday(view)) return words.say('newDay');
  if (result && !view.over) return `${replayLine(view, words)}\n${score(view, words)}`;
  if (result) return view.match?.over ? '' : remarks(view, words).slice(1).join('\n');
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

const replayLine = (view: ViewState, words: Translator): string =>
  words.join(words.say('replay'), headline(view, words));

export function chanceLine(view: ViewState, words: Translator): string {
  const chance = chanceOf(view);
  return chance ? words.say('chance', { chance: words.say('chanceIn', chance) }) : '';
}

/** What there is to say of a result. The first remark goes on the board, and the others beside it. */
function remarks(view: ViewState, words: Translator): string[] {
  const { daily, settings } = view;
  const { outcome, revealed } = view.result!;
  const percent = Math.round(sum(lengthOdds().slice(0, revealed)) * 100);
  const close = DECK_SIZE - revealed <= NEAR_MISS ? words.say('close') : '';
  const further = percent && settings.variant !== 'watch' ? words.say('further', { n: percent }) : '';
  return [
    daily && !daily.over && words.say('nextDeal', { time: words.time(daily.ends) }),
    outcome === 'lost' && `${close} ${further}`.trim(),
    outcome === 'won' ? words.say('cardsRevealed', { n: revealed }) : words.say(outcome),
    outcome === 'won' && isByChance(view) && words.say('odds'),
  ].filter(Boolean) as string[];
}

/** The result on the board: what it leads with, a remark, and the time and mistakes. */
export function resultLines(view: ViewState, words: Translator): string[] {
  if (view.match?.over) return [...verdict(view.match, words), ''];
  const [cards, ...rest] = scoreParts(view, words);
  const lead = view.result!.outcome === 'won' ? headline(view, words) : `${cards}`;
  return [lead, remarks(view, words)[0], words.join(...rest)];
}

/** Cards, time and mistakes, as far as they matter in this game. */
const scoreParts = ({ game, settings, result, revealed }: ViewState, words: Translator): unknown[] => [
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

/** What a screen reader is told of a change; undefined if there is no news. `ownResult` is the host's text for one. */
export function news(
  before: ViewState,
  view: ViewState,
  words: Translator,
  ownResult?: string,
): string | undefined {
  const { game, notice, held } = view;
  const latest = game.flips.at(-1);
  if (view.loops !== before.loops) return view.loops ? reasonForLoss(view, words) : '';
  if (view.storageFault && !before.storageFault) return words.say(view.storageFault);
  if (notice && notice !== before.notice) {
    if (notice.about !== 'mistake') return noticeText(view, words);
    return `${words.say('wrongPile')} ${words.say('mistakes', { n: game.mistakes })}. ${hintLine(view, words)}`;
  }
  if (view.paused && !before.paused) return words.say('promptPaused');
  if (view.running || view.heldHidden) return '';
  if (view.over && (!before.over || view.attemptId !== before.attemptId))
    return (
      ownResult ??
      words.join(...new Set([headline(view, words), ...resultLines(view, words), prompt(view, words)]))
    );
  if (
    view.attemptId !== before.attemptId ||
    game.flips.length !== before.game.flips.length ||
    before.heldHidden
  ) {
    if (!latest) return prompt(view, words);
    const card = words.card(latest.card);
    const turned = held ? card : words.say('turned', { card, pile: pileName(view, words, latest.to) });
    if (game.status === 'choosing') return `${turned} ${prompt(view, words)}`;
    const king = latest.rank === KINGS && words.say('kingsFound', { n: latest.kings });
    return `${turned} ${words.join(king, isTense(view) && chanceLine(view, words))}`.trim();
  }
  if (isUrgent(view) && !isUrgent(before)) return words.say('lastSeconds');
  if (view.hint && !before.hint) return hintLine(view, words);
  // Emptied, so that the next pause is news again.
  return before.paused && !view.paused ? '' : undefined;
}
