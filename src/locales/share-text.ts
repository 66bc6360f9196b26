import { KINGS } from '../engine/cards.js';
import type { ViewState } from '../game/view-state.js';
import { dealName, headline, playerName, score, verdict } from './sentences.js';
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

/** How the game went, and all that a friend needs to play the same one. */
export function shareText(view: ViewState, words: Translator): string {
  const { game, settings, match, result, limit, deck } = view;
  const deal = words.join(
    dealName(match?.seed ?? game.seed ?? deck!, words),
    match && words.say('round', { n: match.turn.round, rounds: match.rounds }),
    match && words.list(match.standings.map(({ name }) => playerName(name, words))),
    settings.variant === 'watch' && words.say('shareWatch'),
    settings.mode === 'place' && words.say('sharePlace'),
    limit && words.say('shareRace', { time: words.duration(Math.ceil(limit / 1000)) }),
  );
  const outcome = match?.over
    ? verdict(match, words)
    : [words.join(result && headline(view, words), score(view, words)), ...picture(view)];
  return [words.say('title'), ...outcome, words.say('shareInvite', { deal })].join('\n');
}
