// What a match says in place of a game.
import { flipsBetween } from '../game/selectors.js';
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
import { isAudible, news as gameNews } from './news.js';
import type { Words } from './registry.js';
import { isNearMiss, score, scoreParts, timeAndMistakes } from './results.js';
import { sentences } from './speech.js';
import { termsLine } from './share-text.js';
import type { Commentary, Translator } from './translator.js';

const nextName = ({ match }: ViewState, words: Translator): string =>
  playerName(match!.upcoming?.name ?? '', words);

/** A turn's medal. It has no room for a name, so the sentences go beside it. */
function resultLines(view: ViewState, words: Translator): string[] {
  const { outcome } = view.result!;
  const lines = [`${scoreParts(view, words)[0]}`, words.say(outcome)];
  const lead = leadAfter(view.match!);
  const ahead = lead && lead !== 'setsScore' ? words.say('inLead') : '';
  return [...(outcome === 'won' ? lines.reverse() : lines), timeAndMistakes(view, words) || ahead];
}

/** How the turn went, who leads, and whom to pass to. After the last turn, the leader is still to be told. */
function afterTurn(view: ViewState, words: Translator): unknown[] {
  const match = view.match!;
  const { outcome, revealed } = view.result!;
  const name = playerName(match.turn.name, words);
  if (match.decided) return [words.say('lastTurn', { name, score: score(view, words) })];
  const lead = leadAfter(match);
  const praiseForLoss = isNearMiss(revealed) ? 'turnClose' : 'turnOver';
  const praise = outcome === 'won' ? 'turnWon' : praiseForLoss;
  if (!match.upcoming) return [words.say(praise, { name }), words.say('drumRoll')];
  const passes = !view.waiting && !view.settings.readonly;
  return [
    lead ? words.say(lead, { name }) : words.spaced(words.say(praise, { name }), leaderLine(match, words)),
    passes && words.say('passTo', { name: playerName(match.upcoming.name, words) }),
  ];
}

/** Empty where the game's own prompt is needed more: at a pause, at Watch's choice, and with a card in hand. */
function prompt(view: ViewState, words: Translator): string {
  const { game, settings, result, running, paused } = view;
  const { turn, typed } = view.match!;
  if (result) return afterTurn(view, words).filter(Boolean).join('\n');
  const waitsForPlayer = !running && (paused || view.held || game.status === 'choosing');
  if (waitsForPlayer) return '';
  const stake = stakeLine(view, words);
  if (game.seen || running || settings.readonly) return stake;
  if (settings.mode === 'place') return `${stake}\n${words.say('promptStart')}`;
  const nameless = typed && turn.round === 1 && !typed[turn.player - 1];
  return nameless ? `${stake}\n${words.say('promptName')}` : stake;
}

/** A turn's result as it is spoken: the score, and then what it means for the match. */
function turnResult(view: ViewState, words: Translator): string {
  const { outcome } = view.result!;
  return sentences(
    words,
    outcome === 'won' && words.say(outcome),
    ...scoreParts(view, words),
    outcome === 'timeout' && words.say(outcome),
    ...afterTurn(view, words),
  );
}

function turnLine({ match }: ViewState, words: Translator): string {
  const { turn, rounds } = match!;
  const name = playerName(turn.name, words);
  return sentences(words, words.say('turn', { name }), words.say('round', { n: turn.round, rounds }));
}

function news(before: ViewState, view: ViewState, words: Translator, ownResult?: string): string | undefined {
  const match = view.match!;
  const isNewTurn = Number.isNaN(flipsBetween(before, view));
  if (match.decided) {
    const verdict = words.spaced(winnerLine(match, words), reasonForWin(match, words));
    return before.match!.decided ? gameNews(before, view, words, verdict) : verdict;
  }
  if (view.over) return gameNews(before, view, words, ownResult ?? turnResult(view, words));
  const told = gameNews(before, view, words);
  const hasYetToBegin = told && !view.game.seen && !view.running && !view.panel;
  if ((isNewTurn && isAudible(view)) || hasYetToBegin) return sentences(words, turnLine(view, words), told);
  const overtakes = isAudible(view) && stakeIn(view).kind === 'took' && stakeIn(before).kind !== 'took';
  return overtakes ? sentences(words, told, stakeLine(view, words)) : told;
}

function shareText(view: ViewState, words: Translator, invites: boolean): string {
  const match = view.match!;
  const { seed, turn, rounds, standings, over } = match;
  const places = standings.map((each) =>
    words.spaced(
      words.say('place', { n: each.place }),
      words.join(playerName(each.name, words), totalOf(each, words)),
    ),
  );
  return [
    words.say('title'),
    ...(over ? [`🏆 ${winnerLine(match, words)}`, reasonForWin(match, words)] : []),
    ...places,
    termsLine(view, words, invites, dealName(seed, words), words.say('round', { n: turn.round, rounds })),
  ].join('\n');
}

const english: Partial<Words> = { ...enMatch, ...enMatchOptional };

export const commentary: Commentary = { english, nextName, resultLines, prompt, news, shareText };
