import { KINGS } from '../engine/cards.js';
import type { ViewState } from '../game/view-state.js';
import { dealName, playerName } from './names.js';
import { runOfDays, score, verdict } from './results.js';
import type { Translator } from './translator.js';

/** The hours round a square, with the four Kings, as 1 to 4 below zero, in its middle. */
const PICTURE = [
  [11, 12, 1, 2],
  [10, -1, -2, 3],
  [9, -3, -4, 4],
  [8, 7, 6, 5],
];

/** Gold for an hour that came out, and a crown for each King found. */
function picture({ result, game }: ViewState): string[] {
  const { piles } = result ?? game;
  const faceUp = (pile: number): number => piles[pile - 1].faceUp.length;
  const square = (place: number): string =>
    place < 0 ? (faceUp(KINGS) >= -place ? '👑' : '⬜') : faceUp(place) === 4 ? '🟨' : '🟦';
  return PICTURE.map((row) => row.map(square).join(''));
}

/** How the game went. It `invites` a friend only where a link will deal them the same cards. */
export function shareText(view: ViewState, words: Translator, invites: boolean): string {
  const { game, settings, match, result, limit, daily } = view;
  const seed = match?.seed ?? game.seed;
  const day = daily?.practice === false && words.date(daily.date);
  const terms = words.join(
    day || (seed && dealName(seed, words)),
    match && words.say('round', { n: match.turn.round, rounds: match.rounds }),
    match && words.list(match.standings.map(({ name }) => playerName(name, words))),
    settings.variant === 'watch' && words.say('shareWatch'),
    settings.mode === 'place' && words.say('sharePlace'),
    limit && words.say('shareRace', { time: words.duration(Math.ceil(limit / 1000)) }),
  );
  const won = result?.outcome === 'won' && words.say('won');
  const outcome = match?.over
    ? verdict(match, words)
    : [words.join(won, score(view, words), result && runOfDays(view, words)), ...picture(view)];
  const last = invites ? words.say('shareInvite', { deal: terms }).trim() : terms;
  return [words.say('title'), ...outcome, last].filter(Boolean).join('\n');
}
