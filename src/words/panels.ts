// What the panels say, to the eye and to the ear.
import { DECK_SIZE } from '../engine/cards.js';
import { VARIANTS } from '../engine/variants.js';
import { isQuestion, type Question } from '../game/buttons.js';
import { isByChance } from '../game/selectors.js';
import type { ViewState } from '../game/view-state.js';
import { hasDial } from '../settings/schema.js';
import type { Stats } from '../storage/history.js';
import { isInRun } from './results.js';
import type { Words } from './texts.js';
import type { Translator } from './translator.js';

function questionOf({ match }: ViewState, question: Question): keyof Words {
  if (question === 'finish') return 'confirmFinish';
  if (!match) return 'confirmLeave';
  return match.over ? 'confirmRematch' : 'confirmNewMatch';
}

/** The open panel's title, or its question. */
export function panelTitle(view: ViewState, words: Translator): string {
  const panel = view.panel!;
  if (isQuestion(panel)) return words.say(questionOf(view, panel));
  return words.say(panel === 'scores' ? 'scoreboard' : panel);
}

export const keysOf = ({ settings }: ViewState): keyof Words =>
  settings.mode === 'place' ? 'helpKeys' : 'helpKeysFlip';

/** The rules of the game on the table, and no others. */
export function helpLines(view: ViewState, words: Translator): string[] {
  const { settings, limit, match } = view;
  const placing = settings.mode === 'place';
  const { secondChance } = VARIANTS[settings.variant];
  const keys: (keyof Words | false | undefined)[] = [
    match && 'helpMatch',
    hasDial(settings) ? 'helpRules' : 'helpRows',
    'helpGoal',
    isByChance(view) && 'helpOdds',
    placing && 'helpPlace',
    placing && limit !== null && 'helpCountdown',
    secondChance && 'helpWatch',
    isInRun(view) && 'helpDaily',
    keysOf(view),
    secondChance && 'helpKeysWatch',
  ];
  return keys.map((key) => (key ? words.say(key) : '')).filter(Boolean);
}

export const hasGames = ({ played, days }: Required<Stats>): boolean =>
  played > 0 || Object.keys(days).length > 0;

/** Days that were played under other rules go too, and only the run tells of those. */
export function resetQuestion({ stats }: ViewState, words: Translator): string {
  const hasDays = stats!.bestDayStreak > 0 || Object.keys(stats!.days).length > 0;
  return hasDays
    ? words.spaced(words.say('confirmReset'), words.say('daysGoToo'))
    : words.say('confirmReset');
}

/** How many games ended at each number of cards. A practice deal is no day. */
export function gameLengths({ stats, daily }: ViewState): number[] {
  const { lengths, days } = stats!;
  const scores = Object.values(days);
  return daily ? lengths.map((_, cards) => scores.filter((score) => score === cards).length) : lengths;
}

type Figures = Partial<Record<keyof Words, number | string>>;

function figuresOfDays(view: ViewState): Figures {
  const { days, dayStreak, bestDayStreak } = view.stats!;
  const scores = Object.values(days);
  const bestDay = Math.max(0, ...scores) || '–';
  return { dayStreak, bestDayStreak, daysPlayed: scores.length, bestDay, wins: gameLengths(view)[DECK_SIZE] };
}

function figuresOfGames({ stats, settings }: ViewState, words: Translator): Figures {
  const { played, won, streak, bestStreak, bestTime } = stats!;
  const time = bestTime === null ? '–' : words.duration(Math.floor(bestTime / 1000));
  return { played, wins: won, streak, bestStreak, ...(settings.mode === 'place' && { bestTime: time }) };
}

/** Only the figures that this way of playing can set. */
export const figures = (view: ViewState, words: Translator): [name: string, value: string][] =>
  Object.entries(view.daily ? figuresOfDays(view) : figuresOfGames(view, words)).map(([name, value]) => [
    words.say(name as keyof Words),
    typeof value === 'number' ? words.number(value) : value,
  ]);

/** What is read out after the open panel's title. */
export function panelLines(view: ViewState, words: Translator): string[] {
  switch (view.panel) {
    case 'help':
      return helpLines(view, words);
    case 'stats':
      return hasGames(view.stats!)
        ? figures(view, words).map((figure) => words.spaced(...figure))
        : [words.say('noGames')];
    case 'share':
      return [words.say('copy')];
    case 'unsaved':
      return [words.say(view.storageFault ?? 'refused')];
    default:
      return [];
  }
}
