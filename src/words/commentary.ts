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
import { isNearMiss, score, scoreParts, timeAndMistakes } from './results.js';
import { termsLine } from './share-text.js';
import type { Commentary, Translator } from './translator.js';

const standIns = (words: Partial<Words>): Partial<Words> => ({
  ...(words.play && { playTurn: words.play }),
  ...(words.rematch && { newMatch: words.rematch }),
  ...(words.nextTurn && { passTo: words.nextTurn }),
  ...(words.leader && { setsScore: words.leader }),
  ...(words.player && { roundsColumn: '' }),
  ...(words.won && { turnWon: words.won }),
  ...(words.byCards && { byCardsAlone: words.byCards, byTieBreak: words.byCards }),
});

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
  const praise = outcome === 'won' ? 'turnWon' : isNearMiss(revealed) ? 'turnClose' : 'turnOver';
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
    return words.spaced(winnerLine(match, words), reasonForWin(match, words));
  if (view.over && !view.running && !(same && before.over)) {
    const lines = [...resultLines(view, words), ...afterTurn(view, words)];
    return ownResult ?? words.join(...new Set(lines));
  }
  const told = gameNews(before, view, words, ownResult);
  const overtakes = same && !view.result && stakeIn(view).kind === 'took' && stakeIn(before).kind !== 'took';
  return overtakes ? words.spaced(told, stakeLine(view, words)) : told;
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

export const commentary: Commentary = { english, standIns, nextName, resultLines, prompt, news, shareText };
