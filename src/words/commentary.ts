// What a match says in place of a game.
import type { ViewState } from '../game/view-state.js';
import { enMatch, enMatchOptional } from '../locales/en-match.js';
import {
  leadAfter,
  leaderLine,
  playerName,
  reasonForWin,
  stakeIn,
  stakeLine,
  totalOf,
  winnerLine,
} from './match-lines.js';
import { dealName } from './names.js';
import { news as gameNews } from './news.js';
import type { Words } from './registry.js';
import { isNearMiss, score, scoreParts } from './results.js';
import { termsLine } from './share-text.js';
import type { Commentary, Translator } from './translator.js';

/** The most letters of a name on a button. */
const ON_A_BUTTON = 14;

const standIns = (words: Partial<Words>): Partial<Words> => ({
  ...(words.play && { playTurn: words.play }),
  ...(words.rematch && { newMatch: words.rematch }),
  ...(words.nextTurn && { passTo: words.nextTurn }),
  ...(words.player && { roundsColumn: '' }),
  ...(words.won && { turnWon: words.won }),
  ...(words.byCards && { byCardsAlone: words.byCards, byTieBreak: words.byCards }),
});

const nextName = ({ match }: ViewState, words: Translator): string =>
  playerName(match!.upcoming?.name ?? '', words, ON_A_BUTTON);

/** A turn's medal: its score, its player and who leads. After the last turn, that is still to be told. */
function resultLines(view: ViewState, words: Translator): string[] {
  const match = view.match!;
  const { outcome, revealed } = view.result!;
  const name = playerName(match.turn.name, words);
  const [cards, ...rest] = scoreParts(view, words);
  const lead = match.over ? null : leadAfter(match);
  const standing = match.over ? '' : leaderLine(match, words);
  if (outcome === 'won')
    return [
      words.say('turnWon', { name }),
      `${cards}`,
      words.join(...rest) || (lead ? words.say('inLead') : standing),
    ];
  const remark = lead ?? (isNearMiss(revealed) ? 'turnClose' : 'turnOver');
  return [`${cards}`, words.say(remark, { name }), words.join(...rest) || (lead ? '' : standing)];
}

/** Who leads, and whom to pass to. */
function afterTurn(view: ViewState, words: Translator): unknown[] {
  const { turn, upcoming, decided } = view.match!;
  if (decided)
    return [words.say('lastTurn', { name: playerName(turn.name, words), score: score(view, words) })];
  const late = view.result!.outcome === 'timeout' ? `${words.say('timeout')} ` : '';
  if (!upcoming) return [late + words.say('drumRoll')];
  const passes = !view.waiting && !view.settings.readonly;
  return [
    late + leaderLine(view.match!, words),
    passes && words.say('passTo', { name: playerName(upcoming.name, words) }),
  ];
}

/** Empty where the game's own prompt is needed more: at a pause, at Watch's choice, and with a card in hand. */
function prompt(view: ViewState, words: Translator): string {
  const { game, settings, result, running, paused } = view;
  const { turn, typed } = view.match!;
  if (result) return afterTurn(view, words).filter(Boolean).join('\n');
  if (!running && (paused || view.held || game.status === 'choosing')) return '';
  const stake = stakeLine(view, words);
  if (game.seen || running || settings.readonly) return stake;
  if (settings.mode === 'place') return `${stake}\n${words.say('promptStart')}`;
  const nameless = typed && turn.round === 1 && !typed[turn.player - 1];
  return nameless ? `${stake}\n${words.say('promptName')}` : stake;
}

function news(before: ViewState, view: ViewState, words: Translator, ownResult?: string): string | undefined {
  const match = view.match!;
  const same = view.attemptId === before.attemptId;
  if (match.decided && !(same && before.match!.decided))
    return `${winnerLine(match, words)} ${reasonForWin(match, words)}`;
  if (view.over && !view.running && !(same && before.over)) {
    const lines = [...resultLines(view, words), ...afterTurn(view, words)];
    return ownResult ?? words.join(...new Set(lines));
  }
  const told = gameNews(before, view, words, ownResult);
  const overtakes = same && !view.result && stakeIn(view).kind === 'took' && stakeIn(before).kind !== 'took';
  return overtakes ? `${told ?? ''} ${stakeLine(view, words)}`.trim() : told;
}

function shareText(view: ViewState, words: Translator, invites: boolean): string {
  const match = view.match!;
  const { seed, turn, rounds, standings, over } = match;
  const places = standings.map(
    (each) =>
      `${words.number(each.place)}. ${words.join(playerName(each.name, words), totalOf(each, words))}`,
  );
  return [
    words.say('title'),
    ...(over ? [`🏆 ${winnerLine(match, words)}`, reasonForWin(match, words)] : []),
    ...places,
    termsLine(view, words, invites, dealName(seed, words), words.say('round', { n: turn.round, rounds })),
  ].join('\n');
}

const english: Partial<Words> = { ...enMatch, ...enMatchOptional };

export const commentary: Commentary = { english, standIns, nextName, resultLines, prompt, news, shareText };
